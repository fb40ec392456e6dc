"""Countdown clocks, which anyone or anything can have. Only the MC moves them."""

import re
from collections.abc import Mapping
from typing import Any

from mc_rules.campaign import people
from mc_rules.core.entities import CLOCK_SIZES, HOURS, Character, Clock, Named, Owner, Prepared, Threat
from mc_rules.core.play import Play
from mc_rules.core.refusals import Ambiguous, Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import exactly, fold, listed, starting

_MOST_SAID = 8
_TIMED = re.compile(
    r"(?:\bat )?\b(3|6|9|10|11|12)(?::00| o'clock)\b[:,]?|\b(?:at )?(midnight):", re.IGNORECASE
)


def _say(play: Play, who: Owner, text: str) -> None:
    play.say("threat", text, who if isinstance(who, Named) else None, private=True)


def _whose(who: Owner) -> str:
    return f"{who.name}'s" if isinstance(who, Named) else "The campaign's"


def _is_slip(typed: str, name: str) -> bool:
    """Whether `typed` is `name` with one typo, or two in a long name. Siege 2 is no typo for Siege 1."""
    from rapidfuzz.distance import OSA  # It would slow the launch.

    allowed = 0 if len(name) < 4 else 1 if len(name) < 10 else 2
    same_number = re.sub(r"\D", "", typed) == re.sub(r"\D", "", name)
    return same_number and OSA.distance(fold(typed), fold(name)) <= allowed


def _clock(play: Play, who: Owner, name: str | None) -> Clock | None:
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


def _free_clock_name(who: Owner, name: str, keeper: Clock | None = None) -> str:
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


def _is_given_an_hour(found: Clock, lines: Mapping[str, str], change: Adjustment | None) -> bool:
    """Whether a line has a number, such as 9, that on a clock of six segments can only be an hour."""
    marks = [int(key.removeprefix("at")) for key in lines]
    if change and change.sets:
        marks.append(change.amount)
    return found.size == 6 and any(mark > found.size and mark in HOURS for mark in marks)


def _found_or_made(play: Play, who: Owner, name: str | None, is_new: bool, new_name: str | None) -> Clock:
    """Returns the clock that a line is about, under any new name. It is made if there is none."""
    found = None if is_new else _clock(play, who, name)
    if found is None and name and new_name:
        raise Refusal(f"{who.name} has no clock called {name} to rename.")
    if found is None:
        name = _free_clock_name(who, name or new_name or "Countdown")
        who.clocks.append(found := Clock(name=name, counts=play.game.clocks_count))
    elif new_name and new_name != found.name:
        _say(play, who, f"{who.name}: the clock {found.name} is now called {new_name}")
        found.name = _free_clock_name(who, new_name, found)
    return found


def _say_where_it_stands(play: Play, who: Owner, found: Clock, moved_from: int | None) -> None:
    """Tells the MC a clock's reading and, if it was moved, each segment that it has reached or passed."""
    said = f"{_whose(who)} clock {found.name} is at {found.reading()}"
    if moved_from is None:
        _say(play, who, said)
        return
    line = found.lines[found.filled - 1] if found.filled else ""
    _say(play, who, f"{said}. {line}" if line else said)
    for filled in range(moved_from + 1, found.filled):
        if passed := found.lines[filled - 1]:
            _say(play, who, f"It has passed {found.reading(filled)}: {passed}")


def clock(
    play: Play,
    who: Owner,
    name: str | None = None,
    change: Adjustment | None = None,
    new: bool = False,
    new_name: str | None = None,
    size: int | None = None,
    shown: bool | None = None,
    **lines: str,
) -> None:
    """Makes, renames, shows or moves a clock, or writes its segments: `at3` to `at12`, or `at1` onward."""
    if change and not (name or who.clocks or isinstance(who, Prepared)):
        raise Refusal(f"{who.name} has no clock to move. Give the new one a name.")
    found = _found_or_made(play, who, name, new, new_name)
    was = found.shown, found.reading()
    if size is not None:
        _resize(found, size)
    if _is_given_an_hour(found, lines, change):
        found.counts = False
    _write(found, lines)
    start = found.filled
    if change:
        _move(found, change)
    found.shown = found.shown if shown is None else shown
    _say_where_it_stands(play, who, found, start if change else None)
    if lines:
        said = (f"{found.reading(at)} {line}" for at, line in enumerate(found.lines, 1) if line)
        _say(play, who, f"{found.name}: {' · '.join(said) or 'nothing is written'}")
    if found.shown and was != (True, found.reading()):
        # Players are told neither whose clock it is nor what its segments say.
        play.say("clock", f"The clock {found.name} stands at {found.reading()}")
    elif was[0] and not found.shown:
        _say(play, who, f"{found.name} is no longer shown to the players")
    if change and found.inevitable and found.filled < found.size:
        play.say("reminder", "Its end can no longer be averted, only braced for.", private=True)


