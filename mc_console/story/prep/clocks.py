"""Countdown clocks: a glyph for a list, and a drawn face with a line for each segment."""

import math
import textwrap

from mc_console.view.common.actions import Ways, line_for
from mc_console.view.common.context import View
from mc_console.view.common.rows import (
    NEWLINE,
    Button,
    Choose,
    Do,
    Fill,
    Go,
    MenuItem,
    Part,
    Row,
    Span,
    Tone,
    pips,
    row,
    spaced,
)
from mc_rules.core.entities import Clock, Named, Owner

_GLYPHS = "○◔◑◕◕"
_SIZE = 14
"""A face is this many dots across and down, and a cell holds two dots, one above the other."""


def subject(who: Owner) -> Named | None:
    """Returns whose name begins a line about an owner's clocks or stakes. The campaign needs none."""
    return who if isinstance(who, Named) else None


def head(view: View, who: Owner, word: str) -> str:
    return f"{view.name(who)} {word}" if isinstance(who, Named) else word


def add(view: View, who: Owner) -> Fill:
    return Fill(head(view, who, "clock"), (("new", "yes"),) if who.clocks or not subject(who) else ())


def tone(clock: Clock) -> Tone:
    return "bad" if clock.hour == 12 else "warn" if clock.is_late else "accent"


def small(clock: Clock) -> Span:
    return Span(
        f"{'●' if clock.hour == 12 else _GLYPHS[round(clock.hour / 3)]} {clock.reading()}", tone(clock)
    )


def gauge(clock: Clock) -> Span:
    return Span(f"{pips(clock.filled, clock.size)} {clock.reading()}", tone(clock))


def outlook(clock: Clock) -> str:
    if clock.filled == clock.size:
        return "it has come"
    if not clock.in_hours:
        return f"{clock.size - clock.filled} to go"
    return "can only be braced for" if clock.inevitable else "can be averted"


def face(hour: float) -> list[str]:
    """Draws a clock's face as lines of text, filled clockwise from the top as far as `hour`."""

    def dot(x: int, y: int) -> bool:
        east, north = x - (_SIZE - 1) / 2, (_SIZE - 1) / 2 - y
        away = math.hypot(east, north)
        return away <= _SIZE / 2 and (
            away > _SIZE / 2 - 1.05 or math.atan2(east, north) % math.tau < hour * math.tau / 12
        )

    return ["".join(" ▀▄█"[dot(x, y) + 2 * dot(x, y + 1)] for x in range(_SIZE)) for y in range(0, _SIZE, 2)]


def _write(view: View, who: Owner, clock: Clock, *hours: int) -> Fill:
    lines = dict(zip(clock.marks[1:], clock.lines, strict=True))
    values = tuple((f"at{hour}", lines[hour]) for hour in hours)
    return Fill(head(view, who, "clock"), (("name", clock.name), *values), tuple(key for key, _ in values))


def steps(view: View, who: Owner, clock: Clock) -> Ways:
    """The labels and actions that move a clock by one segment."""
    changes = [change for change, can in (("+1", clock.filled < clock.size), ("-1", clock.filled > 0)) if can]
    return [(change, Do(line_for(view, subject(who), "clock", clock.name, change))) for change in changes]


def _shown(view: View, who: Owner, clock: Clock) -> Button:
    toggle = line_for(view, subject(who), "clock", clock.name, shown="no" if clock.shown else "yes")
    return Button("players see", Do(toggle), clock.shown)


def line(view: View, who: Owner, clock: Clock) -> Row:
    """A clock among others: whose it is, where it stands, and what comes next."""
    moves = steps(view, who, clock)
    buttons = [
        *(Button(change.replace("-", "−"), action) for change, action in moves),
        _shown(view, who, clock),
    ]
    return row(
        " ",
        gauge(clock),
        Span(f" {clock.name} ", "bold"),
        *spaced([*buttons, Button(who.name, Go("story", who.id)) if subject(who) else None]),
        Span(f" next: {clock.coming}", "dim") if clock.coming else None,
        keys=[(change[0], action) for change, action in moves],
        hang=3,
    )


def _heading(view: View, who: Owner, clock: Clock) -> Row:
    moves = steps(view, who, clock)
    buttons = [Button(change.replace("-", "−"), action) for change, action in moves]
    buttons += [
        Button("write", _write(view, who, clock, *clock.marks[1:])),
        _shown(view, who, clock),
        Button("rename", Fill(head(view, who, "clock"), (("name", clock.name),), ("new_name",))),
        Button("erase", Do(line_for(view, subject(who), "unclock", clock.name))),
    ]
    return row(
        Span(clock.name, "bold"),
        " ",
        small(clock),
        Span(f" {outlook(clock)} ", "dim"),
        *spaced(buttons),
        keys=[(change[0], action) for change, action in moves],
    )


def _segment_mark(clock: Clock, place: int) -> Span:
    reached = place <= clock.filled
    return Span(f"{'●' if reached else '○'} {clock.reading(place):>5} ", tone(clock) if reached else "dim")


def _segment_menu(view: View, who: Owner, clock: Clock, place: int) -> Choose:
    move = line_for(view, subject(who), "clock", clock.name, f"={clock.marks[place]}")
    choices = (
        MenuItem(f"Move it to {clock.reading(place)}", Do(move), move),
        MenuItem("Write this segment", _write(view, who, clock, clock.marks[place])),
    )
    return Choose(f"{clock.name}, {clock.reading(place)}", choices)


def listed_rows(view: View, who: Owner, clock: Clock) -> list[Row]:
    """A clock without its face, and with only the segments that have text."""
    found = [_heading(view, who, clock)]
    for place, text in enumerate(clock.lines, 1):
        if text:
            said = Span(text, "bold" if place == clock.filled else "")
            menu = _segment_menu(view, who, clock, place)
            found.append(row(" ", _segment_mark(clock, place), said, action=menu, keys=found[0].keys, hang=9))
    return found


def rows(view: View, who: Owner, clock: Clock) -> list[Row]:
    drawn = iter(face(clock.hour if clock.in_hours else clock.filled * 12 / clock.size))
    found = [_heading(view, who, clock)]
    keys = found[0].keys

    def slice_of_face() -> Span:
        return Span(f" {next(drawn, ' ' * _SIZE)}  ", tone(clock))

    for place, text in enumerate(clock.lines, 1):
        shade: Tone = "bold" if place == clock.filled else "" if text else "dim"
        first, *more = textwrap.wrap(text, max(view.width - _SIZE - 12, 10)) or ["…"]
        parts: list[Part] = [slice_of_face(), _segment_mark(clock, place), Span(first, shade)]
        for rest in more:
            parts += [NEWLINE, slice_of_face(), Span(" " * 8 + rest, shade)]
        found.append(row(*parts, action=_segment_menu(view, who, clock, place), keys=keys, clip=True))
    return found + [row(Span(f" {dots}", tone(clock)), keys=keys, clip=True) for dots in drawn]
