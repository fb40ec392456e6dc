"""What can be done to anyone, in any game."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from mc_rules.campaign import wearing_off
from mc_rules.core import limits
from mc_rules.core.business import Boon, Business, Hold, Offer, Roll
from mc_rules.core.entities import Character, Named, Prepared, Someone
from mc_rules.core.facts import Deed
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Move
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import caseless, count, listed, signed
from mc_rules.moves import boons, settling

S = TypeVar("S", bound=Named)


def bearer(play: Play, name: str) -> Named | None:
    """Whoever or whatever has just this name."""
    wanted = caseless(name)
    return next(
        (play.get(id_, Named) for taken, id_ in play.names().items() if caseless(taken) == wanted), None
    )


def as_name(text: str) -> str:
    if not (name := " ".join(text.split())):
        raise Refusal("A name cannot be empty.")
    if len(name) > limits.NAME:
        raise Refusal(f"A name has at most {limits.NAME} characters, and this has {len(name)}.")
    return name


def free_name(play: Play, name: str, keeper: Named | None = None) -> str:
    name = as_name(name)
    if (taken := bearer(play, name)) and not (keeper and keeper.id == taken.id):
        if caseless(taken.name) != caseless(name):
            raise Refusal(f"{name} is already another name for {taken.name}.")
        what = "someone" if isinstance(taken, Someone) else f"a {taken.stored_as}"
        raise Refusal(f"There is already {what} called {taken.name}.")
    return name


def spare_name(play: Play, stem: str, numbered: bool = False) -> str:
    """A name that nobody has: `stem` itself, or else `stem` with the next number that was never used."""
    stem = " ".join(stem.split())[: limits.NAME - 5]
    everyone = [e.name for e in play.state.entities.values() if isinstance(e, Named) and e.removed]
    taken = {caseless(name) for name in play.names()}
    if not numbered and caseless(stem) not in taken:
        return stem
    ends = (
        name.removeprefix(caseless(stem) + " ")
        for name in taken | set(map(caseless, everyone))
        if " " in name
    )
    return f"{stem} {max((int(end) for end in ends if end.isdecimal()), default=0 if numbered else 1) + 1}"


def introduce(play: Play, someone: S) -> S:
    someone.name, someone.since = free_name(play, someone.name), play.campaign.session
    return play.add(someone)


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(str, value)) or "none"
    return str(value).replace("-", "−", 1) if isinstance(value, int) else str(value) or "none"


def _as_set(key: str, value: object) -> str:
    if key == "far":
        return f"now {'far off' if value else 'close by'} on the map"
    name = "place on the map" if key == "place" else key.replace("_", " ")
    return f"{name} is now {shown(value)}"


def set_fields(play: Play, who: Named, fields: Mapping[str, Any]) -> None:
    """Sets a name, stats, switches and plain fields. A game sets its own fields before it calls this."""
    for key, value in fields.items():
        was = who.name
        if key in play.content.switches and isinstance(who, Someone):
            switch(play, who, key, value)
            continue
        if key == "name":
            value = _rename(play, who, value)
        elif isinstance(who, Character) and key in play.game.stats:
            who.stats[key], key = value, play.game.stat_name(key)
        else:
            setattr(who, key, value)
        play.say("sheet", f"{was}: {_as_set(key, value)}", who, private=isinstance(who, Prepared))


def _rename(play: Play, who: Named, name: str) -> str:
    """Renames someone, in the text of open offers too. The log keeps the old name."""
    old, who.name = re.compile(rf"(?<!\w){re.escape(who.name)}(?!\w)"), free_name(play, name, who)
    who.other_names = [other for other in who.other_names if caseless(other) != caseless(who.name)]
    for offer in play.all(Offer):
        if offer.involves(who.id):
            offer.text = old.sub(lambda _: who.name, offer.text)
    return who.name


def require_fields(fields: Mapping[str, Any]) -> None:
    if not fields:
        raise Refusal("Say what to set, as in: set name=Oss.")


def passing(who: Someone, what: str, other: Someone) -> str:
    """Words a thing going from one to another, in a way that is true of a gift, a theft and looting."""
    return other.does(f"gets {what} from {who.name}")


def passed(who: Someone, what: str, other: Someone) -> Deed:
    """Returns the facts of a thing going from one to another. Only a living PC's counts as a gift."""
    is_a_gift = isinstance(who, Character) and not who.dead
    return Deed(deed="gives" if is_a_gift else "parts-with", detail=what)


def require_two(who: Someone, other: Someone) -> None:
    if who.id == other.id:
        raise Refusal("That takes two different people.")


