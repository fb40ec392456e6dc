"""Textual's text area, for notes and scripts, with a way out to the MC's own editor."""

from textual import events
from textual.message import Message
from textual.widgets import TextArea

from mc_console.tui import editor
from mc_rules.core import limits
from mc_rules.core.text_files import decode
from mc_rules.core.words import clean_lines


class LongText(TextArea):
    class Submitted(Message):
        """Enter was pressed. Ctrl+J makes a new line, since most terminals cannot send Shift+Enter."""

    def __init__(self, text: str, *, numbered: bool = False, is_a_document: bool = False) -> None:
        """In a document, Enter makes a new line and submits nothing."""
        super().__init__(clean_lines(text), show_line_numbers=numbered, highlight_cursor_line=False)
        self.cursor_blink = False
        self._is_a_document = is_a_document

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter" and not self._is_a_document:
            self.post_message(self.Submitted())
        elif event.key in ("enter", "ctrl+j", "shift+enter"):
            self.paste("\n")
        else:
            return
        event.prevent_default().stop()

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default().stop()
        self.paste(event.text)

    def paste(self, text: str) -> None:
        self.replace(clean_lines(text), *self.selection, maintain_selection_offset=False)

    def undo(self) -> None:
        if self.history.undo_stack:
            self._park_cursor()
            super().undo()

    def redo(self) -> None:
        if self.history.redo_stack:
            self._park_cursor()
            super().redo()

    def _park_cursor(self) -> None:
        """Moves the cursor to the one place that every text has.

        Undo and redo resize the text before they put the cursor back. If the scrollbar comes or goes just
        then, Textual looks for the cursor on a line that may be gone, and raises.
        """
        self.move_cursor((0, 0))

    def edit_outside(self) -> None:
        """Opens the text in $VISUAL or $EDITOR, and takes back what is saved there. Undo restores it."""
        edited = editor.edit(self.app, self.text)
        if edited is not None:
            text = decode(edited, "The edited text", limits.SCRIPT_BYTES)
            self.select_all()
            self.paste(text.rstrip())
