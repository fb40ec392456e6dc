"""A whole front as Markdown. Nothing changes until it is saved, and an edit that is left is kept."""

from collections.abc import Callable
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.timer import Timer
from textual.widgets import TextArea

from mc_console.commands import front_editing
from mc_console.table import Reply, Table, faults
from mc_console.tui.dialogs.dialog import Dialog
from mc_console.tui.widgets.feedback import complaint
from mc_console.tui.widgets.long_text import LongText
from mc_console.tui.widgets.rows_view import RowsView
from mc_console.view.common.rows import Span, hint, row
from mc_rules.core.story import Front

_REPORT_LINES = 3
_PAUSE = 0.5
"""The seconds without typing after which the draft is kept, and what it would change is worked out."""
_HOW = "Change, add or delete anything. A heading under Threats adds one, and [x] fills a clock's segment."


class FrontEditor(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+s", "submit", show=False)]

    def __init__(
        self,
        table: Table,
        front: Front,
        finish: Callable[[Reply], object],
        close: Callable[[], object],
        edit_key: str,
    ) -> None:
        """`finish` gets the reply once the text is saved. `edit_key` is the key that opens $EDITOR."""
        super().__init__(f"{front.name} as Markdown", close)
        self.label_frame({f"{edit_key} editor": "", "[start afresh]": "afresh", "[Ctrl+S saves]": "submit"})
        self._table, self._front, self._finish = table, front, finish
        draft = front_editing.draft_of(table, front)
        self._start = draft.start
        self._area = LongText(draft.text, is_a_document=True)
        self._report = RowsView(id="report")
        self._waiting: Timer | None = None
        self._is_saved = False

    @property
    def _draft(self) -> front_editing.Draft:
        return front_editing.Draft(start=self._start, text=self._area.text)

    def compose_body(self) -> ComposeResult:
        yield from (self._area, self._report)

    def on_mount(self) -> None:
        self.fit()
        self._foresee()

    def fit(self) -> None:
        self._report.styles.height = _REPORT_LINES
        self._area.styles.height = max(self.room - _REPORT_LINES, 3)

    def keep_draft(self) -> None:
        if not self._is_saved:
            front_editing.keep(self._table, self._front, self._draft)

    @on(TextArea.Changed)
    def _typed(self) -> None:
        if self._waiting:
            self._waiting.stop()
        self._waiting = self.set_timer(_PAUSE, self._foresee)

    def _foresee(self) -> None:
        if self._is_saved or self._area.text == self._start.text:
            self._report.show([hint(_HOW)])
            return
        try:
            events = front_editing.foreseen(self._table, self._draft).events
        except Exception as error:
            self.complain(faults.message_for(error, self._table.folder))
            return
        said = " · ".join(event.text for event in events if event.private) or "Nothing is changed yet."
        told = [Span(f"Players see: {event.text}. ", "warn") for event in events if not event.private]
        self._report.show([row(Span("Not yet saved. ", "accent"), *told, said)])

    def action_afresh(self) -> None:
        """Shows the front as it stands now. Undo brings the edited text back."""
        draft = front_editing.fresh(self._table, self._front)
        self._start = draft.start
        self._area.select_all()
        self._area.paste(draft.text)

    def action_submit(self) -> None:
        try:
            reply = front_editing.save(self._table, self._front, self._draft)
        except Exception as error:
            self.complain(faults.message_for(error, self._table.folder))
            return
        self._is_saved = True
        self._finish(reply)

    def complain(self, message: str) -> None:
        self._report.show(complaint(message))
