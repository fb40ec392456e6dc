"""The players' read-only program, which follows a save as it is played."""

from typing import ClassVar

from textual.binding import BindingType

from mc_console.table import Table
from mc_console.tui import keys
from mc_console.tui.base_app import BaseApp
from mc_console.tui.screens.players import PlayersScreen


class WatchApp(BaseApp):
    BINDINGS: ClassVar[list[BindingType]] = [*keys.COMMON]

    def __init__(self, table: Table) -> None:
        super().__init__(table.folder)
        self._table = table

    def get_default_screen(self) -> PlayersScreen:
        return PlayersScreen(self._table)


def run(table: Table) -> int:
    return WatchApp(table).run_in_terminal()
