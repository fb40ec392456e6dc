"""Experience, and the advances that it buys."""

from typing import Any

from mc_rules.campaign import custom_moves, people
from mc_rules.core.entities import Character, CustomMove
from mc_rules.core.facts import Marked
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Move
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import caseless, exactly, signed, with_article
from mc_rules.games.generic.charter import charter_of
from mc_rules.games.generic.entities import GenericPc
from mc_rules.games.generic.format import Advance, GameContent, pack
from mc_rules.moves import settling
from mc_rules.sheet import thresholds, worked_stats, working_out

_USUAL_COST = 5
_UNLISTED = (Advance(text="", asks="stat", times=0), Advance(text="", asks="own-move", times=0))
"""What an advance may be in a game that lists none."""


def experience(world: World) -> str:
    """Returns the game's word for experience."""
    return pack(world).xp_field.label


def an_advance(world: World) -> str:
    return with_article(world.game.words.advance)


def cost(world: World, who: Character) -> int:
    """Returns what a PC's next advance costs. At 0, advances are free and none is ever due."""
    content = pack(world)
    if content.experience.cost is None:
        return content.xp_field.most(world, who) or _USUAL_COST
    return max(working_out.number(world, who, content.experience.cost), 0)


def cost_in_words(content: GameContent) -> str:
    """Returns what an advance costs, for anyone: a number, or the amount that it is worked out from."""
    declared = content.experience.cost
    amount = (content.xp_field.max or _USUAL_COST) if declared is None else declared
    return f"({amount})" if isinstance(amount, str) else str(amount)


def mark_experience(play: Play, who: Character, amount: int, why: str) -> None:
    field, name = pack(play).xp_field, experience(play)
    if who.xp + amount < 0:
        raise Refusal(f"{who.name} has {who.xp} {name}, and cannot give up {-amount}.")
    was = who.xp
    who.xp, _, met = thresholds.walk(
        field.thresholds, was, amount, field.bounds(play, who)._replace(most=None)
    )
    reason = f" ({why})" if why else ""
    with thresholds.reaching(play, who, field, met):
        play.say(
            "xp",
            f"{who.name}: {signed(amount)} {name}{reason}, now {who.xp}",
            who,
            facts=Marked(amount=amount),
        )
        play.tabulate(who, {name: (was, who.xp)}, f"{signed(amount)} {name}{reason}")
        if was < cost(play, who) <= who.xp:
            play.say("reminder", f"{who.name} has enough for {an_advance(play)}.", who)


def adjust_experience(play: Play, who: GenericPc, change: Adjustment) -> None:
    play.game.mark_experience(play, who, change.on(who.xp) - who.xp, "")


def is_due(world: World, who: Character) -> bool:
    return who.xp >= cost(world, who) > 0


def _pay(play: Play, who: GenericPc, what: str = "") -> None:
    """Spends the experience for an advance, and does whatever every advance does."""
    price, name, bought = cost(play, who), experience(play), an_advance(play)
    if who.xp < price:
        raise Refusal(f"{bought.capitalize()} costs {price} {name}, and {who.name} has {who.xp}.")
    who.xp -= price
    said = (
        f"{who.name} spends {price} {name} on {bought} ({who.xp} left)"
        if price
        else f"{who.name} takes {bought}"
    )
    play.say("improvement", f"{said}: {what}" if what else said, who)
    settling.run(play, pack(play).experience.effects, Cause(Move(name=play.game.words.advance), who))


def listed_for(world: World, who: GenericPc) -> tuple[Advance, ...]:
    playbook = pack(world).playbook(who.playbook_name)
    return (*(playbook.advances if playbook else ()), *pack(world).experience.advances)


def still_open(world: World, who: GenericPc) -> dict[int, Advance]:
    """Returns the advances that a PC can still take, by their place in the list.

    Where one text is listed twice, each can be taken.
    """
    taken, found = list(who.advances), {}
    for place, each in enumerate(listed_for(world, who) or _UNLISTED, 1):
        used = min(taken.count(each.text), each.times)
        for _ in range(used):
            taken.remove(each.text)
        if not each.times or used < each.times:
            found[place] = each
    return found


def _ceiling(world: World, advance: Advance, stat: str) -> int | None:
    return charter_of(world).stat_limits(stat)[1] if advance.max is None else advance.max


