"""What the players may see: on a screen of their own, or over the MC's while that is hidden."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from mc_console.story import players
from mc_console.table import Table, faults
from mc_console.tui.widgets.footer import KeysFooter
from mc_console.tui.widgets.pane_state import PaneState
from mc_console.tui.widgets.pane_view import PaneView
from mc_console.view.common.context import Pane, View


class PlayersScreen(Screen[None]):
    POLL_SECONDS = 0.25
    LABELS: ClassVar[dict[str, str]] = {}

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        pane = Pane(lambda view: view.world.campaign.name, "", players.rows)
        self._page = PaneView(PaneState(table, View(table), pane), id="page")

    def compose(self) -> ComposeResult:
        yield from (self._page, KeysFooter(self.LABELS))

    def on_mount(self) -> None:
        self.set_interval(self.POLL_SECONDS, self.poll)

    def poll(self) -> None:
        try:
            if self._table.refresh():
                self._page.state.outdate()
                self._page.redraw()
        except Exception as error:
            faults.record(self._table.folder, "watching", error)
            # The error's own words might give something away.
            self.app.clear_notifications()
            self.notify("The save cannot be read just now.", severity="warning")


class Cover(PlayersScreen):
    """Hides the table. It takes no lines, but a few words work unseen, in case the terminal keeps F9."""

    POLL_SECONDS = 1
    LABELS: ClassVar[dict[str, str]] = {"hide": "Back to the table (or type hide)"}
    _typed = ""

    async def on_key(self, event: events.Key) -> None:
        typed = self._typed
        self._typed = (typed + (event.character or ""))[-10:].lower()
        for word in ("hide", "theme", "quit"):
            if event.key == "enter" and typed.endswith(word):
                await self.app.run_action(word)
