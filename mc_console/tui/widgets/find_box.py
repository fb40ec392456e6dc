"""The box in a pane's frame where its filter is typed."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from mc_console.tui.widgets.pane_view import PaneView
from mc_console.tui.widgets.text_input import TextInput


class FindBox(TextInput):
    """The one box that serves whichever pane is being filtered.

    Keys that move a cursor go on to that pane.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            Binding(key, f"in_pane('{key}')", show=False)
            for key in ("enter", "up", "down", "pageup", "pagedown")
        ),
        *(Binding(key, f"sideways('{key}')", show=False) for key in ("left", "right")),
    ]

    def __init__(self, pane: PaneView) -> None:
        super().__init__(id="find")
        self.pane = pane

    def action_in_pane(self, key: str) -> None:
        self.pane.press(key)

    def action_sideways(self, key: str) -> None:
        if self.pane.window.on_buttons and self.cursor_at_end:
            self.pane.press(key)
        elif key == "left":
            self.action_cursor_left()
        else:
            self.action_cursor_right()
