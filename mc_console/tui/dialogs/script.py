"""Several pasted lines, shown before any of them is played."""

from collections.abc import Callable, Sequence

from textual import on
from textual.app import ComposeResult

from mc_console.display.feedback import preview_rows
from mc_console.line.completion import Completion
from mc_console.table import Reply, Table, faults
from mc_console.tui.dialogs.dialog import Dialog
from mc_console.tui.widgets.feedback import complaint
from mc_console.tui.widgets.long_text import LongText
from mc_console.tui.widgets.rows_view import RowsView
from mc_console.view.common.rows import Row, hint
from mc_rules.core.words import count

_REPORT_LINES = 5


class Script(Dialog):
    def __init__(
        self,
        table: Table,
        text: str,
        finish: Callable[[Reply, int], object],
        close: Callable[[], object],
        note_key: str,
    ) -> None:
        """`finish` gets the last reply, and how many lines were played."""
        super().__init__("Script", close, f"Ctrl+J new line · {note_key} keep as a note", "Enter plays it")
        self._table = table
        self._finish = finish
        self._area = LongText(text, numbered=True)
        self._report = RowsView(id="report")
        self._played = 0
        self._asked_for_dice = ""

    @property
    def text(self) -> str:
        """What has not been played yet."""
        return self._area.text

    def take_text(self) -> str:
        text = self.text
        self._area.clear()
        return text

    def compose_body(self) -> ComposeResult:
        yield from (self._area, self._report)

    def on_mount(self) -> None:
        self._report.show([hint("Nothing is played until you press Enter. Then each line is its own entry.")])
        self.fit()

    def fit(self) -> None:
        self._report.styles.height = _REPORT_LINES
        self._area.styles.height = max(min(self.room - _REPORT_LINES, self._area.document.line_count + 2), 3)

    @on(LongText.Submitted)
    def action_submit(self) -> None:
        """Plays the lines in turn, until one is refused or waits for the table's dice."""
        lines = self.text.split("\n")
        reply = Reply()
        for at, line in enumerate(map(str.strip, lines)):
            if not line or line.startswith("#"):
                continue
            if (preview := self._table.preview(line)).dice and line != self._asked_for_dice:
                self._asked_for_dice = line
                return self._stop([f"{line} ", *lines[at + 1 :]], preview_rows(preview, Completion(0, [])))
            try:
                reply = self._table.enter(line)
            except Exception as error:
                return self._stop(lines[at:], complaint(faults.message_for(error, self._table.folder)))
            self._played = self._played + 1
            self._asked_for_dice = ""
            if reply.switch_to or reply.show == "quit":  # What follows would go to another table, or none.
                lines = lines[at + 1 :]
                break
        else:
            lines = []
        self._area.load_text("\n".join(lines))
        self._finish(reply, self._played)
        return None

    def _stop(self, left: Sequence[str], why: Sequence[Row]) -> None:
        self._area.load_text("\n".join(left))
        self._area.move_cursor((0, len(left[0])))
        played = f"Played {count(self._played, 'line')}. " if self._played else ""
        self._report.show([hint(f"{played}It stopped at the line that is now first. Enter goes on."), *why])

    def complain(self, message: str) -> None:
        self._report.show(complaint(message))
