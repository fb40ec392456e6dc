"""The frame beside a list that tells more of the row under its cursor."""

from dataclasses import replace

from mc_console.tui.drawing.window import RowWindow
from mc_console.tui.widgets.pane_state import PaneState
from mc_console.tui.widgets.pane_view import PaneView
from mc_console.view.common.rows import BLANK, Row, hint


class DetailView(PaneView, can_focus=False):
    """Shows a row's detail. It takes no keys, since Enter in the list opens the same things in full."""

    _about: Row | None = None

    def follow(self, source: PaneState) -> None:
        """Shows the detail of the row under a list's cursor.

        A line of buttons has none, so the row before serves.
        """
        about = _row_with_detail(source.window)
        if about is self._about:
            return
        if self._about is None or about.action != self._about.action:
            self.window.rewind()
        self._about = about
        title = source.pane.detail_title
        rows = about.detail or (lambda view: [hint("Move the cursor to a line to see more of it here.")])
        self.state.pane = replace(self.state.pane, title=lambda view: title, rows=rows)
        self.state.outdate()


def _row_with_detail(window: RowWindow) -> Row:
    cursor = window.cursor
    if cursor is not None:
        for index in (cursor, cursor - 1):
            if index >= 0 and window.row(index).detail:
                return window.row(index)
    return BLANK
