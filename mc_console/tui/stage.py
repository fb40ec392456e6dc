"""The Textual screen. It shows one scene at a time, and hands it every key in the order typed."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from pathlib import Path

from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import Screen

from mc_console.tui.board import drawn
from mc_console.tui.canvas import Canvas, Picture
from mc_console.tui.mishaps import explained
from mc_console.view.common.rows import row


class Scene(ABC):
    """What fills the terminal: the welcome, the table or the players' screen."""

    folder: Path
    """Where an unexpected error is written down."""

    @abstractmethod
    def draw(self, size: Size) -> Mapping[str, Picture]:
        """Pictures by name. Only the dialog may overlap another."""

    @abstractmethod
    def press(self, key: str) -> None: ...

    @abstractmethod
    def complain(self, message: str) -> None: ...

    def fail(self, error: Exception) -> None:
        self.complain(explained(error, self.folder))

    def paste(self, text: str) -> None:
        for character in text.strip():
            self.press(character)

    def poll(self) -> bool:
        """Called now and then. True if there is something new to draw."""
        return False

    @property
    def typing(self) -> bool:
        """Whether the next key can be taken without knowing what is on the screen."""
        return False


class Stage(Screen[None]):
    AUTO_FOCUS = None
    DEFAULT_CSS = "Stage { overflow: hidden; }"

    def __init__(self, scene: Scene, poll_seconds: float) -> None:
        super().__init__()
        self.scene, self._poll_seconds = scene, poll_seconds
        self.canvas = Canvas()
        self._drawn = True

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        self._drawn = False
        self._draw()
        self.set_interval(self._poll_seconds, self.poll)

    def on_resize(self) -> None:
        self.redraw()

    def on_canvas_used(self, message: Canvas.Used) -> None:
        for call in message.calls:
            self.attempt(call)

    def press(self, key: str) -> None:
        if not self.scene.typing:
            self._draw()
        self.attempt(lambda: self.scene.press(key))

    def attempt(self, call: Callable[[], object]) -> None:
        try:
            call()
        except Exception as error:
            self.scene.fail(error)
        self.redraw()

    def redraw(self) -> None:
        """Soon, and once for a whole burst of keys."""
        if self._drawn:
            self._drawn = False
            self.call_later(self._draw)

    def poll(self) -> None:
        try:
            if self.scene.poll():
                self.redraw()
        except Exception as error:
            self.scene.fail(error)
            self.redraw()

    def _draw(self) -> None:
        if self._drawn:
            return
        self._drawn = True
        try:
            pictures = self.scene.draw(self.app.size)
        except Exception as error:
            said = [
                row(explained(error, self.scene.folder)),
                row("Ctrl+Z undoes the last line. Ctrl+Q quits."),
            ]
            size = self.app.size
            pictures = {
                "page": Picture(size.region, drawn(said, size.width, size.height, lambda action: None))
            }
        plain = self.app.no_color or self.app.console.color_system in ("standard", "windows")
        self.canvas.show(pictures, self.app.theme, plain)
