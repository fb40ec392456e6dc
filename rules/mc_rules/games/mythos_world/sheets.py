"""Making and changing characters and threats."""

from typing import Any

from mc_rules.campaign import custom_moves, people, threats
from mc_rules.core.entities import CustomMove, Offer, Someone
from mc_rules.core.pack_format import Move
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import caseless, exactly, signed
from mc_rules.games.mythos_world import money
from mc_rules.games.mythos_world.content import STATS, pack
from mc_rules.games.mythos_world.entities import Connection, Horror, Investigator

ADVANCE_COST = 10
BEST_STAT = 2


def create(play: Play, name: str, profession: str = "", **fields: Any) -> None:
    stats = {stat: fields.pop(stat, 0) for stat in STATS}
    known = pack(play).profession(profession)
    usual: dict[str, Any] = {"wealth": known.wealth, "equipment": known.equipment} if known else {}
    title = known.name if known else profession
    who = people.introduce(play, Investigator(name=name, profession=title, stats=stats, **usual | fields))
    play.say("sheet", f"New character: {who.name}" + (f", {title}" if title else ""), who)
    _take_up_profession(play, who)
    _check_stats(play, who, stats)


def _take_up_profession(play: Play, who: Investigator) -> None:
    known = pack(play).profession(who.profession)
    for move in map(play.move, known.fixed if known else ()):
        if move.id not in who.moves and not move.common:
            people.take(play, who, move)


def _check_stats(play: Play, who: Investigator, changed: dict[str, Any]) -> None:
    for stat in STATS:
        if changed.get(stat, 0) > BEST_STAT:
            play.warn(
                f"Attributes stop at {signed(BEST_STAT)}, and {who.name}'s {stat.upper()} is past that."
            )


def set_character(play: Play, who: Investigator, **fields: Any) -> None:
    people.require_fields(fields)
    if "money" in fields:
        money.set_boxes(play, who, fields.pop("money"))
    if known := pack(play).profession(fields.get("profession", "")):
        fields["profession"] = known.name
    people.set_fields(play, who, fields)
    if known:
        _take_up_profession(play, who)
    _check_stats(play, who, fields)


def create_threat(play: Play, name: str, count: int | None = None, **fields: Any) -> None:
    threats.create(play, name, lambda free: Horror(name=free, **fields), count)


def set_threat(play: Play, who: Horror, **fields: Any) -> None:
    people.require_fields(fields)
    people.set_fields(play, who, fields)


def connections(world: World, who: Investigator) -> list[Connection]:
    return [each for each in who.connections if not world.get(each.to, Someone).removed]


def connect(
    play: Play, who: Investigator, other: Someone, change: Adjustment | None = None, text: str | None = None
) -> None:
    if other.id == who.id:
        raise Refusal("A connection is with someone else.")
    found = next((each for each in who.connections if each.to == other.id), None)
    if found is None:
        who.connections.append(found := Connection(to=other.id))
    found.value = change.on(found.value) if change else found.value
    found.text = found.text if text is None else text
    said = f"{who.name}'s connection with {other.name} is {signed(found.value)}"
    play.say("connection", said + (f": {text}" if text else ""), who, other)


def disconnect(play: Play, who: Investigator, other: Someone) -> None:
    if all(each.to != other.id for each in who.connections):
        raise Refusal(f"{who.name} has no connection with {other.name}.")
    who.connections = [each for each in who.connections if each.to != other.id]
    play.say("connection", f"{who.name}'s connection with {other.name} ends", who, other)


def mark_experience(play: Play, who: Investigator, amount: int, why: str) -> None:
    if who.xp + amount < 0:
        raise Refusal(f"{who.name} has {who.xp} experience, and cannot give up {-amount}.")
    was, who.xp = who.xp, who.xp + amount
    reason = f" ({why})" if why else ""
    play.say("xp", f"{who.name}: {signed(amount)} experience{reason}, now {who.xp}", who, amount=amount)
    if was < ADVANCE_COST <= who.xp:
        play.say("reminder", f"{who.name} has enough for an advance.", who)


def adjust_experience(play: Play, who: Investigator, change: Adjustment) -> None:
    mark_experience(play, who, change.on(who.xp) - who.xp, "")


def _pay_for_advance(play: Play, who: Investigator) -> None:
    if who.xp < ADVANCE_COST:
        raise Refusal(f"An advance costs {ADVANCE_COST} experience, and {who.name} has {who.xp}.")
    who.xp -= ADVANCE_COST
    play.say("improvement", f"{who.name} spends {ADVANCE_COST} experience on an advance ({who.xp} left)", who)


def learnable(world: World, who: Investigator) -> list[Move]:
    """The rest of their profession's list, or with no such list, of every pack's."""
    known = pack(world).profession(who.profession)
    moves = map(world.move, known.moves) if known else pack(world).profession_moves
    return [move for move in moves if move.id not in who.moves and not move.common]


def advance(play: Play, who: Investigator, what: str | Move) -> None:
    _pay_for_advance(play, who)
    if isinstance(what, Move):
        if what not in learnable(play, who):
            play.warn(f"{what.name} is not on the list of {who.name}'s profession.")
        people.take(play, who, what)
    elif who.stats.get(what, 0) >= BEST_STAT:
        raise Refusal(f"{who.name}'s {what.upper()} is {signed(who.stats[what])}, and rises no further.")
    else:
        people.raise_stat(play, who, what, 1, BEST_STAT)


def learn(play: Play, who: Investigator, name: str, paid: bool = False, **parts: Any) -> None:
    """A profession move that is typed in. The same name again rewrites it."""
    move = custom_moves.compose(play, name, **parts)
    own = next(
        (c for c in play.all(CustomMove) if c.key in who.moves and caseless(c.move.name) == caseless(name)),
        None,
    )
    if (paid or not own) and exactly(name, [each.name for each in play.moves_of(who)]):
        raise Refusal(f"{who.name} already has a move called {name}.")
    if paid:
        _pay_for_advance(play, who)
    custom = own or play.add(CustomMove(move=move))
    custom.move = move.model_copy(update={"id": custom.key, "group": "playbook"})
    if own:
        play.say("sheet", f"{who.name}: {name} is rewritten", who)
    else:
        people.take(play, who, custom.move)


def leave(play: Play, who: Investigator, dead: bool) -> None:
    if who.dead or (who.retired and not dead):
        raise Refusal(f"{who.name} is already {'dead' if who.dead else 'retired'}.")
    who.dead, who.retired = dead, not dead
    play.say("death" if dead else "sheet", f"{who.name} {'dies' if dead else 'retires'}", who)
    play.delete(*(offer for offer in play.all(Offer) if offer.who == who.id))


def come_back(play: Play, who: Investigator) -> None:
    if who.in_play:
        raise Refusal(f"{who.name} is neither dead nor retired.")
    who.dead = who.retired = False
    play.say("sheet", f"{who.name} is back in play", who)
