"""The frame beside a list that tells more of the row under its cursor."""

from dataclasses import replace

from mc_console.tui.widgets.pane_state import PaneState
from mc_console.tui.widgets.pane_view import PaneView
from mc_console.view.common.rows import BLANK, Row, hint


class DetailView(PaneView, can_focus=False):
    """The keys stay with the list, where Enter opens the same things in full."""

    _about: Row | None = None

    def follow(self, source: PaneState) -> None:
        """On a line of buttons, which has no detail, it keeps to the row before."""
        cursor = source.window.cursor
        near = () if cursor is None else map(source.window.row, range(cursor, max(cursor - 2, -1), -1))
        about = next((each for each in near if each.detail), BLANK)
        if about is self._about:
            return
        if self._about is None or about.action != self._about.action:
            self.window.rewind()
        self._about, title = about, source.pane.detail_title
        rows = about.detail or (lambda view: [hint("Move the cursor to a line to see more of it here.")])
        self.state.pane = replace(self.state.pane, title=lambda view: title, rows=rows)
        self.state.outdate()
