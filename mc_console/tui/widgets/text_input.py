"""Textual's one-line input, with undo, and safe from text that could steer the terminal."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.reactive import Reactive
from textual.widgets import Input

from mc_rules.core import limits
from mc_rules.core.words import clean

_MOST = 2 * limits.LINE
"""Past the limit for a line, so that one too long is refused, and never just cut short."""


class TextInput(Input):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+backspace,alt+backspace", "delete_left_word", show=False),
        Binding("alt+left", "cursor_left_word", show=False),
        Binding("alt+right", "cursor_right_word", show=False),
    ]

    virtual_size = Reactive(Size(), layout=False)
    """Its width is fixed, so a keystroke need not lay out the whole screen."""

    def __init__(self, value: str = "", placeholder: str = "", *, id: str | None = None) -> None:
        self._earlier: list[str] = []
        self._undone: list[str] = []
        self._growing: bool | None = None
        super().__init__(clean(value)[:_MOST], placeholder, id=id, select_on_focus=False)
        self.cursor_blink = False

    def put(self, text: str) -> None:
        """Replaces the text, with the cursor at its end. Undo starts again from here."""
        self._earlier, self._undone, self._growing = [], [], None
        self._show(clean(text)[:_MOST])

    def _show(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)

    def replace(self, text: str, start: int, end: int) -> None:
        """Every edit comes through here. Undo takes back a word, a paste or a run of deletions at a time."""
        growing = bool(text)
        if growing != self._growing or text == " " or len(text) > 1 or (growing and start != end):
            self._earlier.append(self.value)
        self._undone, self._growing = [], growing if len(text) <= 1 else None
        super().replace(clean(text)[: _MOST - len(self.value) + abs(end - start)], start, end)

    def undo(self) -> None:
        if self._earlier or self.value:
            self._undone.append(self.value)
            self._growing = None
            self._show(self._earlier.pop() if self._earlier else "")

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        if self._undone:
            self._earlier.append(self.value)
            self._show(self._undone.pop())

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default().stop()
        self.paste(event.text)

    def action_paste(self) -> None:
        self.paste(self.app.clipboard)

    def paste(self, text: str) -> None:
        """Textual would keep only the first line."""
        self.replace(" ".join(text.strip("\r\n").splitlines()), *self.selection)
