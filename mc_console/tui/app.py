"""The MC's program: the welcome, the table, and the cover that hides the table."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.binding import BindingType
from textual.screen import Screen

from mc_console.commands.opening import open_table
from mc_console.display import panes
from mc_console.phones.seats.seating import Serve, seats_of
from mc_console.store.folder import note_opened
from mc_console.table import Reply, Table
from mc_console.tui import keys
from mc_console.tui.base_app import BaseApp
from mc_console.tui.drawing.themes import THEMES
from mc_console.tui.screens.table import TableScreen
from mc_console.view.common.context import View
from mc_console.view.common.rows import Do, Go

_THEME = "theme"
_AT_THE_TABLE = ("help", "page", "menu", "undo", "redo", "note", "follow", "npc", "find", "edit", "answer")


class Console(BaseApp):
    BINDINGS: ClassVar[list[BindingType]] = [*keys.BINDINGS]

    def __init__(
        self, folder: Path, table: Table | None, problem: str = "", serve: Serve | None = None
    ) -> None:
        """Opens on `table`, or on the welcome screen if there is none. `problem` is shown at once."""
        super().__init__(folder)
        self._table = table
        self._problems = [problem, *self.key_problems] if problem else self.key_problems
        self._table_screen: TableScreen | None = None
        self._cover: object = None
        self._serve = serve
        if table:
            self._use_theme_of(table)
        else:  # Textual reads a screen's own stylesheet only when it is pushed, and the welcome never is.
            self.css_path.append(Path(__file__).parent / "dialogs" / "dialogs.tcss")

    @property
    def table_screen(self) -> TableScreen:
        assert self._table_screen, "no campaign is open"
        return self._table_screen

    def get_default_screen(self) -> Screen[None]:
        """Returns the screen at the bottom of the stack. A campaign that is opened later lies over it."""
        if self._table:
            return self._screen_for(self._table, self._problems)
        from mc_console.tui.screens.welcome import Welcome  # Its dialogs would slow any other launch.

        return Welcome(self.folder, self._problems, self.open_table)

    def _use_theme_of(self, table: Table) -> None:
        if (theme := table.recall(_THEME)) in THEMES:
            self.theme = theme

    def _screen_for(self, table: Table, problems: Sequence[str] = ()) -> TableScreen:
        table.folder = self.folder
        if self._serve:
            seats_of(table).serve = self._serve
        note_opened(self.folder, table.path)
        listed = keys.listed(panes.shortcuts(View(table)), self.keymap)
        self._table_screen = TableScreen(table, View(table, keys=tuple(listed)), self._heed, problems)
        return self._table_screen

    def open_table(self, table: Table) -> None:
        if self._stop_phones():
            self.notify("Phones are off, since they were for the other campaign. Type: phones", timeout=8)
        self.close_table()
        self._table = table
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self._use_theme_of(table)
        self.push_screen(self._screen_for(table))

    def _stop_phones(self) -> bool:
        if not (self._table and seats_of(self._table).server):
            return False
        seats_of(self._table).stop()
        return True

    def on_unmount(self) -> None:
        self._stop_phones()

    def swallows(self, event: events.Event) -> bool:
        return self._table_screen is not None and self._table_screen.phones.swallows(event)

    def close_table(self) -> None:
        table = self._table
        screen = self._table_screen
        self._table = self._table_screen = None
        with table or nullcontext():
            if screen:
                screen.put_away()

    def _heed(self, reply: Reply) -> bool:
        """Acts on a reply that is for the program and not the table screen, and says whether it was."""
        own = {"hide": self.action_hide, "theme": self.action_theme, "quit": self.exit}
        if reply.switch_to:
            self.open_table(open_table(reply.switch_to))
        elif reply.show in own:
            own[reply.show]()
        else:
            return False
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in _AT_THE_TABLE:
            return self._table_screen is not None and self.screen is not self._cover
        return action != "hide" or self._table_screen is not None

    def action_theme(self) -> None:
        super().action_theme()
        if self._table_screen:
            self._table_screen.table.remember(_THEME, self.theme)

    def action_hide(self) -> None:
        from mc_console.tui.screens.players import Cover  # It would slow the launch.

        if self.screen is self._cover:
            self.pop_screen()
        else:
            self._cover = Cover(self.table_screen.table)
            self.push_screen(self._cover)

    def action_help(self) -> None:
        self.table_screen.show_help()

    def action_page(self, key: str) -> None:
        self.table_screen.toggle_page(key)

    def action_menu(self) -> None:
        self.table_screen.show_menu()

    def action_undo(self) -> None:
        self.table_screen.undo()

    def action_redo(self) -> None:
        self.table_screen.redo()

    def action_answer(self, word: str) -> None:
        self.table_screen.phones.answer(word)

    def action_note(self) -> None:
        self.table_screen.keep_as_note()

    def action_follow(self) -> None:
        self.table_screen.follow_up()

    def action_npc(self) -> None:
        if not self.table_screen.dialogs.current:
            self.table_screen.actions.perform(Do("roll npc"))

    def action_find(self) -> None:
        self.table_screen.actions.perform(Go("find"))

    def action_edit(self) -> None:
        self.table_screen.edit_at_length()


def run(folder: Path, table: Table | None, problem: str = "", serve: Serve | None = None) -> int:
    """Runs the app, closes whichever table is open at the end, and returns the exit status."""
    console = Console(folder, table, problem, serve)
    try:
        return console.run_in_terminal()
    finally:
        console.close_table()
