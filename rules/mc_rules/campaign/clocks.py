"""Countdown clocks, on a threat, place, front or clue. Only the MC moves them."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from rapidfuzz.distance import OSA

from mc_rules.core.entities import CLOCK_SIZES, Clock, Prepared, Threat
from mc_rules.core.play import Play
from mc_rules.core.refusals import Ambiguous, Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import exactly, fold, listed, starting

P = TypeVar("P", bound=Prepared)


def _say(play: Play, who: Prepared, text: str) -> None:
    play.say("threat", text, who, private=True)


def _is_slip(typed: str, name: str) -> bool:
    """Whether `typed` is `name` with one typo, or two in a long name. Siege 2 is no typo for Siege 1."""
    allowed = 0 if len(name) < 4 else 1 if len(name) < 10 else 2
    same_number = re.sub(r"\D", "", typed) == re.sub(r"\D", "", name)
    return same_number and OSA.distance(fold(typed), fold(name)) <= allowed


def _clock(play: Play, who: Prepared, name: str | None) -> Clock | None:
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


def _free_clock_name(who: Prepared, name: str, keeper: Clock | None = None) -> str:
    if taken := exactly(name, (each.name for each in who.clocks if each is not keeper)):
        raise Refusal(f"{who.name} already has a clock called {taken[0]}.")
    return name


def _resize(found: Clock, size: int) -> None:
    if size not in CLOCK_SIZES:
        raise Refusal(f"A clock has {CLOCK_SIZES[0]} to {CLOCK_SIZES[-1]} segments.")
    if any(found.lines[size:]) or found.filled > size:
        raise Refusal(f"{found.name} is filled or written past segment {size}. Clear that first.")
    found.lines = [*found.lines, *[""] * size][:size]


def _write(found: Clock, lines: Mapping[str, str]) -> None:
    for key, text in lines.items():
        if (mark := int(key.removeprefix("at"))) not in found.marks:
            raise Refusal(f"The segments of {found.name} are {listed(f'at{m}' for m in found.marks[1:])}.")
        found.lines[found.marks.index(mark) - 1] = text


def _move(found: Clock, change: Adjustment) -> None:
    if change.sets and change.amount not in found.marks:
        raise Refusal(f"A clock stands at {listed(map(str, found.marks), 'or')}.")
    filled = found.marks.index(change.amount) if change.sets else change.on(found.filled)
    if not 0 <= filled <= found.size:
        raise Refusal(f"{found.name} stands at {found.reading()}, and cannot move by {change}.")
    found.filled = filled


def clock(
    play: Play,
    who: Prepared,
    name: str | None = None,
    change: Adjustment | None = None,
    new: bool = False,
    new_name: str | None = None,
    size: int | None = None,
    shown: bool | None = None,
    **lines: str,
) -> None:
    """Makes, renames, shows or moves a clock, or writes its segments: `at3` to `at12`, or `at1` onward."""
    found = None if new else _clock(play, who, name)
    if found is None and name and new_name:
        raise Refusal(f"{who.name} has no clock called {name} to rename.")
    if found is None:
        who.clocks.append(found := Clock(name=_free_clock_name(who, name or new_name or "Countdown")))
    elif new_name and new_name != found.name:
        _say(play, who, f"{who.name}: the clock {found.name} is now called {new_name}")
        found.name = _free_clock_name(who, new_name, found)
    was = found.shown, found.reading()
    if size is not None:
        _resize(found, size)
    _write(found, lines)
    if change:
        _move(found, change)
    found.shown = found.shown if shown is None else shown
    line = found.lines[found.filled - 1] if found.filled and change else ""
    _say(
        play, who, f"{who.name}'s clock {found.name} is at {found.reading()}" + (f". {line}" if line else "")
    )
    if found.shown and was != (True, found.reading()):
        # Players are told neither whose clock it is nor what its segments say.
        play.say("clock", f"The clock {found.name} stands at {found.reading()}")
    elif was[0] and not found.shown:
        _say(play, who, f"{found.name} is no longer shown to the players")
    if change and found.inevitable and found.filled < found.size:
        play.say("reminder", "Its end can no longer be averted, only braced for.", private=True)


def erase_clock(play: Play, who: Prepared, name: str | None = None) -> None:
    found = _clock(play, who, name)
    if found is None:
        raise Refusal(f"{who.name} has no such clock.")
    who.clocks.remove(found)
    _say(play, who, f"{who.name}: the clock {found.name} is erased")


def is_running(who: Prepared) -> bool:
    return not (isinstance(who, Threat) and (who.dead or who.away))


def running(world: World) -> list[tuple[Prepared, Clock]]:
    """Every clock, apart from those of the dead and of threats that are put away."""
    return [(who, each) for who in world.state.all(Prepared) if is_running(who) for each in who.clocks]


def near_midnight(owners: Iterable[P]) -> list[tuple[P, Clock]]:
    return [(who, each) for who in owners if is_running(who) for each in who.clocks if each.is_late]
