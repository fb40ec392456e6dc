"""A menu: type to narrow it, and Enter or a click chooses."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len

from mc_console.tui.board import MARGINS, Board, drawn
from mc_console.tui.dialog import Dialog, padded, rule
from mc_console.tui.editor import Editor
from mc_console.tui.ink import Click, Line, Piece, chip, framed
from mc_console.tui.panel import EDGES, more_marks
from mc_console.tui.searching import search
from mc_console.view.common.rows import Action, Item, Lazy, Menu, Row, Span, fit, hint, row
from mc_rules.core.words import fold

_FEWEST_ITEMS = 6


class Picker(Dialog):
    def __init__(self, menu: Menu, act: Callable[[Action], object], leave: Click) -> None:
        self.menu, self._act, self._leave = menu, act, leave
        self.filter, self.board = Editor(), Board(act)
        self.found: Sequence[Item] = ()
        self._column = max((cell_len(item.label) for item in menu.items if item.note), default=0)
        self._narrow()

    def _narrow(self) -> None:
        found = self.found = self._matching(self.filter.text.strip())
        self.board.rewind()
        self.board.show(Lazy(len(found), lambda at: self._row(found[at])) or [hint("Nothing matches.")])

    def _matching(self, typed: str) -> Sequence[Item]:
        if not (typed and self.menu.own):
            return search(self.menu.items, typed)
        # A loose match must not come between the MC and their own words.
        begun = [item for item in self.menu.items if fold(item.label).startswith(fold(typed))]
        return (
            begun
            if any(fold(item.label) == fold(typed) for item in begun)
            else [*begun, self.menu.own(typed)]
        )

    def _row(self, item: Item) -> Row:
        column = max(min(self._column, 34), cell_len(item.label))
        return row(fit(item.label, column), Span(f"  {item.note}", "dim"), action=item.action, clip=True)

    def press(self, key: str) -> None:
        before = self.filter.text
        key = {"tab": "down", "shift+tab": "up"}.get(key, key)
        if key in ("up", "down", "pageup", "pagedown", "home", "end", "enter"):
            self.board.press(key)
        elif not before and (keyed := next((item for item in self.menu.items if item.key == key), None)):
            self._act(keyed.action)
        elif self.filter.press(key) and self.filter.text != before:
            self._narrow()

    def wheel(self, lines: int) -> None:
        self.board.scroll(lines)

    def draw(self, width: int, most: int) -> list[Line]:
        inner = width - EDGES
        explaining = max(min(self.menu.detail_lines, most - EDGES - 2 - _FEWEST_ITEMS), 1)
        room = most - EDGES - 1 - (explaining + 1 if self.menu.detail else 0)
        header = drawn(self.menu.header, inner, max(room - _FEWEST_ITEMS - 1, 0), self._act)
        header += [rule(inner)] if header else []
        height = max(min(room - len(header), len(self.menu.items)), 1)
        self.board.resize(inner - MARGINS, height)
        ghost = "Type your own, or choose" if self.menu.own else "Type to find"
        typed = [Piece(" ❯ ", "bold accent"), *self.filter.draw(inner - 4, True, ghost=ghost)]
        body = [*header, typed, *padded(self.board.draw(focused=True), height)]
        if self.menu.detail:
            at = self.board.cursor
            detail = () if at is None else self.menu.detail(self.found[at])
            body += [rule(inner), *padded(drawn(detail, inner, explaining, self._act), explaining)]
        above, below = more_marks(self.board)
        marks = [*above, Piece("  "), *below] if above and below else above or below
        leave = chip("Esc closes", self._leave)
        return framed(body, width, len(body) + EDGES, self.menu.title, True, leave, marks)
