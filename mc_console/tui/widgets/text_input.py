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
"""The most that it holds. That is past a line's limit, so one too long is refused and not cut short."""


class TextInput(Input):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+backspace,alt+backspace", "delete_left_word", show=False),
        Binding("alt+left", "cursor_left_word", show=False),
        Binding("alt+right", "cursor_right_word", show=False),
    ]

    virtual_size = Reactive(Size(), layout=False)
    """Textual's own would lay out the whole screen at each key, though the input's width is fixed."""

    def __init__(self, value: str = "", placeholder: str = "", *, id: str | None = None) -> None:
        self._earlier: list[str] = []
        self._undone: list[str] = []
        self._growing: bool | None = None
        """Whether the last edit typed a character or deleted some. It is None after anything else."""
        super().__init__(clean(value)[:_MOST], placeholder, id=id, select_on_focus=False)
        self.cursor_blink = False

    def put(self, text: str) -> None:
        """Replaces the text, with the cursor at its end. Undo starts again from here."""
        self._earlier = []
        self._undone = []
        self._growing = None
        self._show(clean(text)[:_MOST])

    def _show(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)

    def replace(self, text: str, start: int, end: int) -> None:
        """Makes any edit. Undo takes back a word, a paste or a run of deletions at a time."""
        growing = bool(text)
        is_pasted = len(text) > 1
        types_over = growing and start != end
        if growing != self._growing or text == " " or is_pasted or types_over:
            self._earlier.append(self.value)
        self._undone = []
        self._growing = None if is_pasted else growing
        room = _MOST - len(self.value) + abs(end - start)
        super().replace(clean(text)[:room], start, end)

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
        """Pastes every line of the text as one. Textual would keep only the first."""
        self.replace(" ".join(text.strip("\r\n").splitlines()), *self.selection)
