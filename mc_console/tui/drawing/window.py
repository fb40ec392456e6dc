"""A window on any number of rows, with a cursor. Only the rows in sight are asked for and laid out."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from mc_console.tui.drawing.laid_rows import LaidRows, Place
from mc_console.tui.drawing.pieces import Line, Piece, fitted
from mc_console.tui.drawing.wrapping import Run, buttons
from mc_console.view.common.rows import Action, Row, Span

MARGINS = 2
"""The cells beside a row: the cursor's mark, and the scrollbar."""
_NEARBY = 30
_FAR = 500


class Spot(NamedTuple):
    """Something that can be clicked: a row, or one of its buttons."""

    row: int
    button: int | None = None


def is_stop(row: Row) -> bool:
    """Says whether the cursor can rest on a row."""
    return bool(row.action or row.keys or buttons(row))


def _identity(row: Row) -> object:
    """Returns what a row is known by when the rows are made again: its action, or else its first words."""
    if row.action:
        return row.action
    if row.parts and isinstance(row.parts[0], Span):
        return row.parts[0].text
    return None


def _in_a_grid(one: Row, other: Row, column: int) -> bool:
    """Whether a column means the same in both: they are lines of a table, or both have a toggle there."""
    return (one.clip and other.clip) or (_has_toggle(one, column) and _has_toggle(other, column))


def _has_toggle(row: Row, column: int) -> bool:
    found = buttons(row)
    return column < len(found) and found[column].on is not None


def _labels(row: Row) -> list[str]:
    return [button.label for button in buttons(row)]


