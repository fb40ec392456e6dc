"""The widget that shows rows. It draws only those in sight, and repaints only the lines that change."""

from collections.abc import Hashable, Sequence
from itertools import zip_longest
from typing import Self

from rich.style import Style
from textual import events, getters
from textual.filter import ANSIToTruecolor
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.scrollbar import ScrollBar, ScrollDown, ScrollTo, ScrollUp
from textual.selection import Selection
from textual.strip import Strip

from mc_console.tui.drawing.laid_rows import Place
from mc_console.tui.drawing.pieces import Line, Piece, target_at
from mc_console.tui.drawing.themes import ThemedApp
from mc_console.tui.drawing.window import MARGINS, RowWindow, Spot
from mc_console.view.common.rows import Action, Row

Drawn = list[tuple[Place | None, Line]]
"""Lines from the top, each with its place among the rows, unless it is part of a header."""
_NOTCH = 2
_STEPS_A_CELL = 8
"""A scrollbar's thumb is drawn in eighths of a cell."""
_LINES_A_ROW = 10_000
"""A selection numbers each line by its row, so that it stays on its text when the pane scrolls."""


class RowsView(ScrollView, can_focus=False, inherit_bindings=False):
    app = getters.app(ThemedApp)
    FOCUS_ON_CLICK = False

    class Chosen(Message):
        """A row or button was clicked or pressed."""

        def __init__(self, action: Action) -> None:
            super().__init__()
            self.action = action

    def __init__(self, rows: Sequence[Row] = (), *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.set_reactive(RowsView.auto_links, False)
        self.window = RowWindow()
        self.window.show(rows)
        self.drawn: Drawn = []
        self._room = Size()
        self._hovered: Hashable = None
        self._selection: Selection | None = None
        self._painting = False
        self._base_style: Style | None = None
        self._painted: tuple[Size, list[Strip]] | None = None
        """Textual asks every widget for all its lines in every frame, whichever of them has changed."""
        self._thumb: tuple[int, int, int] | None = None

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._base_style = self._painted = None

    def refresh(
        self, *regions: Region, repaint: bool = True, layout: bool = False, recompose: bool = False
    ) -> Self:
        self._painted = None
        return super().refresh(*regions, repaint=repaint, layout=layout, recompose=recompose)

    def show(self, rows: Sequence[Row]) -> None:
        if rows != self.window.rows:
            self.window.rewind()
            self.window.show(rows)
            if self.styles.auto_dimensions:
                self.refresh(layout=True)
            self.redraw()

    def lines_wanted(self, width: int, most: int) -> int:
        self.window.resize(width - MARGINS, self.window.height)
        return self.window.wanted(most)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.lines_wanted(width, viewport.height)

    def draw(self, room: Size) -> Drawn:
        self.window.resize(room.width - MARGINS, room.height)
        return list(self.window.draw().items())

    def redraw(self, room: Size | None = None) -> None:
        """`room` is the size that it is about to be given."""
        before = self.drawn
        self._fit(self._room if room is None else room)
        pairs = enumerate(zip_longest(before, self.drawn))
        if changed := [Region(0, y, self._room.width, 1) for y, (old, new) in pairs if old != new]:
            self.refresh(*changed)

    def _fit(self, room: Size) -> None:
        self._room = room
        if not room:
            return
        self.drawn = self.draw(room)
        position, most = self.window.scrolled
        self.show_vertical_scrollbar = most > 0
        if most:
            self._set_scrollbar(position, most + room.height)

    def _set_scrollbar(self, position: int, whole: int) -> None:
        """Textual's own setters would lay out the screen, and repaint the bar, for each entry in the log."""
        bar, height = self.vertical_scrollbar, self._room.height
        bar.display = True
        self.set_reactive(RowsView.virtual_size, Size(0, whole))
        bar.set_reactive(RowsView.virtual_size, self._room)
        bar.set_reactive(ScrollBar.window_virtual_size, whole)
        bar.set_reactive(ScrollBar.window_size, height)
        bar.set_reactive(ScrollBar.position, position)
        steps = height * _STEPS_A_CELL
        if self._thumb != (thumb := (height, steps * position // (whole - height), steps * height // whole)):
            self._thumb = thumb
            bar.refresh()

    def _scroll_update(self, virtual_size: Size) -> None:
        """`_fit` keeps the scrollbar true. Textual would repaint it after each layout, in a second frame."""

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._painted is None or self._painted[0] != self.outer_size:
            if self.size != self._room:
                self._fit(self.size)
            self._painting = True
            try:
                self._painted = self.outer_size, self.paint()
            finally:
                self._painting = False
        return [strip.crop(*crop.column_span) for strip in self._painted[1][crop.y : crop.bottom]]

    def paint(self) -> list[Strip]:
        """Every line, with any border."""
        if self.outer_size != self._room:
            return self.paint_slowly(self.outer_size.region)
        return self.filtered([self.render_line(y) for y in range(self._room.height)])

    def paint_slowly(self, crop: Region) -> list[Strip]:
        """As Textual does it, with every style that a widget can have."""
        return super().render_lines(crop)

    def filtered(self, strips: list[Strip]) -> list[Strip]:
        """Takes the colour out, where the terminal wants none. No tone has an ANSI colour to convert."""
        for each in self.get_line_filters():
            if not isinstance(each, ANSIToTruecolor):
                strips = [strip.apply_filter(each, self.background_colors[1]) for strip in strips]
        return strips

    def render_line(self, y: int) -> Strip:
        base = self._base_style = self._base_style or self.rich_style
        place, line = self.drawn[y] if y < len(self.drawn) else (None, [])
        if self._hovered is not None:
            line = [p._replace(style=f"{p.style} hover") if p.target == self._hovered else p for p in line]
        if place and self._selection and (span := self._selection.get_span(_number(place))):
            line = _selected(line, *span)
        strip = self.app.strip(tuple([piece[:2] for piece in line]), base, self._room.width)
        # Offsets are slow to add, and only the mouse asks for them.
        return strip if self._painting or not place else strip.apply_offsets(0, _number(place))

    def selection_updated(self, selection: Selection | None) -> None:
        self._selection = selection
        self.refresh()

    def get_selection(self, selection: Selection) -> tuple[str, str] | None:
        if not (places := [place for place, _ in self.drawn if place]):
            return None
        first = divmod(selection.start.y, _LINES_A_ROW) if selection.start else places[0]
        last = divmod(selection.end.y, _LINES_A_ROW) if selection.end else places[-1]
        lines = []
        for place, text in self.window.texts(first, last):
            start, end = selection.get_span(_number(place)) or (0, 0)
            # Offsets count the cursor's mark, which is not part of the text.
            lines.append(text[max(start - 1, 0) : None if end < 0 else max(end - 1, 0)].rstrip())
        return "\n".join(lines), "\n"

    def _target(self, event: events.MouseEvent) -> Hashable:
        place = event.get_content_offset(self)
        return target_at(self.drawn[place.y][1], place.x) if place and place.y < len(self.drawn) else None

    def _hover(self, target: Hashable) -> None:
        if target != self._hovered:
            self._hovered = target
            self.styles.pointer = "default" if target is None else "pointer"
            self.refresh()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(self._target(event))

    def on_leave(self) -> None:
        self._hover(None)

    def on_click(self, event: events.Click) -> None:
        if event.chain > 1:  # A quick second click presses again, and does not select the whole pane.
            event.prevent_default()
        if event.widget is self and not self.screen.selections:
            self.clicked(self._target(event))

    def clicked(self, target: Hashable) -> None:
        self._hover(None)
        if isinstance(target, Spot) and (action := self.window.click(target)):
            self.post_message(self.Chosen(action))
        self.redraw()

    def _scroll(self, message: Message, lines: int) -> None:
        message.prevent_default()
        if self.show_vertical_scrollbar:
            message.stop()
            self.window.scroll(lines)
            self.redraw()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._scroll(event, -_NOTCH)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._scroll(event, _NOTCH)

    def on_scroll_up(self, message: ScrollUp) -> None:
        self._scroll(message, -self.window.height)

    def on_scroll_down(self, message: ScrollDown) -> None:
        self._scroll(message, self.window.height)

    def on_scroll_to(self, message: ScrollTo) -> None:
        message.prevent_default().stop()
        self.window.scroll_to(round(message.y or 0))
        self.redraw()


def _number(place: Place) -> int:
    return place[0] * _LINES_A_ROW + place[1]


def _selected(line: Line, start: int, end: int) -> Line:
    """Marks the characters from `start` to `end`. An `end` of −1 is the end of the line."""
    marked, at = [], 0
    for text, style, target in line:
        first, last = max(start - at, 0), len(text) if end < 0 else max(end - at, 0)
        parts = (
            (text[:first], style),
            (text[first:last], f"{style} selected"),
            (text[max(first, last) :], style),
        )
        marked += [Piece(*part, target) for part in parts]
        at += len(text)
    return marked
