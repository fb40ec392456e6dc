"""What every dialog has in common: a framed box over the screen, which Escape or a click outside closes."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.content import Content
from textual.screen import ModalScreen

from mc_console.tui.drawing.frame_labels import frame_labels
from mc_console.tui.drawing.pieces import printable
from mc_console.tui.widgets.long_text import LongText
from mc_console.tui.widgets.text_input import TextInput

WIDEST = 92
STYLES = Path(__file__).with_name("dialogs.tcss")


class Dialog(ModalScreen[None]):
    CSS_PATH = STYLES
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", show=False)]

    def __init__(self, title: str, close: Callable[[], object], keys: str = "", enter: str = "") -> None:
        """`keys` is a reminder for the frame, and `enter` labels a button there for `action_submit`."""
        super().__init__()
        self._close = close
        self.box = VerticalGroup(id="dialog")
        self.box.border_title = Content(printable(title))
        labels = {keys: ""}
        if enter:
            labels[f"[{enter}]"] = "submit"
        self.label_frame(labels)

    def label_frame(self, actions: Mapping[str, str]) -> None:
        """Puts the dialog's `actions` in its frame by their labels, and then the way out."""
        every = {**actions, "[Esc closes]": "close"}
        self.box.border_subtitle = frame_labels(
            {label: f"screen.{action}" if action else "" for label, action in every.items() if label}
        )

    def compose(self) -> ComposeResult:
        with self.box:
            yield from self.compose_body()

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def on_resize(self) -> None:
        """Hangs the box from a fixed height, so that it does not jump as it grows."""
        self.box.styles.margin = (self._top, 0)
        self.fit()

    @property
    def _top(self) -> int:
        return max((self.app.size.height - 20) // 4, 1)

    @property
    def room(self) -> int:
        """How many lines there can be inside the frame."""
        return self.app.size.height - 2 * self._top - 2

    def fit(self) -> None:
        """Shares `room` among its parts."""

    def keep_draft(self) -> None:
        """Remembers what has been typed, in a dialog that looks after that itself."""

    def complain(self, message: str) -> None:
        """Says what went wrong, in a dialog that has room for it."""
        self.notify(message, severity="error", markup=False)

    def undo(self) -> None:
        if isinstance(self.focused, TextInput | LongText):
            self.focused.undo()

    def redo(self) -> None:
        if isinstance(self.focused, TextInput | LongText):
            self.focused.redo()

    def edit_outside(self) -> None:
        """Opens the MC's own editor, if the focus is in a long text."""
        if isinstance(self.focused, LongText):
            self.focused.edit_outside()

    def action_close(self) -> None:
        if self.is_active:
            self._close()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self and not self.selections:
            self.action_close()
