"""The MC's program: the welcome, the table, and the cover that hides it."""

from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType

from mc_console.store.folder import note_opened
from mc_console.table import Reply, Table
from mc_console.tui.footer import Hint
from mc_console.tui.players_scene import PlayersScene
from mc_console.tui.shell import Shell
from mc_console.tui.table_scene import TableScene
from mc_console.view import menus
from mc_console.view.common.context import View
from mc_console.view.common.rows import Action

THEME = "theme"


class Console(Shell):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("f9", "hide", priority=True)]

    def __init__(self, folder: Path, table: Table | None, problem: str = "") -> None:
        super().__init__(poll_seconds=1)
        self.folder = folder
        self.seat: TableScene | None = None
        if table:
            self.open_with(self._seated(table))
            if problem:
                self.stage.scene.complain(problem)
        else:
            from mc_console.tui.welcome import Welcome  # Most launches resume a campaign.

            self.open_with(Welcome(folder, problem, self.sit, self.press))

    def _seated(self, table: Table) -> TableScene:
        table.folder = self.folder
        seat = TableScene(table, self._heed, self.press)
        self.leave()
        self.seat = seat
        self.use_theme(table.recall(THEME))
        note_opened(self.folder, table.path)
        return seat

    def sit(self, table: Table) -> None:
        self.stage.scene = self._seated(table)

    def leave(self) -> None:
        if self.seat:
            with self.seat.table:
                self.seat.desk.prompt.save(at_once=True)
            self.seat = None

    def _heed(self, reply: Reply) -> bool:
        own = {"hide": self.action_hide, "theme": self.switch_theme, "quit": self.exit}
        if reply.switch_to:
            self.sit(Table.open(reply.switch_to))
        elif reply.show in own:
            own[reply.show]()
        return bool(reply.switch_to) or reply.show in own

    def press(self, key: str) -> None:
        if key == "f9":
            self.stage.attempt(self.action_hide)
        elif key == "ctrl+p":
            self.stage.attempt(self._open_palette)
        else:
            super().press(key)

    def switch_theme(self) -> None:
        super().switch_theme()
        if self.seat:
            self.seat.table.remember(THEME, self.theme)

    def action_hide(self) -> None:
        if not self.seat:
            return
        if self.screen is not self.stage:
            self.pop_screen()
        if self.stage.scene is self.seat:
            self.stage.scene = PlayersScene(self.seat.table, [Hint("f9", "Back to the table")], self.press)
        else:
            self.stage.scene = self.seat
        self.stage.redraw()

    def _open_palette(self) -> None:
        from mc_console.tui.palette import Palette, provider

        if (seat := self.seat) and self.stage.scene is seat:

            def act(action: Action) -> None:
                self.stage.attempt(partial(seat.desk.act, action))

            seat.desk.leave_dialog()
            commands = provider(menus.palette(View(seat.table)), act)
            self.push_screen(Palette([commands], placeholder="Find a command or a page"))


def run(folder: Path, table: Table | None, problem: str = "") -> None:
    """With no table it opens on the welcome screen. It closes whichever table is open at the end."""
    console = Console(folder, table, problem)
    try:
        console.run()
    finally:
        console.leave()
