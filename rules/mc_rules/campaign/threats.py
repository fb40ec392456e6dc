"""Threats, with their clocks, stakes and links. Players see none of this, and only the MC changes it."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from mc_rules.campaign import people
from mc_rules.core import limits
from mc_rules.core.entities import HOURS, Clock, Roll, Someone, Threat
from mc_rules.core.play import Play
from mc_rules.core.refusals import Ambiguous, Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import exactly, fold, listed, starting

T = TypeVar("T", bound=Threat)

PLACES = ("north", "south", "east", "west", "above", "below", "inside", "outside")


def _say(play: Play, who: Threat, text: str) -> None:
    play.say("threat", text, who, private=True)


def create(play: Play, name: str, make: Callable[[str], T], count: int | None = None) -> list[T]:
    """Makes a threat. With `count` it makes several alike, numbered after any earlier ones of that name."""
    if count is not None and not 1 <= count <= limits.AT_ONCE:
        raise Refusal(f"Add between 1 and {limits.AT_ONCE} at once.")
    if count is None:
        made = [people.introduce(play, make(people.free_name(play, name)))]
    else:
        made = [
            people.introduce(play, make(people.spare_name(play, name, numbered=True))) for _ in range(count)
        ]
    play.say("threat", f"New: {listed(threat.name for threat in made)}", *made, private=True)
    return made


def unused_names(world: World) -> list[str]:
    """The packs' names that nobody has. The list rotates with each entry, so the first few vary."""
    taken = set(map(fold, world.state.names))
    free = [name for names in world.content.names.values() for name in names if fold(name) not in taken]
    turn = world.state.number * 7 % (len(free) or 1)
    return list(dict.fromkeys(free[turn:] + free[:turn]))


def in_order(world: World) -> list[Threat]:
    """Every threat: those in the scene first, and last the dead and then those that were put away."""
    return sorted(world.state.all(Threat), key=lambda t: (t.away, t.dead, not t.pinned))


def in_the_scene(world: World) -> list[Threat]:
    """The threats that are pinned, or were the target of a recent move."""
    faced = {roll.other for roll in world.all(Roll) if roll.open or roll.number in world.state.recent}
    near = [t for t in world.state.all(Threat) if (t.pinned or t.id in faced) and not (t.dead or t.away)]
    return sorted(near, key=lambda threat: not threat.pinned)


def pin(play: Play, who: Threat, pinned: bool) -> None:
    who.pinned, who.away = pinned, who.away and not pinned
    _say(play, who, f"{who.name} is {'in' if pinned else 'out of'} the scene")


def shelve(play: Play, who: Threat) -> None:
    who.away, who.pinned = True, False
    _say(play, who, f"{who.name} is put away")
    play.game.forget(play, who)


def bring_back(play: Play, who: Threat) -> None:
    if not (who.away or who.dead):
        raise Refusal(f"{who.name} is neither dead nor put away.")
    who.away = who.dead = False
    _say(play, who, f"{who.name} is back in play")


def dies(play: Play, who: Threat) -> None:
    if who.dead:
        raise Refusal(f"{who.name} is already dead.")
    who.dead, who.pinned = True, False
    play.say("death", f"{who.name} dies", who)


def ally(play: Play, who: Threat, sort: str = "ally") -> None:
    who.ally = "" if sort.lower() in ("no", "none") else sort
    play.say("threat", f"{who.name} {'becomes an ally' if who.ally else 'is no longer an ally'}", who)


def add_stakes(play: Play, who: Threat, text: str) -> None:
    who.stakes.append(text)
    _say(play, who, f"At stake with {who.name}: {text}")


def answer_stakes(play: Play, who: Threat, place: int, text: str = "") -> None:
    if not 1 <= place <= len(who.stakes):
        raise Refusal(f"{who.name} has {len(who.stakes)} open stakes, so there is no number {place}.")
    _say(play, who, f"Answered, for {who.name}: {who.stakes.pop(place - 1)} {text}".rstrip())


def links_of(world: World, who: Threat) -> list[Someone]:
    return [other for id_ in who.links if not (other := world.get(id_, Someone)).removed]


