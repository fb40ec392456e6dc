"""A pane or a page in its frame, with its filter or its wizard's steps."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.geometry import Region

from mc_console.table import Table
from mc_console.tui.board import MARGINS, Board, drawn
from mc_console.tui.canvas import Picture
from mc_console.tui.editor import Editor, is_character
from mc_console.tui.ink import Click, Line, Piece, chip, framed, printable, width_of
from mc_console.tui.mishaps import explained
from mc_console.tui.wrapping import buttons
from mc_console.view.common.context import Pane, Step, View
from mc_console.view.common.rows import Action, Do, Lazy, Row, Span, row

EDGES = 2
_SOUGHT = 100
_TURNS = {"]": 1, "pagedown": 1, "[": -1, "pageup": -1}


def more_marks(board: Board) -> tuple[Line, Line]:
    above, below = board.more
    up = Piece("▲ more", "dim", partial(board.scroll, -board.height))
    down = Piece("▼ more", "dim", partial(board.scroll, board.height))
    return [up] if above else [], [down] if below else []


class Panel:
    def __init__(
        self, table: Table, pane: Pane, act: Callable[[Action], object], close: Click | None = None
    ) -> None:
        self.table, self.pane, self._act, self._close = table, pane, act, close
        self.board = Board(act, pane.from_end)
        self.filter = Editor()
        self.brief = False
        self._step = self._step_named(table.recall(pane.bookmark)) if pane.bookmark else 0
        self._loaded: View | None = None
        self._drawn: tuple[object, list[Line]] | None = None

    @property
    def step(self) -> Step | None:
        return self.pane.steps[self._at] if self.pane.steps else None

    @property
    def _at(self) -> int:
        return min(self._step, len(self.pane.steps) - 1)

    def _step_named(self, name: str) -> int:
        return next((at for at, step in enumerate(self.pane.steps) if step.name.lower() == name.lower()), 0)

    def open_step(self, name: str) -> None:
        self._step = self._step_named(name)
        self.board.rewind()
        self.outdate()
        if self.pane.bookmark:
            self.table.remember(self.pane.bookmark, name)

    def outdate(self) -> None:
        self._loaded = self._drawn = None

    def touch(self) -> None:
        """Its cursor or window may move, so it must be drawn again."""
        self._drawn = None

    def load(self, width: int) -> View:
        view = View(self.table, width - EDGES - MARGINS, self.filter.text.strip(), self.brief)
        if view != self._loaded:
            self._loaded = view
            self.board.show(self._rows(view))
            self.board.resize(view.width, self.board.height)
        return view

    def _rows(self, view: View) -> Sequence[Row]:
        """An error takes the place of the row that met it, or failing that of them all."""

        def guarded(index: int) -> Row:
            try:
                return rows[index]
            except Exception as error:
                return self._apology(error)

        try:
            rows = (self.step or self.pane).rows(view)
        except Exception as error:
            return [self._apology(error)]
        return Lazy(len(rows), guarded)

    def _apology(self, error: Exception) -> Row:
        return row(Span(explained(error, self.table.folder), "bad"))

    def wanted(self, width: int, most: int) -> int:
        self.load(width)
        return self.board.wanted(most) + EDGES

    def seek(self, entry: int) -> bool:
        """Puts the cursor where an open roll is settled or picked for, if that is near the top."""
        self.load(self.board.width + EDGES + MARGINS)
        for index in range(min(len(self.board.rows), _SOUGHT)):
            found = self.board.row(index)
            settles = [at for at, button in enumerate(buttons(found)) if _ends(button.action, f"ok {entry}")]
            if settles or any(_ends(action, f"for={entry}") for _, action in found.keys):
                self.board.go_to(index, settles[0] if settles and "1" not in dict(found.keys) else 0)
                return True
        return False

    def seek_key(self, key: str) -> None:
        """Puts the cursor on the first row that takes this key, if that is near the top."""
        self.load(self.board.width + EDGES + MARGINS)
        near = range(min(len(self.board.rows), _SOUGHT))
        if (found := next((at for at in near if key in dict(self.board.row(at).keys)), None)) is not None:
            self.board.go_to(found)

    def press(self, key: str) -> bool:
        self.touch()
        if self.pane.steps and key in _TURNS:
            self._turn(_TURNS[key])
            return True
        if self.pane.filters and self._filtered(key):
            return True
        return self.board.press(key)

    def _filtered(self, key: str) -> bool:
        before = self.filter.text
        if key == "escape" and before:
            self.filter.set("")
        elif not (is_character(key) or key in ("backspace", "ctrl+w", "ctrl+u")):
            return False
        elif before or key != " ":
            self.filter.press(key)
        if self.filter.text != before:
            self.board.rewind()
        return True

    def _turn(self, way: int) -> None:
        if 0 <= self._at + way < len(self.pane.steps):
            self.open_step(self.pane.steps[self._at + way].name)

    def _wheel(self, lines: int) -> None:
        self.touch()
        self.board.scroll(lines)

    def picture(self, region: Region, focused: bool, focus: Click | None = None) -> Picture:
        def touched() -> None:
            self.touch()
            if focus:
                focus()

        if self._drawn is None or self._drawn[0] != (region.size, focused):
            try:
                lines = self._draw(region.width, region.height, focused)
            except Exception as error:
                apology = drawn([self._apology(error)], region.width - EDGES, region.height, self._act)
                lines = framed(apology, region.width, region.height, "Error", focused)
            self._drawn = (region.size, focused), lines
        return Picture(region, self._drawn[1], touched, self._wheel)

    def _draw(self, width: int, height: int, focused: bool) -> list[Line]:
        view = self.load(width)
        tabs = self._tabs(view) if self.pane.steps else []
        self.board.resize(view.width, height - EDGES - len(tabs))
        body = [*tabs, *self.board.draw(focused)]
        above, below = more_marks(self.board)
        top = _apart(
            self._filter_mark(focused), above, chip("Esc closes", self._close) if self._close else []
        )
        return framed(body, width, height, self.pane.title(view), focused, top, _apart(below, *self._turns()))

    def _filter_mark(self, focused: bool) -> Line:
        if self.filter.text:
            caret = Piece(" " if focused else "", "caret")
            return [Piece("find: ", "dim"), Piece(self.filter.text[-24:], "bold accent"), caret]
        return [Piece("type to find", "dim")] if focused and self.pane.filters else []

    def _turns(self) -> list[Line]:
        if not self.pane.steps:
            return []
        back = chip("‹ PgUp Back", partial(self._turn, -1)) if self._at else []
        last = self._at == len(self.pane.steps) - 1
        return [back, [] if last else chip("Next PgDn ›", partial(self._turn, 1))]

    def _tabs(self, view: View) -> list[Line]:
        lines: list[Line] = [[Piece(" ")]]
        for at, step in enumerate(self.pane.steps):
            done = step.done(view)
            label, click = ("✓ " if done else "") + printable(step.name), partial(self.open_step, step.name)
            other = [Piece(f" {label} ", "good" if done else "dim", click)]
            tab = chip(label, click, "chosen") if at == self._at else other
            if width_of([*lines[-1], *tab]) > view.width + MARGINS:
                lines.append([Piece(" ")])
            lines[-1] += tab
        return [*lines, [Piece(" " + "─" * view.width, "edge")]]


def _ends(action: Action, ending: str) -> bool:
    return isinstance(action, Do) and action.line.endswith(ending)


def _apart(*marks: Line) -> Line:
    return [piece for mark in marks if mark for piece in (Piece(" "), *mark)][1:]