def _steps(text: str) -> list[str]:
    """Cuts a text at its line breaks, or else its semicolons, its arrows, or its commas."""
    for mark in ("\n", ";", "→|->", ","):
        if len(steps := [step.strip(" -•") for step in re.split(mark, text) if step.strip(" -•")]) > 1:
            return steps
    return [text.strip()]


def _by_hour(text: str) -> dict[str, str]:
    """Reads "3:00 scouts, 9:00 the siege". It is empty for a text that does not begin with an hour."""
    before, *parts = _TIMED.split(text)
    if before.strip(" -•\n"):
        return {}
    hours, texts = parts[::3], parts[2::3]
    return {f"at{hour or 12}": said.strip(" ,;-–•\n") for hour, said in zip(hours, texts, strict=True)}


def write_segments(play: Play, who: Owner, name: str | None, text: str) -> None:
    """Writes a clock's segments from a list, and makes the clock if it is new.

    Steps without hours replace all that was written. The last is the clock's end, however few there are,
    and one step alone is only that.
    """
    found, size = _clock(play, who, name), None
    written = found or _found_or_made(play, who, name, True, None)
    if lines := _by_hour(text):
        written.counts = False
    else:
        steps = _steps(text)
        size = max(len(steps), written.size)
        padded = [*steps[:-1], *[""] * (size - len(steps)), steps[-1]]
        if found and len(steps) == 1:
            padded = [*found.lines[:-1], *steps]
        marks = HOURS[1:] if size == 6 and not written.counts else range(1, size + 1)
        lines = {f"at{mark}": step for mark, step in zip(marks, padded, strict=True)}
    clock(play, who, written.name, None, False, None, size, None, **lines)


def erase_clock(play: Play, who: Owner, name: str | None = None) -> None:
    found = _clock(play, who, name)
    if found is None:
        raise Refusal(f"{who.name} has no such clock.")
    who.clocks.remove(found)
    _say(play, who, f"{_whose(who)} clock {found.name} is erased")


def is_running(who: Owner) -> bool:
    """Whether time passes for an owner. It does not for the dead, the retired or those who are put away."""
    if isinstance(who, Character):
        return who.in_play
    if isinstance(who, Named) and who.removed:
        return False
    return not (isinstance(who, Threat) and (who.dead or who.away))


def owners(world: World) -> list[Owner]:
    """Lists the campaign, and then everyone and everything in it for whom time passes."""
    return [world.campaign, *filter(is_running, world.state.all(Named))]


def running(world: World) -> list[tuple[Owner, Clock]]:
    every: list[Owner] = [world.campaign, *world.state.all(Named)]
    return [(who, each) for who in every if who.clocks and is_running(who) for each in who.clocks]


def owner_meant(play: Play, name: str | None, is_new: bool = False) -> tuple[Owner, str | None]:
    """Finds whose clock a line means when it names no owner, and what that clock is called.

    A clock of that name comes first, and then whoever has that name. Any other clock is the campaign's own.
    """
    if name is None or is_new or exactly(name, (each.name for each in play.campaign.clocks)):
        return play.campaign, name
    every = running(play)
    found = [who for who, each in every if exactly(name, [each.name])]
    if not found and (bearer := people.bearer(play, name)):
        return bearer, None if bearer.clocks else bearer.name
    found = found or [who for who, each in every if starting(name, [each.name]) or _is_slip(name, each.name)]
    names = {who.id: who.name for who in found}
    if len(names) > 1:
        raise Ambiguous(f"Say whose clock “{name}” is: {listed(names.values(), 'or')}.")
    return play.get(found[0].id, Owner) if found else play.campaign, name


def anyones_clock(play: Play, name: str | None = None, **said: Any) -> None:
    """Makes or moves a clock, whoever has it. The only one that is running needs no name."""
    if name is None and (every := running(play)) and not said.get("new"):
        if len(every) > 1:
            raise Refusal(f"Say which clock: {listed((each.name for _, each in every[:_MOST_SAID]), 'or')}.")
        name = every[0][1].name
    who, name = owner_meant(play, name, said.get("new", False))
    clock(play, who, name, **said)


def erase_anyones_clock(play: Play, name: str | None = None) -> None:
    erase_clock(play, *owner_meant(play, name))


def write_anyones_segments(play: Play, name: str, text: str) -> None:
    write_segments(play, *owner_meant(play, name), text)
