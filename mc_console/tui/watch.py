"""The players' read-only screen, which follows a save as it is played."""

from mc_console.table import Table
from mc_console.tui.footer import Hint
from mc_console.tui.players_scene import PlayersScene
from mc_console.tui.shell import Shell


class Watch(Shell):
    def __init__(self, table: Table) -> None:
        super().__init__(poll_seconds=0.25)
        self.open_with(PlayersScene(table, [Hint("ctrl+t", "Theme"), Hint("ctrl+q", "Quit")], self.press))


def run(table: Table) -> None:
    Watch(table).run()
