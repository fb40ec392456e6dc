"""The yardstick: a Textual app with one line to type in and one label to change."""

from textual.app import App, ComposeResult
from textual.widgets import Input, Static


class Yardstick(App[None]):
    def compose(self) -> ComposeResult:
        self.label, self.line = Static("Party"), Input()
        self.line.cursor_blink = False
        yield from (self.label, self.line)

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        self.label.update(submitted.value)
        self.line.clear()


if __name__ == "__main__":
    Yardstick().run()
