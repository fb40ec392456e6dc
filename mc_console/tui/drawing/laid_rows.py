"""Any number of rows as lines of some width. Each is asked for and wrapped only when it is wanted."""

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
        self.rows, self._fetched = rows, {}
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
        """How many lines it would fill, up to `most`."""
        return most if len(self.rows) >= most else len(list(islice(self._onward((0, 0)), most)))

    def texts(self, first: Place, last: Place) -> Iterator[tuple[Place, str]]:
        """The plain text of the lines from `first` to `last`, in sight or not."""
        for place in self._onward(first):
            if place > last:
                return
            yield place, "".join(run.text for run in self._lines(place[0])[place[1]])

    def _lines(self, index: int) -> list[list[Run]]:
        row, known = self.row(index), self._laid.get(index)
        if known is None or known[0] is not row:
            self._laid[index] = row, known[1] if known and known[0] == row else lay(row, self.width)
        return self._laid[index][1]

    def _onward(self, start: Place) -> Iterator[Place]:
        for index in range(start[0], len(self.rows)):
            for line in range(start[1] if index == start[0] else 0, len(self._lines(index))):
                yield index, line

    def _in_sight(self, top: Place) -> range:
        index, room = top[0], self.height + top[1]
        while room > 0 and index < len(self.rows):
            room -= len(self._lines(index))
            index += 1
        return range(top[0], index)

    def _moved(self, start: Place, lines: int) -> Place:
        if lines >= 0:
            return max(islice(self._onward(start), lines + 1), default=start)
        index, line = start[0], start[1] + lines
        while line < 0 < index:
            index -= 1
            line += len(self._lines(index))
        return index, max(line, 0)

    def _last_top(self) -> Place:
        return self._moved((len(self.rows), 0), -self.height)