class RowWindow(LaidRows):
    def __init__(self, from_end: bool = False) -> None:
        """A window `from_end` opens at the last row, and follows new ones."""
        super().__init__()
        self._from_end = from_end
        self.rewind()

    def rewind(self) -> None:
        self._top: Place = (0, 0)
        self._cursor: int | None = None
        self._button: int | None = None
        """Which of its row's buttons the cursor is on. With None, it is on the row's own action."""
        self._following = self._from_end
        """Whether the window keeps to the last row as new ones come."""
        self._revealing = False
        """Whether the window must scroll to the cursor when it next settles."""

    def show(self, rows: Sequence[Row]) -> None:
        """Takes new rows. The cursor keeps to its row if that has only moved, and else to its place."""
        at = self._cursor
        old = None if at is None else self._fetched.get(at)
        self._revealing = True
        super().show(rows)
        if at is None or old is None or self._following:
            self._cursor = self._button = None
            return
        identity = _identity(old)
        same = next((index for index in self._stops_near(at) if _identity(self.row(index)) == identity), None)
        if same is None:
            self._cursor = next(self._stops_near(at), None)
            self._button = None
            return
        self._cursor = same
        if self._button is not None:
            new = self.row(same)
            is_in_place = same == at and _labels(new) == _labels(old)
            if not (new == old or is_in_place or _in_a_grid(old, new, self._button)):
                self._button = None

    def _stops_near(self, at: int) -> Iterator[int]:
        """Yields the stops around a row, nearest first. Of two that are as near, the lower comes first."""
        near = range(max(min(at, len(self.rows)) - _NEARBY, 0), min(at + _NEARBY, len(self.rows)))
        for index in sorted(near, key=lambda index: (abs(index - at), -index)):
            if is_stop(self.row(index)):
                yield index

    def resize(self, width: int, height: int) -> None:
        if (width, max(height, 1)) != (self.width, self.height):
            self._revealing = True
        super().resize(width, height)

    @property
    def cursor(self) -> int | None:
        """The row that Enter acts on, which is always one in sight."""
        self._settle()
        self._keep_cursor_in_sight()
        return self._cursor

    @property
    def action(self) -> Action | None:
        if (cursor := self.cursor) is None:
            return None
        row = self.row(cursor)
        button = self._chosen(row)
        return row.action if button is None else buttons(row)[button].action

    @property
    def scrolled(self) -> tuple[int, int]:
        """How many rows the window has scrolled, and how many it can. Lines would all have to be laid out."""
        self._settle()
        if len(self.rows) - self._top[0] > _FAR:  # The last rows are not made just to size a scrollbar.
            return self._top[0], len(self.rows) - self.height
        last = self._last_top()
        last_row, last_line = last
        most = last_row + 1 if last_line else last_row
        position = most if self._top == last else self._top[0]
        return position, most

    @property
    def below(self) -> int:
        """How many rows are out of sight beneath the window."""
        self._settle()
        return len(self.rows) - self._in_sight(self._top).stop

    def scroll_to(self, index: int) -> None:
        self._settle()
        self._top = min((max(index, 0), 0), self._last_top())
        self._following = self._from_end and self._top == self._last_top()
        self._keep_cursor_in_sight()

    def go_to(self, index: int, button: int | None = None) -> None:
        self._cursor = index
        self._button = button
        self._revealing = True
        self._following = self._from_end and index == len(self.rows) - 1

    def scroll(self, lines: int) -> None:
        self._settle()
        self._top = min(self._moved(self._top, lines), self._last_top())
        self._following = self._from_end and lines > 0 and self._top == self._last_top()
        self._keep_cursor_in_sight()

    def action_for(self, key: str) -> Action | None:
        """What a key does on the row or button under the cursor."""
        cursor = self.cursor
        row = Row() if cursor is None else self.row(cursor)
        button = self._chosen(row)
        keys = dict(row.keys if button is None else (*row.keys, *buttons(row)[button].keys))
        presses = key == "enter" or (key == " " and button is not None)
        return keys.get(key) or (self.action if presses else None)

    def click(self, spot: Spot) -> Action | None:
        row = self.row(spot.row)
        self.go_to(*spot)
        return row.action if spot.button is None else buttons(row)[spot.button].action

    @property
    def on_buttons(self) -> bool:
        return (cursor := self.cursor) is not None and bool(buttons(self.row(cursor)))

    def move(self, key: str) -> None:
        """Moves the cursor or the window as an arrow, Home, End or a page key does."""
        cursor = self.cursor
        row = Row() if cursor is None else self.row(cursor)
        button = self._chosen(row)
        if key in ("up", "down"):
            self._step(1 if key == "down" else -1)
        elif key in ("left", "right") and cursor is not None and buttons(row):
            choices: list[int | None] = [None] if row.action else []
            choices += range(len(buttons(row)))
            at = choices.index(button) + (1 if key == "right" else -1)
            self.go_to(cursor, choices[at % len(choices)])
        elif key in ("pageup", "pagedown"):
            self.scroll(max(self.height - 1, 1) * (1 if key == "pagedown" else -1))
        elif key == "home":
            self._top = (0, 0)
            self._cursor = None
            self._following = False
        elif key == "end":
            self._top = self._last_top()
            self._cursor = len(self.rows)
            self._following = self._from_end

    def draw(self, focused: bool = False) -> dict[Place, Line]:
        """The lines in sight, from the top."""
        self._settle()
        cursor = self.cursor if focused else None
        places = islice(self._onward(self._top), self.height)
        return {place: self._line(place, is_current=place[0] == cursor) for place in places}

    def _line(self, place: Place, is_current: bool) -> Line:
        index, line_number = place
        row = self.row(index)
        base = "row" if is_current else ""
        chosen = self._chosen(row) if is_current else None
        whole = Spot(index) if is_stop(row) else None
        if is_current:
            mark = "▌"
        elif row.changed and line_number == 0:
            mark = "›"
        else:
            mark = " "
        line = [Piece(mark, f"{base} accent", whole)]
        for text, style, button in self._lines(index)[line_number]:
            if button is not None and button == chosen:
                style = "chosen chosen-edge" if style.endswith("-edge") else "chosen"
            line.append(Piece(text, f"{base} {style}", whole if button is None else Spot(index, button)))
        return fitted(line, self.width + 1, base, whole)

    def _chosen(self, row: Row) -> int | None:
        """Returns the button that Enter would press if the cursor were on this row, or None for the row."""
        count = len(buttons(row))
        if not count or (self._button is None and row.action):
            return None
        return min(self._button or 0, count - 1)

    def _step(self, way: int) -> None:
        """Moves to the next stop if it is in sight or just beyond, or else scrolls a little toward it."""
        ahead = min(self._moved(self._top, way * min(3, self.height)), self._last_top())
        reach = sorted({*self._in_sight(self._top), *self._in_sight(ahead)}, reverse=way < 0)
        if self._cursor is not None:
            reach = [index for index in reach if (index - self._cursor) * way > 0]
        stop = next((index for index in reach if is_stop(self.row(index))), None)
        if stop is None:
            self.scroll(way * min(3, self.height))
        else:
            left = self.row(stop if self._cursor is None else self._cursor)
            reached = self.row(stop)
            keeps = not reached.action and _in_a_grid(left, reached, self._button or 0)
            self.go_to(stop, self._button if keeps else None)

    def _keep_cursor_in_sight(self) -> None:
        seen = self._in_sight(self._top)
        if self._cursor not in seen:
            order = reversed(seen) if self._following or (self._cursor or 0) > self._top[0] else seen
            self._cursor = next((index for index in order if is_stop(self.row(index))), None)
            self._button = None

    def _settle(self) -> None:
        """Brings the window back over the rows, after they or its size have changed."""
        if self._following:
            self._top = self._last_top()
        elif self._revealing and self._cursor is not None and self._cursor < len(self.rows):
            self._reveal(self._cursor)
        self._revealing = False
        if self._top > (0, 0):
            index, line = min(self._top, self._last_top())
            last_line = len(self._lines(index)) - 1 if self.rows else 0
            self._top = index, min(line, last_line)

    def _reveal(self, cursor: int) -> None:
        """Scrolls as little as shows this row. If it is too tall, its chosen button is what shows."""
        lines = self._lines(cursor)
        chosen = self._chosen(self.row(cursor))
        at = 0 if chosen is None else next(n for n, runs in enumerate(lines) if _holds(runs, chosen))
        first = max(at - self.height + 1, 0)
        last = min(first + self.height, len(lines)) - 1
        lowest = self._moved((cursor, last), 1 - self.height)
        self._top = min(max(self._top, lowest), (cursor, first))


def _holds(runs: list[Run], button: int) -> bool:
    return any(run.button == button for run in runs)