def link(play: Play, who: Threat, other: Threat, linked: bool) -> None:
    if who.id == other.id:
        raise Refusal("A threat cannot be linked to itself.")
    for one, two in ((who, other), (other, who)):
        one.links = [id_ for id_ in one.links if id_ != two.id] + ([two.id] if linked else [])
    _say(play, who, f"{who.name} is {'' if linked else 'no longer '}linked to {other.name}")


def _is_slip(typed: str, name: str) -> bool:
    """Whether `typed` is `name` with one typo, or two in a long name. Siege 2 is no typo for Siege 1."""
    from rapidfuzz.distance import OSA  # Only a name that is not found needs it.

    allowed = 0 if len(name) < 4 else 1 if len(name) < 10 else 2
    same_number = re.sub(r"\D", "", typed) == re.sub(r"\D", "", name)
    return same_number and OSA.distance(fold(typed), fold(name)) <= allowed


def _clock(play: Play, who: Threat, name: str | None) -> Clock | None:
    """The clock that a name means: whole, cut short, or with a slip in it."""
    clocks = {clock.name: clock for clock in who.clocks}
    if name is None:
        if len(clocks) > 1:
            raise Refusal(f"{who.name} has several clocks. Say {listed(clocks, 'or')}.")
        return next(iter(who.clocks), None)
    spelled = exactly(name, clocks) or starting(name, clocks)
    found = spelled or [each for each in clocks if _is_slip(name, each)]
    if len(found) > 1:
        raise Ambiguous(f"“{name}” could be {listed(found, 'or')}.")
    if found and not spelled:
        play.warn(f"“{name}” is taken as {found[0]}. To make another clock of that name, say new=yes.")
    return clocks[found[0]] if found else None


def _free_clock_name(who: Threat, name: str, keeper: Clock | None = None) -> str:
    if taken := exactly(name, (each.name for each in who.clocks if each is not keeper)):
        raise Refusal(f"{who.name} already has a clock called {taken[0]}.")
    return name


def clock(
    play: Play,
    who: Threat,
    name: str | None = None,
    change: Adjustment | None = None,
    new: bool = False,
    new_name: str | None = None,
    **lines: str,
) -> None:
    """Make or rename a clock, write its segments (`at3` to `at12`), or move it by segments or to an hour."""
    found = None if new else _clock(play, who, name)
    if found is None and name and new_name:
        raise Refusal(f"{who.name} has no clock called {name} to rename.")
    if found is None:
        who.clocks.append(found := Clock(name=_free_clock_name(who, name or new_name or "Countdown")))
    elif new_name and new_name != found.name:
        _say(play, who, f"{who.name}: the clock {found.name} is now called {new_name}")
        found.name = _free_clock_name(who, new_name, found)
    for key, text in lines.items():
        found.lines[HOURS.index(int(key.removeprefix("at"))) - 1] = text
    if change and change.sets:
        if change.amount not in HOURS:
            raise Refusal(f"A clock stands at {listed(map(str, HOURS), 'or')}.")
        found.filled = HOURS.index(change.amount)
    elif change:
        if not 0 <= change.on(found.filled) <= 6:
            raise Refusal(f"{found.name} stands at {found.hour}:00, and cannot move by {change}.")
        found.filled = change.on(found.filled)
    line = found.lines[found.filled - 1] if found.filled and change else ""
    _say(play, who, f"{who.name}, {found.name}: {found.hour}:00" + (f". {line}" if line else ""))
    if change and found.inevitable and found.hour < 12:
        play.say("reminder", "Its end can no longer be averted, only braced for.", private=True)


def erase_clock(play: Play, who: Threat, name: str | None = None) -> None:
    found = _clock(play, who, name)
    if found is None:
        raise Refusal(f"{who.name} has no such clock.")
    who.clocks.remove(found)
    _say(play, who, f"{who.name}: the clock {found.name} is erased")


def near_midnight(threats: Sequence[Threat]) -> list[tuple[Threat, Clock]]:
    return [(t, c) for t in threats if not (t.dead or t.away) for c in t.clocks if c.inevitable]
