"""What the players may see: on a screen of their own, or over the MC's while that is hidden."""

from collections.abc import Callable, Mapping, Sequence

from textual.geometry import Size

from mc_console.table import Table
from mc_console.tui.canvas import Picture
from mc_console.tui.footer import Hint, footer
from mc_console.tui.ink import Piece
from mc_console.tui.panel import Panel
from mc_console.tui.stage import Scene
from mc_console.view.common.context import Pane
from mc_console.view.story import players


class PlayersScene(Scene):
    def __init__(self, table: Table, hints: Sequence[Hint], press: Callable[[str], object]) -> None:
        self.table, self._hints, self._press = table, hints, press
        self.folder = table.folder
        pane = Pane(lambda view: view.world.campaign.name, "", players.rows)
        self._panel = Panel(table, pane, lambda action: None)
        self._trouble = False

    def press(self, key: str) -> None:
        self._panel.press(key)

    def paste(self, text: str) -> None:
        """There is nowhere to type."""

    def complain(self, message: str) -> None:
        """The message itself might give something away."""
        self._trouble = True

    def poll(self) -> bool:
        changed = self.table.refresh() or self._trouble
        if changed:
            self._panel.outdate()
        self._trouble = False
        return changed

    def draw(self, size: Size) -> Mapping[str, Picture]:
        above, below = size.region.split_horizontal(-1)
        trouble = Piece("  The save cannot be read just now." if self._trouble else "", "warn")
        keys = [*footer(self._hints, size.width, self._press), trouble]
        return {"page": self._panel.picture(above, focused=False), "footer": Picture(below, [keys])}
