"""A dialog that asks for one line of text."""

from collections.abc import Callable
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.widgets import Input

from mc_console.table import faults
from mc_console.tui.dialogs.dialog import Dialog
from mc_console.tui.widgets.feedback import complaint
from mc_console.tui.widgets.rows_view import RowsView
from mc_console.tui.widgets.text_input import TextInput
from mc_console.view.common.rows import hint, row


class QuestionDialog(Dialog):
    def __init__(self, title: str, question: str, folder: Path, answer: Callable[[str], object]) -> None:
        """Asks `question`, and calls `answer` with the text.

        If that raises, the dialog stays open and says why.
        """
        super().__init__(title, self.dismiss, enter="Enter")
        self._question = question
        self._folder = folder
        self._answer = answer
        self._input = TextInput()
        self._note = RowsView([hint(f"Campaigns are kept in {folder}")])

    def compose_body(self) -> ComposeResult:
        yield from (RowsView([row(self._question)]), self._input, self._note)

    @on(Input.Submitted)
    def action_submit(self) -> None:
        try:
            if text := self._input.value.strip():
                self._answer(text)
        except Exception as error:
            self._note.show(complaint(faults.message_for(error, self._folder)))
