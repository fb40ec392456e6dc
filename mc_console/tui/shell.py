"""What the MC's program and the players' have in common: themes, and keys taken strictly in order."""

from functools import partial

from textual import events
from textual.app import App
from textual.screen import Screen

from mc_console.tui import themes
from mc_console.tui.stage import Scene, Stage


class Shell(App[None]):
    TITLE = "mc-console"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, poll_seconds: float) -> None:
        super().__init__()
        self._poll_seconds = poll_seconds
        for theme in themes.THEMES.values():
            self.register_theme(theme)
        self.theme = themes.DARK.name

    def open_with(self, scene: Scene) -> None:
        self.stage = Stage(scene, self._poll_seconds)

    def get_default_screen(self) -> Screen[None]:
        return self.stage

    async def on_event(self, event: events.Event) -> None:
        """Each widget has its own queue, so a burst of keys sent there can overtake a change of focus."""
        if isinstance(event, events.Key) and self.screen is self.stage:
            self.press(event.character if event.is_printable and event.character else event.key)
        elif isinstance(event, events.Paste) and self.screen is self.stage:
            self.stage.attempt(partial(self.stage.scene.paste, event.text))
        else:
            await super().on_event(event)

    def press(self, key: str) -> None:
        """`key` is the character that it types, or else its name."""
        if key == "ctrl+q":
            self.exit()
        elif key == "ctrl+t":
            self.stage.attempt(self.switch_theme)
        else:
            self.stage.press("escape" if key == "ctrl+c" else key)

    def switch_theme(self) -> None:
        self.theme = (themes.LIGHT if self.current_theme.dark else themes.DARK).name

    def use_theme(self, name: str) -> None:
        if name in themes.THEMES:
            self.theme = name
