"""Where the MC is in one pane or page: its cursor, its filter and its wizard's step."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mc_console.table import Table, faults
from mc_console.tui.drawing import changes
from mc_console.tui.drawing.window import RowWindow
from mc_console.tui.drawing.wrapping import buttons
from mc_console.view.common.context import Pane, Step, View
from mc_console.view.common.rows import Action, Do, Lazy, Row, Span, row

_SOUGHT = 100
"""How many rows are looked through for an open roll."""


class PaneState:
    def __init__(self, table: Table, view: View, pane: Pane) -> None:
        self._table = table
        self.view = view
        self.pane = pane
        self.window = RowWindow(pane.from_end)
        self.query = pane.query
        self.title = ""
        self.done: list[bool] = []
        """Whether each step of a wizard is finished."""
        self._step = self._step_named(table.recall(pane.bookmark)) if pane.bookmark else 0
        self._loaded = False
        self._before: changes.BySubject = {}

    @property
    def step(self) -> Step | None:
        return self.pane.steps[self.step_number] if self.pane.steps else None

    @property
    def step_number(self) -> int:
        return min(self._step, len(self.pane.steps) - 1)

    def _step_named(self, name: str) -> int:
        return next((at for at, step in enumerate(self.pane.steps) if step.name.lower() == name.lower()), 0)

    def open_step(self, name: str) -> None:
        self._step = self._step_named(name)
        self.window.rewind()
        self.outdate()
        if self.pane.bookmark:
            self._table.remember(self.pane.bookmark, name)

    def turn(self, way: int) -> None:
        if 0 <= self.step_number + way < len(self.pane.steps):
            self.open_step(self.pane.steps[self.step_number + way].name)

    def filter(self, query: str) -> None:
        if query != self.query:
            self.query = query
            self.window.rewind()
            self.outdate()

    def outdate(self) -> None:
        self._loaded = False

    def mark_changes(self) -> None:
        """Outdates the rows. Whatever differs in the next ones stands out, until this is called again."""
        if self._loaded or not self._before:
            self._before = changes.by_subject(self.window.made)
        self.outdate()

    def load(self, width: int | None = None, brief: bool | None = None) -> None:
        """Makes the rows again, if the campaign or the room for them has changed."""
        width = width or self.view.width
        if brief is None:
            brief = self.view.brief
        if self._loaded and (width, brief) == (self.view.width, self.view.brief):
            return
        if (width, brief) != (self.view.width, self.view.brief):
            self._before = {}  # Rows that were made for other room differ in more than what happened.
        self.view = replace(self.view, width=width, brief=brief, query=self.query.strip())
        self._loaded = True
        self.window.show(self._rows())
        self.window.resize(width, self.window.height)

    def _rows(self) -> Sequence[Row]:
        """Returns the pane's rows. An error takes the place of the row that met it, or else of them all."""

        def guarded(index: int) -> Row:
            try:
                return changes.marked(rows[index], self._before)
            except Exception as error:
                return self._apology(error)

        try:
            self.title = self.pane.title(self.view)
            self.done = [step.done(self.view) for step in self.pane.steps]
            rows = (self.step or self.pane).rows(self.view)
        except Exception as error:
            return [self._apology(error)]
        return Lazy(len(rows), guarded)

    def _apology(self, error: Exception) -> Row:
        return row(Span(faults.message_for(error, self._table.folder), "bad"))

    def _first(self, wanted: Callable[[Row], object]) -> int | None:
        self.load()
        near = range(min(len(self.window.rows), _SOUGHT))
        return next((at for at in near if wanted(self.window.row(at))), None)

    def seek_roll(self, entry: int) -> bool:
        """Puts the cursor where that entry's roll is picked for or settled, and says whether it could."""

        def settling(found: Row) -> list[int]:
            return [at for at, button in enumerate(buttons(found)) if _ends(button.action, f"ok {entry}")]

        index = self._first(
            lambda r: settling(r) or any(_ends(action, f"for={entry}") for _, action in r.keys)
        )
        if index is None:
            return False
        found = self.window.row(index)
        has_picks = "1" in dict(found.keys)
        self.window.go_to(index, 0 if has_picks or not settling(found) else settling(found)[0])
        return True

    def seek_key(self, key: str) -> None:
        """Puts the cursor on the first row that takes this key."""
        if (index := self._first(lambda found: key in dict(found.keys))) is not None:
            self.window.go_to(index)


def _ends(action: Action, ending: str) -> bool:
    return isinstance(action, Do) and action.line.endswith(ending)
