"""The first screen, when there is no campaign to resume."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from mc_console.commands.demo import open_demo
from mc_console.commands.opening import create_table, open_table
from mc_console.display.help import FN_KEY
from mc_console.line.paths import unquoted
from mc_console.store.folder import as_path, campaigns, name_for, new_path
from mc_console.store.homebrew import game_in
from mc_console.table import Table, faults
from mc_console.table.homebrew.game_files import copy_of
from mc_console.tui.dialogs.question import QuestionDialog
from mc_console.tui.drawing.pieces import printable
from mc_console.tui.widgets.feedback import complaint
from mc_console.tui.widgets.footer import KeysFooter
from mc_console.tui.widgets.rows_view import RowsView
from mc_console.view.common.rows import fit
from mc_content import GAMES

_BANNER = "█▀▄▀█ █▀▀   █▀▀ █▀█ █▄ █ █▀▀ █▀█ █   █▀▀\n█ ▀ █ █▄▄   █▄▄ █▄█ █ ▀█ ▄▄█ █▄█ █▄▄ ██▄"
_MOTTO = "It does the sums and remembers. The table decides."
_COLUMN = 32


class _Choice(Option):
    def __init__(self, label: str, note: str, choose: Callable[[], object]) -> None:
        super().__init__(Content.assemble(f"  {fit(printable(label), _COLUMN)} ", (printable(note), "dim")))
        self.choose = choose


class _Choices(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "select", "Choose"),
        Binding("tab", "cursor_down", show=False),
        Binding("shift+tab", "cursor_up", show=False),
    ]


class Welcome(Screen[None]):
    def __init__(self, folder: Path, problems: Sequence[str], open_table: Callable[[Table], object]) -> None:
        super().__init__()
        self._folder = folder
        self._open_table = open_table
        self._problem = RowsView([row for each in problems for row in complaint(each)], id="problem")

    def compose(self) -> ComposeResult:
        yield Static(_BANNER, id="banner")
        yield Static(_MOTTO, id="motto")
        choices = _Choices(*self._options(), id="choices-of-campaign")
        choices.border_title = "Welcome"
        yield from (choices, Static(FN_KEY, id="fn-key"), self._problem, KeysFooter())

    def _options(self) -> list[Option]:
        saved = [
            _Choice(
                each.name,
                each.problem or f"{each.game}, session {each.session}",
                partial(self._open, each.path),
            )
            for each in campaigns(self._folder)
        ]
        sections = {
            "Carry on": saved,
            "Start a campaign": [
                *(
                    _Choice(f"New {name} campaign", "", partial(self._new, game, name))
                    for game, name in GAMES.items()
                ),
                _Choice("New campaign of another game", "from a game file", self._ask_for_game),
                _Choice("Open a file", "a save from somewhere else", self._ask_for_file),
            ],
            "Look around first": [
                _Choice(f"{name} demo", "an evening in mid-play", partial(self._demo, game))
                for game, name in GAMES.items()
            ],
        }
        options: list[Option] = []
        for title, choices in sections.items():
            options += [Option(" ", disabled=True), Option(title, disabled=True), *choices] if choices else []
        return options[1:]

    def _open(self, path: Path) -> None:
        self._open_table(open_table(path))

    def _demo(self, game: str) -> None:
        self._open_table(open_demo(self._folder, game))

    def _new(self, game: str, title: str) -> None:
        def create(name: str) -> None:
            self._open_table(create_table(new_path(name, self._folder), game, name_for(name)))

        self.app.push_screen(
            QuestionDialog(f"New {title} campaign", "What is it called?", self._folder, create)
        )

    def _ask_for_game(self) -> None:
        def read_game(path: str) -> None:
            name = game_in(copy_of(file := unquoted(path)).source).name
            self.app.pop_screen()
            self._new(file, name)

        question = "Where is the game file? Its name ends in .toml."
        self.app.push_screen(
            QuestionDialog("New campaign of another game", question, self._folder, read_game)
        )

    def _ask_for_file(self) -> None:
        def open_file(path: str) -> None:
            self._open(as_path(unquoted(path)))

        question = "Where is the file? Its name ends in .db."
        self.app.push_screen(QuestionDialog("Open a file", question, self._folder, open_file))

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self._problem.show(())
        try:
            if isinstance(selected.option, _Choice):
                selected.option.choose()
        except Exception as error:
            self._problem.show(complaint(faults.message_for(error, self._folder)))
