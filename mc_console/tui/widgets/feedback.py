"""What shows beneath the command line: the preview of what is typed, or the reply to what was played."""

import asyncio
from collections.abc import Callable, Sequence

from textual.message_pump import MessagePump

from mc_console.display.feedback import preview_rows
from mc_console.line.completion import complete
from mc_console.table import Preview, Table, faults
from mc_console.tui.drawing.window import MARGINS
from mc_console.tui.widgets.rows_view import RowsView
from mc_console.view.common.context import View
from mc_console.view.common.rows import Action, Button, Row, Span, row

_BETWEEN_PREVIEWS = 0.01
"""In seconds."""
_LEFT_FOR_THE_REST = 9
"""The lines that a table leaves for the top line, one pane, the command line and the footer."""
_TALL = 3
"""A reply of this many rows, such as any table, is in the way of a page or the log."""


def complaint(message: str) -> list[Row]:
    return [row(Span(f"✗ {message}", "bad"), hang=2)]


class Feedback(RowsView):
    def __init__(self, table: Table) -> None:
        super().__init__(id="feedback")
        self._table = table
        self.offered: Action | None = None
        """What the reply that is showing offers to do next."""
        self.is_in_a_dialog = False
        """Whether a dialog lists the line's readings, which the preview would only repeat."""
        self._said: Sequence[Row] = ()
        self._said_briefly: Sequence[Row] = ()
        self._said_over = ""
        self._previewed: tuple[str, Preview, Sequence[Row]] | None = None

    @property
    def view(self) -> View:
        return View(self._table, self.app.size.width - 2 - MARGINS)

    @property
    def most(self) -> int:
        """How many lines a table may have."""
        return self.app.size.height - _LEFT_FOR_THE_REST

    def make_way(self) -> None:
        """Puts a tall reply away. The log has all that it said."""
        if len(self._said) >= _TALL:
            self._said = ()

    def say(self, line: str, rows: Sequence[Row], briefly: Sequence[Row] = ()) -> None:
        """Shows these rows for as long as the command line holds `line`."""
        self._said, self._said_briefly, self._said_over = rows, briefly, line
        self.offered = None

    def offer(self, button: Button, key: str) -> None:
        """Adds to the reply something that a click, or that key, then does."""
        offer = row(Span(f"{key} ", "accent"), button)
        self._said, self._said_briefly = [*self._said, offer], ()
        self.offered = button.action

    def complaint(self, error: Exception) -> list[Row]:
        return complaint(faults.message_for(error, self._table.folder))

    def outdate(self) -> None:
        self._previewed = None

    def _preview(self, line: str) -> tuple[Preview, Sequence[Row]]:
        if self._previewed is None or self._previewed[0] != line or self._previewed[1].unfinished:
            table, preview = self._table, self._table.preview(line)
            try:
                completion = complete(table.grammar, table.world, line)
                if list(completion.words) == [line[completion.start :]] and not preview.refusal:
                    completion = completion._replace(words=[])  # Tab has nothing to add to that word.
                rows = preview_rows(preview, completion, self.view, self.most, line)
            except Exception as error:
                rows = self.complaint(error)
            self._previewed = line, preview, rows
        return self._previewed[1:]

    @property
    def unfinished(self) -> bool:
        """Whether the preview takes several goes to work out, and wants another."""
        return bool(self._previewed and self._previewed[1].unfinished and not self._said)

    def preview_of(self, line: str) -> Preview:
        return self._preview(line)[0]

    def follow(self, line: str, briefly: bool, is_growing: bool) -> bool:
        """Shows what goes with this line. Says whether that is a reply in its brief form.

        A line that `is_growing` has more characters on their way, and is not previewed until they are in.
        """
        if line != self._said_over:
            self._said, self.offered = (), None
        if self._said and briefly and self._said_briefly:
            self.show(self._said_briefly)
            return True
        if not line.strip():
            self.outdate()
        is_previewed = line.strip() and not is_growing and not self.is_in_a_dialog
        self.show(self._said or (self._preview(line)[1] if is_previewed else ()))
        return False


def preview_again(owner: MessagePump, callback: Callable[[], object]) -> None:
    """Goes on with an unfinished preview after a short pause, in which keys are taken.

    Textual's `set_timer` drops a call that is overdue when its task starts, and the event loop never does.
    """
    asyncio.get_running_loop().call_later(_BETWEEN_PREVIEWS, owner.call_later, callback)
