"""The widget that puts pictures on the terminal, repainting only the lines that changed.

One widget holds them all, because panes follow their content, and each move of a widget of its
own would cost a new layout and a second frame.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from mc_console.tui import themes
from mc_console.tui.ink import Click, Line

DIALOG = "dialog"
"""The picture that lies over the others, which fade and take no clicks but their `touch`."""
_NOTCH = 2


class Picture(NamedTuple):
    region: Region
    lines: Sequence[Line]
    touch: Click | None = None
    """What any click in it does first, such as taking the focus."""
    wheel: Callable[[int], object] | None = None


class _Stroke(NamedTuple):
    """One line of one picture."""

    x: int
    width: int
    marks: tuple[tuple[str, str], ...]
    under: str
    over: str


class Canvas(Widget):
    ALLOW_SELECT = False
    DEFAULT_CSS = "Canvas { width: 100%; height: 100%; }"

    class Used(Message):
        """The mouse was used, and these are to be called."""

        def __init__(self, *calls: Click | None) -> None:
            super().__init__()
            self.calls = [call for call in calls if call]

    def __init__(self) -> None:
        super().__init__()
        self.pictures: Mapping[str, Picture] = {}
        self._look = (themes.DARK.name, False)
        self._strokes: dict[int, list[_Stroke]] = {}

    def show(self, pictures: Mapping[str, Picture], theme: str, plain: bool) -> None:
        before, self._strokes, self.pictures = self._strokes, {}, pictures
        covered = DIALOG in pictures
        for name, (region, lines, _, _) in sorted(pictures.items(), key=lambda named: named[0] == DIALOG):
            look = ("dialog", "") if name == DIALOG else ("screen", "faded" if covered else "")
            for y, line in enumerate(lines[: region.height], region.y):
                marks = tuple([piece[:2] for piece in line])
                self._strokes.setdefault(y, []).append(_Stroke(region.x, region.width, marks, *look))
        if self._look != (theme, plain):
            self._look = theme, plain
            self.refresh()
            return
        changed = [
            # A stroke's edge may fall inside a wide letter of the dialog over it.
            Region(0, y, self.size.width, 1) if covered else Region(stroke.x, y, stroke.width, 1)
            for y in before.keys() | self._strokes.keys()
            if before.get(y) != self._strokes.get(y)
            for stroke in set(before.get(y, ())) ^ set(self._strokes.get(y, ()))
        ]
        if changed:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        blank = themes.style("screen", *self._look)
        line = Strip([], 0)
        for stroke in self._strokes.get(y, ()):
            after = line.crop(stroke.x + stroke.width)
            line = Strip.join([line.adjust_cell_length(stroke.x, blank), self._strip(stroke), after])
        return line.adjust_cell_length(self.size.width, blank)

    def _strip(self, stroke: _Stroke) -> Strip:
        _, width, marks, under, over = stroke
        segments = [
            Segment(text, themes.style(f"{under} {style} {over}", *self._look))
            for text, style in marks
            if text
        ]
        return Strip(segments).adjust_cell_length(width, themes.style(under, *self._look))

    def _picture_at(self, place: Offset) -> tuple[Picture, bool] | None:
        """And whether it is in front."""
        for name in sorted(self.pictures, key=lambda name: name != DIALOG):
            if self.pictures[name].region.contains_point(place):
                return self.pictures[name], name == DIALOG or DIALOG not in self.pictures
        return None

    def on_click(self, event: events.Click) -> None:
        if found := self._picture_at(event.offset):
            picture, in_front = found
            click = _click_at(picture, event.offset - picture.region.offset) if in_front else None
            self.post_message(self.Used(picture.touch, click))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._turn(event.offset, -_NOTCH)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._turn(event.offset, _NOTCH)

    def _turn(self, place: Offset, lines: int) -> None:
        if (found := self._picture_at(place)) and found[0].wheel:
            self.post_message(self.Used(partial(found[0].wheel, lines)))


def _click_at(picture: Picture, place: Offset) -> Click | None:
    x, y = place
    for piece in picture.lines[y] if y < len(picture.lines) else ():
        x -= cell_len(piece.text)
        if x < 0:
            return piece.click
    return None