def choices(world: World, who: GenericPc, advance: Advance) -> list[str | Move]:
    """Returns the stats or the moves that an advance asks a PC to choose from."""
    if advance.asks == "stat":
        most = {stat: _ceiling(world, advance, stat) for stat in worked_stats.settable(world)}
        return [stat for stat, top in most.items() if top is None or who.stats.get(stat, 0) < top]
    playbook = pack(world).playbook(who.playbook_name)
    own = list(map(world.move, playbook.moves_to_choose)) if playbook else people.takeable(world)
    others = [move for move in people.takeable(world) if not playbook or move not in own]
    moves = {"own-move": own, "other-move": others, None: []}[advance.asks]
    return [move for move in moves if move.id not in who.moves and not move.common]


def _giving(play: Play, who: GenericPc, what: str | Move) -> Advance:
    """Finds the first open advance that gives this stat or move, or failing that, one of the right sort."""
    every = list(still_open(play, who).values())
    effect = ("take", what.id) if isinstance(what, Move) else ("stat", what)
    fixed = [each for each in every if effect in ((e.do, e.what) for e in each.effects)]
    alike = [each for each in every if each.asks and (each.asks == "stat") == isinstance(what, str)]
    if not (found := fixed + [each for each in alike if what in choices(play, who, each)] + alike):
        name = what.name.lower() if isinstance(what, Move) else play.game.stat_name(what)
        raise Refusal(f"No {play.game.words.advance} that is left to {who.name} gives {name}.")
    return found[0]


def _chosen(
    play: Play, who: GenericPc, what: int | str | Move, choice: str | Move | None
) -> tuple[Advance, str | Move | None]:
    """Returns the advance that a line means, and the stat or move that is chosen for it."""
    if not isinstance(what, int):
        if choice is not None:
            raise Refusal("Name one thing, or give a number from the list and then its choice.")
        taken = _giving(play, who, what)
        return taken, what if taken.asks else None
    if not (listed := still_open(play, who).get(what)):
        raise Refusal(f"Number {what} is not open to {who.name}. Their sheet lists those that are.")
    if listed.asks is None:
        wanted, fits = "nothing more", choice is None
    elif listed.asks == "stat":
        wanted, fits = with_article(play.game.words.stat), isinstance(choice, str)
    else:
        wanted, fits = "a move", isinstance(choice, Move)
    if not fits:
        raise Refusal(f"After number {what}, name {wanted}.")
    return listed, choice


def advance(play: Play, who: GenericPc, what: int | str | Move, choice: str | Move | None = None) -> None:
    """Spends experience on an advance. `what` is its place in the list, or the stat or move that it gives."""
    taken, choice = _chosen(play, who, what, choice)
    _pay(play, who, taken.text)
    if taken.text:
        who.advances.append(taken.text)
    settling.run(play, taken.effects, Cause(Move(name=play.game.words.advance), who))
    is_on_offer = choice in choices(play, who, taken)
    if isinstance(choice, Move):
        if not is_on_offer:
            where = "is on" if taken.asks == "other-move" else "is not on"
            play.warn(f"{choice.name} {where} the list of {who.name}'s {play.game.words.playbook}.")
        people.take(play, who, choice)
    elif choice:
        worked_stats.require_settable(play, choice)
        if not is_on_offer:
            now = signed(who.stats.get(choice, 0))
            raise Refusal(f"{who.name}'s {play.game.stat_name(choice)} is {now}, and rises no further.")
        people.raise_stat(play, who, choice, 1, None)


def learn(play: Play, who: GenericPc, name: str, paid: bool = False, **parts: Any) -> None:
    """Gives a PC a move of their own that is typed in. The same name again rewrites it."""
    move = custom_moves.compose(play, name, **parts)
    own = next(
        (c for c in play.all(CustomMove) if c.key in who.moves and caseless(c.move.name) == caseless(name)),
        None,
    )
    if (paid or not own) and exactly(name, [each.name for each in play.moves_of(who)]):
        raise Refusal(f"{who.name} already has a move called {name}.")
    if paid:
        _pay(play, who)
    custom = own or play.add(CustomMove(move=move))
    custom.move = move.model_copy(update={"id": custom.key, "group": "playbook"})
    if own:
        play.say("sheet", f"{who.name}: {name} is rewritten", who)
    else:
        people.take(play, who, custom.move)
