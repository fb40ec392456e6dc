"""Lays any number of rows out as lines of some width. A row is made and wrapped only when it is wanted."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from mc_console.tui.drawing.wrapping import Run, lay
from mc_console.view.common.rows import Row

_REMEMBERED = 400

Place = tuple[int, int]
"""A row, and one of its lines."""


class LaidRows:
    def __init__(self) -> None:
        self.rows: Sequence[Row] = ()
        self.width, self.height = 78, 1
        self._fetched: dict[int, Row] = {}
        self._laid: dict[int, tuple[Row, list[list[Run]]]] = {}

    def show(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self._fetched = {}
        if len(self._laid) > _REMEMBERED:
            self._laid = {}

    def resize(self, width: int, height: int) -> None:
        if width != self.width:
            self._laid = {}
        self.width, self.height = width, max(height, 1)

    def row(self, index: int) -> Row:
        if index not in self._fetched:
            self._fetched[index] = self.rows[index]
        return self._fetched[index]

    @property
    def made(self) -> Iterable[Row]:
        """The rows that have been asked for since they were shown."""
        return self._fetched.values()

    def wanted(self, most: int) -> int:
        """Returns how many lines the rows would fill, up to `most`."""
        if len(self.rows) >= most:
            return most
        return len(list(islice(self._onward((0, 0)), most)))

    def texts(self, first: Place, last: Place) -> Iterator[tuple[Place, str]]:
        """The plain text of the lines from `first` to `last`, in sight or not."""
        for place in self._onward(first):
            if place > last:
                return
            yield place, "".join(run.text for run in self._lines(place[0])[place[1]])

    def _lines(self, index: int) -> list[list[Run]]:
        """Returns a row's lines. It is wrapped again only if it differs from the last row in its place."""
        row = self.row(index)
        laid_row, lines = self._laid.get(index, (None, []))
        if laid_row is not row:
            if laid_row != row:
                lines = lay(row, self.width)
            self._laid[index] = row, lines
        return lines

    def _onward(self, start: Place) -> Iterator[Place]:
        """Yields the place of each line from `start` on."""
        first_row, first_line = start
        for index in range(first_row, len(self.rows)):
            for line in range(first_line, len(self._lines(index))):
                yield index, line
            first_line = 0

    def _in_sight(self, top: Place) -> range:
        """Returns the rows that show, in whole or in part, when the line at `top` is the first."""
        index, lines_above = top
        room = self.height + lines_above
        while room > 0 and index < len(self.rows):
            room -= len(self._lines(index))
            index += 1
        return range(top[0], index)

    def _moved(self, start: Place, lines: int) -> Place:
        """Returns the place that is so many lines after `start`, or before it, stopping at either end."""
        if lines >= 0:
            return max(islice(self._onward(start), lines + 1), default=start)
        index, line = start
        line += lines
        while line < 0 and index > 0:
            index -= 1
            line += len(self._lines(index))
        return index, max(line, 0)

    def _last_top(self) -> Place:
        """Returns the first line in sight when the rows are scrolled to their end."""
        return self._moved((len(self.rows), 0), -self.height)