def switch(play: Play, who: Someone, key: str, on: bool) -> None:
    who.switches[key] = on
    wearing_off.answered(play, who, key)
    name = play.content.switches[key].name.lower()
    play.say(
        "sheet",
        f"{who.name}: “{name}” is switched {'on' if on else 'off'}",
        who,
        private=isinstance(who, Prepared),
    )


def raise_stat(play: Play, who: Character, stat: str, amount: int, most: int | None) -> None:
    was = who.stats.get(stat, 0)
    who.stats[stat] = was + amount if most is None else max(min(was + amount, most), min(was, was + amount))
    if who.stats[stat] == was:
        play.warn(
            f"{who.name}'s {stat} stays at {signed(was)}: this raises it no higher than {signed(most or 0)}."
        )
    else:
        play.say("sheet", f"{who.name}: {play.game.stat_name(stat)} is now {signed(who.stats[stat])}", who)


def takeable(world: World) -> list[Move]:
    return [move for move in world.content.moves.values() if world.game.groups[move.group] == "taken"]


def take(play: Play, who: Character, move: Move) -> None:
    if move.common or move.id in who.moves:
        raise Refusal(f"{who.name} already has {move.name.lower()}.")
    who.moves.append(move.id)
    play.say("sheet", f"{who.name} takes {move.name.lower()}", who)
    before = dict(who.stats)
    settling.run(play, move.on_take, Cause(move, who))
    if raised := {
        stat: value - before.get(stat, 0) for stat, value in who.stats.items() if value != before.get(stat)
    }:
        who.raised[move.id] = raised


def take_each(play: Play, who: Character, moves: Sequence[Move]) -> None:
    for move in moves:
        take(play, who, move)


def take_missing(play: Play, who: Character, keys: Sequence[str]) -> None:
    """Such as the moves that a playbook always has."""
    for move in map(play.move, keys):
        if move.id not in who.moves and not move.common:
            take(play, who, move)


def untake(play: Play, who: Character, move: str) -> None:
    """Give a move up, along with what it added to a stat."""
    who.moves.remove(move)
    play.say("sheet", f"{who.name} gives up {play.move(move).name.lower()}", who)
    for stat, amount in who.raised.pop(move, {}).items():
        raise_stat(play, who, stat, -amount, None)
    play.game.give_up(play, who, play.move(move))
    play.withdraw(who, what=move)


def offer_move(play: Play, who: Someone, move: Move, target: Someone | None = None) -> Offer:
    play.withdraw(who, "move", move.id)
    text = f"{who.name} rolls {move.name.lower()}" + (f" on {target.name}" if target else "")
    return play.add(
        Offer(who=who.id, other=target.id if target else None, kind="move", text=text, what=move.id)
    )


def offer_triggered(play: Play, who: Character, trigger: str) -> list[Offer]:
    return [offer_move(play, who, move) for move in map(play.move, who.moves) if move.trigger == trigger]


def attend(play: Play, who: Character, present: bool) -> None:
    who.absent = not present
    play.say("session", f"{who.name} is {'here' if present else 'absent'}", who)


def _waiting_on(play: Play, who: Named) -> list[str]:
    """Phrases for what removing someone would end: others' bonuses about them, and their running prep."""
    theirs = [boon for boon in play.all(Boon) if boon.other == who.id]
    found = [f"{play.name(boon.who)}'s {boons.describe(play, boon)}" for boon in theirs]
    found += [f"the clock {clock.name}, at {clock.reading()}" for clock in who.clocks]
    found += [count(len(who.stakes), "stakes question")] if who.stakes else []
    return found


def remove(play: Play, who: Named) -> None:
    play.say("sheet", f"{who.name} is removed", who, private=isinstance(who, Prepared))
    owned = play.game.belongings(play, who) if isinstance(who, Someone) else []
    if valued := [*owned, *_waiting_on(play, who)]:
        play.warn(f"These go with {who.name}: {'; '.join(valued)}. Undo brings them back.")
    if isinstance(who, Someone):
        take_out(play, who)
    who.removed = True


def take_out(play: Play, who: Someone) -> None:
    """Removes someone, and ends all the business that involves them."""
    play.game.forget(play, who)
    gone = [each for each in play.all(Business) if each.involves(who.id)]
    for each in gone:
        if isinstance(each, Roll) and each.who != who.id:  # Still its roller's latest roll.
            settling.close(play, each)
        else:
            play.delete(each)
    if lost := [each for each in gone if isinstance(each, Hold)]:
        play.warn(f"Hold from {listed(sorted({play.move(h.move).name.lower() for h in lost}))} goes too.")
    who.removed = True
