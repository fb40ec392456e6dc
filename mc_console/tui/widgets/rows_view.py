"""The widget that shows rows. It draws only those in sight, and repaints only the lines that change."""

from collections.abc import Hashable, Sequence
from itertools import zip_longest

from textual import events, getters, on
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.selection import Selection
from textual.strip import Strip

from mc_console.tui.drawing.laid_rows import Place
from mc_console.tui.drawing.pieces import Line, Piece, fitted, target_at
from mc_console.tui.drawing.scrollbar import Scrollbar
from mc_console.tui.drawing.themes import ThemedApp
from mc_console.tui.drawing.window import MARGINS, RowWindow, Spot
from mc_console.view.common.rows import Action, Row

Drawn = list[tuple[Place | None, Line]]
"""Lines from the top, each with its place among the rows, unless it is part of a header."""
_LINES_A_NOTCH = 2
_LINES_A_ROW = 10_000
"""A selection numbers each line by its row, so that it stays on its text when the pane scrolls."""


class RowsView(ScrollView, can_focus=False, inherit_bindings=False):
    """Shows rows through a `RowWindow`, which does the scrolling. Textual sees only the lines in sight."""

    app = getters.app(ThemedApp)
    FOCUS_ON_CLICK = False

    class Chosen(Message):
        """A row or button was clicked or pressed."""

        def __init__(self, action: Action) -> None:
            super().__init__()
            self.action = action

    def __init__(self, rows: Sequence[Row] = (), *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.auto_links = False
        self.window = RowWindow()
        self.window.show(rows)
        self.drawn: Drawn = []
        self._room = Size()
        self._hovered: Hashable = None
        self._selection: Selection | None = None
        self._is_painting = False
        self._scrollbar = Scrollbar()
        self._grabbed: tuple[Scrollbar, int] | None = None
        """While the thumb is dragged: the scrollbar as it was, and the screen row where the drag began."""

    # Drawing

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
        """Draws the rows again. `room` is the size that the widget is about to be given, if that is new."""
        lines_before, thumb_before = self.drawn, self._scrollbar.thumb
        self._fit(self._room if room is None else room)
        changed = {y for y, (old, new) in enumerate(zip_longest(lines_before, self.drawn)) if old != new}
        changed |= set(thumb_before) ^ set(self._scrollbar.thumb)
        if changed:
            self.refresh(*(Region(0, y, self._room.width, 1) for y in changed))

    def _fit(self, room: Size) -> None:
        self._room = room
        if room:
            self.drawn = self.draw(room)
            self._scrollbar = Scrollbar(room.height, *self.window.scrolled)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.size != self._room:
            self._fit(self.size)
        self._is_painting = True
        try:
            return super().render_lines(crop)
        finally:
            self._is_painting = False

    def render_line(self, y: int) -> Strip:
        place, line = self.drawn[y] if y < len(self.drawn) else (None, [])
        if self._hovered is not None:
            line = _hovered(line, self._hovered)
        if place and self._selection and (span := self._selection.get_span(_number(place))):
            line = _selected(line, *span)
        if y in self._scrollbar.thumb:
            line = [*fitted(line, self._room.width - 1), Piece(" ", "thumb")]
        strip = self.app.strip(line, self.visual_style.rich_style, self._room.width)
        if place is None or self._is_painting:
            return strip
        # Textual also asks for a line to see what text the mouse is on. Only that needs the offsets.
        return strip.apply_offsets(0, _number(place))

    # Selecting text

    def selection_updated(self, selection: Selection | None) -> None:
        self._selection = selection
        self.refresh()

    def get_selection(self, selection: Selection) -> tuple[str, str] | None:
        places = [place for place, _ in self.drawn if place]
        if not places:
            return None
        first = divmod(selection.start.y, _LINES_A_ROW) if selection.start else places[0]
        last = divmod(selection.end.y, _LINES_A_ROW) if selection.end else places[-1]
        lines = []
        for place, text in self.window.texts(first, last):
            start, end = selection.get_span(_number(place)) or (0, 0)
            # Offsets count the cursor's mark, which is not part of the text.
            stop = None if end < 0 else max(end - 1, 0)
            lines.append(text[max(start - 1, 0) : stop].rstrip())
        return "\n".join(lines), "\n"

    # The mouse

    def _target(self, event: events.MouseEvent) -> Hashable:
        place = event.get_content_offset(self)
        if place is None or place.y >= len(self.drawn):
            return None
        return target_at(self.drawn[place.y][1], place.x)

    def _scrollbar_line(self, event: events.MouseEvent) -> int | None:
        """Returns the line of the scrollbar that the mouse is on, or None if it is elsewhere."""
        place = event.get_content_offset(self)
        if place is None or not self._scrollbar.most or place.x != self._room.width - 1:
            return None
        return place.y

    def _hover(self, target: Hashable) -> None:
        if target != self._hovered:
            self._hovered = target
            self.styles.pointer = "default" if target is None else "pointer"
            self.refresh()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """Grabs the scrollbar's thumb, or turns a page if the press is above or below it."""
        y = self._scrollbar_line(event)
        if y is None:
            return
        self.screen.clear_selection()  # Otherwise a drag would select text as well.
        thumb = self._scrollbar.thumb
        if y in thumb:
            self._grabbed = self._scrollbar, event.screen_y
            self.capture_mouse()
        else:
            self._scroll(event, -self.window.height if y < thumb.start else self.window.height)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._grabbed:
            scrollbar, start = self._grabbed
            self.window.scroll_to(scrollbar.dragged(event.screen_y - start))
            self.redraw()
        else:
            self._hover(self._target(event))

    @on(events.MouseUp)
    @on(events.Hide)
    def _let_go(self) -> None:
        if self._grabbed:
            self._grabbed = None
            self.release_mouse()

    def on_leave(self) -> None:
        self._hover(None)

    def on_click(self, event: events.Click) -> None:
        if event.chain > 1:  # A quick second click presses again, and does not select the whole pane.
            event.prevent_default()
        if event.widget is self and not self.screen.selections and self._scrollbar_line(event) is None:
            self.clicked(self._target(event))

    def clicked(self, target: Hashable) -> None:
        self._hover(None)
        if isinstance(target, Spot) and (action := self.window.click(target)):
            self.post_message(self.Chosen(action))
        self.redraw()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._scroll(event, -_LINES_A_NOTCH)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._scroll(event, _LINES_A_NOTCH)

    def _scroll(self, event: events.MouseEvent, lines: int) -> None:
        event.prevent_default()
        if self._scrollbar.most:  # Otherwise the event goes on to any container that can scroll.
            event.stop()
            self.window.scroll(lines)
            self.redraw()


def _number(place: Place) -> int:
    row, line = place
    return row * _LINES_A_ROW + line


def _hovered(line: Line, target: Hashable) -> Line:
    """Marks the pieces that belong to `target`."""
    return [each._replace(style=f"{each.style} hover") if each.target == target else each for each in line]


def _selected(line: Line, start: int, end: int) -> Line:
    """Marks the characters from `start` to `end`. An `end` of −1 is the end of the line."""
    marked: Line = []
    at = 0
    for text, style, target in line:
        first = max(start - at, 0)
        last = len(text) if end < 0 else max(end - at, first)
        marked.append(Piece(text[:first], style, target))
        marked.append(Piece(text[first:last], f"{style} selected", target))
        marked.append(Piece(text[max(first, last) :], style, target))
        at += len(text)
    return marked
