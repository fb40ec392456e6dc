"""The first screen, when there is no campaign to resume."""

from collections.abc import Callable, Mapping
from pathlib import Path

from textual.geometry import Region, Size

from mc_console.store.folder import as_path, campaigns, name_for, new_path
from mc_console.table import Table
from mc_console.table.demo import open_demo
from mc_console.tui.board import MARGINS, Board, drawn
from mc_console.tui.canvas import Picture
from mc_console.tui.editor import Editor
from mc_console.tui.footer import Hint, footer
from mc_console.tui.ink import Line, Piece, framed
from mc_console.tui.panel import EDGES, more_marks
from mc_console.tui.prompt import complaint
from mc_console.tui.stage import Scene
from mc_console.view.common.rows import BLANK, Action, Go, Row, Span, fit, heading, hint, row
from mc_content import GAMES

_BANNER = (
    "█▀▄▀█ █▀▀   █▀▀ █▀█ █▄ █ █▀▀ █▀█ █   █▀▀",
    "█ ▀ █ █▄▄   █▄▄ █▄█ █ ▀█ ▄▄█ █▄█ █▄▄ ██▄",
)
_MOTTO = "It does the sums and remembers. The table decides."
_HINTS = (Hint("enter", "Choose"), Hint("escape", "Back"), Hint("ctrl+t", "Theme"), Hint("ctrl+q", "Quit"))
_WIDTH, _COLUMN = 76, 32


class Welcome(Scene):
    def __init__(
        self, folder: Path, problem: str, sit: Callable[[Table], object], press: Callable[[str], object]
    ) -> None:
        self.folder, self._problem, self._sit, self._press = folder, problem, sit, press
        self._asking: Go | None = None
        self._answer = Editor()
        self._board = Board(self._act)
        self._board.show(self._rows())

    def _rows(self) -> list[Row]:
        def choice(label: str, note: str, go: Go) -> Row:
            return row("  ", fit(label, _COLUMN), Span(f" {note}", "dim"), action=go, clip=True)

        saved = [
            choice(
                each.name,
                each.problem or f"{GAMES.get(each.game, each.game)}, session {each.session}",
                Go("open", str(each.path)),
            )
            for each in campaigns(self.folder)
        ]
        return [
            *([heading("Carry on"), *saved, BLANK] if saved else []),
            heading("Start a campaign"),
            *(choice(f"New {name} campaign", "", Go("new", game)) for game, name in GAMES.items()),
            choice("Open a file", "a save from somewhere else", Go("file")),
            BLANK,
            heading("Look around first"),
            *(
                choice(f"{name} demo", "an evening in mid-play", Go("demo", game))
                for game, name in GAMES.items()
            ),
        ]

    def complain(self, message: str) -> None:
        self._problem = message

    def _act(self, go: Action) -> None:
        assert isinstance(go, Go)
        self._problem = ""
        if go.page == "open":
            self._sit(Table.open(Path(str(go.about))))
        elif go.page == "demo":
            self._sit(open_demo(self.folder, str(go.about)))
        else:
            self._asking = go

    def press(self, key: str) -> None:
        answer = self._answer.text.strip()
        if self._asking is None:
            self._board.press({"tab": "down", "shift+tab": "up"}.get(key, key))
        elif key == "escape":
            self._asking, self._problem = None, ""
        elif key != "enter":
            self._answer.press(key)
        elif answer and self._asking.page == "file":
            self._sit(Table.open(as_path(answer.strip('"'))))
        elif answer:
            self._sit(Table.create(new_path(answer, self.folder), str(self._asking.about), name_for(answer)))

    def draw(self, size: Size) -> Mapping[str, Picture]:
        width = min(size.width, _WIDTH)
        top = max((size.height - 22) // 3, 1)
        lines: list[Line] = [[Piece(text.center(width), "accent")] for text in _BANNER]
        lines += [[], [Piece(_MOTTO.center(width), "dim")], []]
        problem = drawn(complaint(self._problem) if self._problem else [], width, 6, self._act)
        room = size.height - top - len(lines) - len(problem) - 1
        lines += [*(self._question(width) if self._asking else self._menu(width, room)), *problem]
        region = Region((size.width - width) // 2, top, width, len(lines))
        keys = [footer(_HINTS, size.width, self._press)]
        return {
            "page": Picture(region, lines, wheel=self._board.scroll),
            "footer": Picture(Region(0, size.height - 1, size.width, 1), keys),
        }

    def _menu(self, width: int, room: int) -> list[Line]:
        height = max(min(len(self._board.rows), room - EDGES), 1)
        self._board.resize(width - EDGES - MARGINS, height)
        body = self._board.draw(focused=True)
        return framed(body, width, height + EDGES, "Welcome", True, *more_marks(self._board))

    def _question(self, width: int) -> list[Line]:
        game = GAMES.get(str(self._asking and self._asking.about))
        title = f"New {game} campaign" if game else "Open a file"
        question = "What is it called?" if game else "Where is the file? Its name ends in .db."
        note = drawn([hint(f"Campaigns are kept in {self.folder}")], width - EDGES, 3, self._act)
        typed = [Piece(" "), *self._answer.draw(width - EDGES - MARGINS, True, "field")]
        body = [[Piece(f" {question}")], typed, *note]
        return framed(body, width, len(body) + EDGES, title, True)
