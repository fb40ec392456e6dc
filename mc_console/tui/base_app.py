"""What the MC's program and the players' have in common: styles, ordered input, copying and crashes."""

import sys
from pathlib import Path

from rich.text import Text
from textual import events, work
from textual.binding import Binding
from textual.geometry import Offset
from textual.widgets import Input
from textual.worker import WorkerFailed

from mc_console.table import faults
from mc_console.tui import clipboard, key_settings, keys
from mc_console.tui.drawing.themes import ThemedApp
from mc_console.tui.ordering import InputQueue

_LOOK_SECONDS = 1
_MAY_NOT_BE_COPIED = (
    "Asked the terminal to copy. If nothing pastes, drag with Shift (Mac: fn) held, and use its own Copy."
)


class BaseApp(ThemedApp, inherit_bindings=False):
    TITLE = "mc-console"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False
    ENABLE_SELECT_AUTO_SCROLL = False

    def __init__(self, folder: Path) -> None:
        """`folder` holds the campaigns, the settings file and the error log."""
        super().__init__()
        self.folder = folder
        self.input = InputQueue(self)
        self.animation_level = "none"
        self.keymap, self.key_problems = key_settings.read(folder)

    def on_load(self) -> None:
        if self.keymap:
            self.set_keymap(self.keymap)

    def on_mount(self) -> None:
        if not self.is_headless:
            self.set_interval(_LOOK_SECONDS, self._quit_if_alone)

    def _quit_if_alone(self) -> None:
        """Quits if the terminal has closed with no signal, so that the save does not stay locked."""
        if not sys.stdin.isatty():
            self.exit()

    async def on_event(self, event: events.Event) -> None:
        if not (self.input.holds_back(event) or self.swallows(event)):
            await super().on_event(event)

    def swallows(self, event: events.Event) -> bool:
        """Whether a key or click is to do nothing, now that its turn has come."""
        return False

    def simulate_key(self, key: str) -> None:
        """Presses a key for a click on the footer. It goes before whatever was typed after the click."""
        self.input.add(events.Key(key, None), first=True)

    def post_display_hook(self) -> None:
        self.input.note_frame()

    def get_key_display(self, binding: Binding) -> str:
        return keys.shown(binding.key).replace("Ctrl+", "^")

    @property
    def cursor_position(self) -> Offset:
        """Where an input method opens. Each frame reads it, so it follows a line that moves."""
        return self.focused.cursor_screen_offset if isinstance(self.focused, Input) else self._cursor_position

    @cursor_position.setter
    def cursor_position(self, place: Offset) -> None:
        self._cursor_position = place

    def copy_to_clipboard(self, text: str) -> None:
        """Asks both the terminal and the system to copy. Cutting comes through here too."""
        if text:
            super().copy_to_clipboard(text)
            self._copy_through_system(text)

    @work(thread=True, group="clipboard")
    def _copy_through_system(self, text: str) -> None:
        if clipboard.copy(text):
            self.notify("Copied.", timeout=1.5)
        else:
            self.notify(_MAY_NOT_BE_COPIED)
            self.call_later(self.refresh)  # A program that failed may have printed over the screen.

    def action_copy(self) -> None:
        if text := getattr(self.focused, "selected_text", "") or self.screen.get_selected_text():
            self.copy_to_clipboard(text)
            self.screen.clear_selection()
        else:
            self.notify(
                f"Nothing is selected to copy. {keys.named('quit', self.keymap)} quits.", markup=False
            )

    def _handle_exception(self, error: Exception) -> None:
        """Ends the app after a crash.

        Textual has no public hook, and its report would print the MC's secrets.
        """
        if isinstance(error, WorkerFailed) and isinstance(error.error, Exception):
            error = error.error
        where = faults.record(self.folder, "on the screen", error)
        said = f"The screen met an error ({faults.described(error)}). What was played is saved. {where}"
        self.exit(return_code=1)
        self.panic(Text(said))

    def run_in_terminal(self) -> int:
        """Runs until it quits, and returns the exit status."""
        errors = sys.__stderr__
        if errors is None or not errors.isatty():  # Textual paints on standard error.
            sys.__stderr__ = sys.__stdout__  # type: ignore[misc]
        try:
            self.run()
        finally:
            sys.__stderr__ = errors  # type: ignore[misc]
        return self.return_code or 0
