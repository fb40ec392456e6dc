"""The widget that puts lines on the terminal, repainting only those that changed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from mc_console.ui import themes
from mc_console.ui.ink import Click, Line


class Picture(NamedTuple):
    region: Region
    lines: Sequence[Line]
    touch: Click | None = None
    """What any click in it does first, such as taking the focus."""
    wheel: Callable[[int], object] | None = None


class Look(NamedTuple):
    theme: str
    plain: bool
    under: str
    """The style beneath every piece."""
    over: str


class Canvas(Widget):
    ALLOW_SELECT = False
    DEFAULT_CSS = "Canvas { position: absolute; display: none; }"

    class Used(Message):
        """The mouse was used, and these are to be called."""

        def __init__(self, *calls: Click | None) -> None:
            super().__init__()
            self.calls = [call for call in calls if call]

    def __init__(self, name: str) -> None:
        super().__init__(id=name)
        self.picture = Picture(Region(), ())
        self._look: Look | None = None
        self._marks: list[list[tuple[str, str]]] = []

    def show(self, picture: Picture | None, look: Look) -> None:
        if self.display != bool(picture):
            self.display = bool(picture)
        if picture is None:
            self.picture, self._marks = self.picture._replace(lines=()), []
            return
        old, self.picture = self.picture, picture
        if picture.region != old.region:
            self.styles.offset = picture.region.offset
            self.styles.width, self.styles.height = picture.region.size
        if picture.lines is old.lines and look == self._look:
            return
        before, self._marks = self._marks, [[piece[:2] for piece in line] for line in picture.lines]
        if look != self._look:
            self._look = look
            self.refresh()
        elif changed := [y for y, (a, b) in enumerate(zip_longest(before, self._marks)) if a != b]:
            self.refresh(*(Region(0, y, picture.region.width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        if self._look is None:
            return Strip.blank(self.size.width)
        theme, plain, under, over = self._look
        marks = self._marks[y] if y < len(self._marks) else []
        segments = [
            Segment(text, themes.style(f"{under} {style} {over}", theme, plain))
            for text, style in marks
            if text
        ]
        return Strip(segments).adjust_cell_length(self.size.width, themes.style(under, theme, plain))

    def on_click(self, event: events.Click) -> None:
        click, x = None, event.x
        for piece in self.picture.lines[event.y] if event.y < len(self.picture.lines) else ():
            x -= cell_len(piece.text)
            if x < 0:
                click = piece.click
                break
        self.post_message(self.Used(self.picture.touch, click))

    def on_mouse_scroll_up(self) -> None:
        self._turn(-2)

    def on_mouse_scroll_down(self) -> None:
        self._turn(2)

    def _turn(self, lines: int) -> None:
        if wheel := self.picture.wheel:
            self.post_message(self.Used(lambda: wheel(lines)))
