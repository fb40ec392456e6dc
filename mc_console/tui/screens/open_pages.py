"""The pages that are open, one upon another, in the panes' place."""

from dataclasses import replace
from typing import NamedTuple

from mc_console.display.in_view import InView
from mc_console.table import Table
from mc_console.tui.widgets.pane_state import PaneState
from mc_console.view.common.context import Pane, View
from mc_console.view.common.rows import Go
from mc_rules.core.refusals import Refusal

_FAMILIES = {
    "start": "session",
    "end": "session",
    "loose-ends": "session",
    "review": "session",
    "time-passes": "session",
    "next-time": "session",
    "threat": "story",
}


def _family(go: Go) -> str:
    """Pages of one family take each other's place, and never pile up."""
    return _FAMILIES.get(go.page, go.page)


class _Open(NamedTuple):
    go: Go
    state: PaneState


def _gives_way(old: _Open, go: Go, pane: Pane) -> bool:
    """A page takes the place of its like.

    Closing a wizard must not uncover a finished one, nor a search that would take the next line's keys.
    """
    if _family(old.go) == _family(go):
        return True
    return bool(pane.steps) and (bool(old.state.pane.steps) or old.go.page == "find")


class OpenPages:
    def __init__(self, table: Table, view: View) -> None:
        self._table, self._view = table, view
        self._open: list[_Open] = []
        self._outdated = False

    @property
    def top(self) -> PaneState | None:
        """A page whose subject has gone closes by itself."""
        while self._outdated and self._open:
            self._outdated = False
            go, state = self._open[-1]
            if pane := self._page(go):
                state.pane = pane
                state.outdate()
            else:
                self.close()
        return self._open[-1].state if self._open else None

    @property
    def key(self) -> str:
        return self._open[-1].go.page if self._open else ""

    def _page(self, go: Go) -> Pane | None:
        from mc_console.display import pages  # They would slow the launch.

        return pages.page(self._view, go.page, go.about)

    def outdate(self) -> None:
        self._outdated = True

    def open(self, go: Go) -> None:
        pane = self._page(go)
        if pane is None:
            raise Refusal("That is no longer there.")
        step, go = go.step, replace(go, step="")
        same = next((at for at, each in enumerate(self._open) if each.go == go), None)
        if same is None:
            self._open = [each for each in self._open if not _gives_way(each, go, pane)]
            self._open.append(_Open(go, PaneState(self._table, self._view, pane)))
        else:
            del self._open[same + 1 :]
            self._open[same].state.filter("")
        self._changed()
        if step:
            self._open[-1].state.open_step(step)

    def close(self, every: bool = False) -> None:
        del self._open[0 if every else -1 :]
        self._changed()

    def _changed(self) -> None:
        self._outdated = True
        self._table.attached(InView).page = self._open[-1].go if self._open else None
