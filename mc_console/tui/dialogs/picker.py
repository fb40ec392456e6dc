"""A menu: typing narrows it, and Enter or a click chooses."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, OptionList

from mc_console.tui.dialogs.dialog import WIDEST, Dialog
from mc_console.tui.dialogs.searching import search
from mc_console.tui.drawing.pieces import printable
from mc_console.tui.widgets.rows_view import RowsView
from mc_console.tui.widgets.text_input import TextInput
from mc_console.view.common.rows import Action, Item, Menu, fit
from mc_rules.core.words import fold

_FEWEST_ITEMS = 6
_LABEL_COLUMN = 34
_MOVES = {
    "up,shift+tab": "cursor_up", "down,tab": "cursor_down", "pageup": "page_up", "pagedown": "page_down",
    "home": "first", "end": "last", "enter": "select",
}  # fmt: skip


class Picker(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(keys, f"in_list('{action}')", show=False, priority=True) for keys, action in _MOVES.items()
    ]

    def __init__(self, menu: Menu, act: Callable[[Action], object], close: Callable[[], object]) -> None:
        super().__init__(menu.title, close)
        self.menu, self._act = menu, act
        self.found: Sequence[Item] = ()
        self._column = max((cell_len(item.label) for item in menu.items if item.note), default=0)
        self._header, self._detail = RowsView(menu.header, id="header"), RowsView(id="detail")
        self._filter = TextInput(placeholder="Type your own, or choose" if menu.own else "Type to find")
        self._list = OptionList(markup=False)
        self._list.can_focus = False
        self._narrowed_to: str | None = None

    def compose_body(self) -> ComposeResult:
        yield from [self._header] if self.menu.header else []
        yield from (self._filter, self._list)
        yield from [self._detail] if self.menu.detail else []

    def on_mount(self) -> None:
        self._narrow("")
        self.fit()

    def fit(self) -> None:
        detail = max(min(self.menu.detail_lines, self.room - 2 - _FEWEST_ITEMS), 1) + 1
        room = self.room - 1 - (detail if self.menu.detail else 0)
        width = min(self.app.size.width, WIDEST) - 2
        header = self._header.lines_wanted(width, max(room - _FEWEST_ITEMS - 1, 0))
        header += bool(header)
        self._header.styles.height, self._detail.styles.height = header, detail
        self._list.styles.height = max(min(room - header, len(self.menu.items)), 1)

    def on_input_changed(self, changed: Input.Changed) -> None:
        keyed = (item for item in self.menu.items if item.key and item.key == changed.value)
        if not self._narrowed_to and (item := next(keyed, None)):
            self._act(item.action)
        else:
            self._narrow(changed.value.strip())

    def _narrow(self, typed: str) -> None:
        if typed == self._narrowed_to:
            return
        self._narrowed_to, self.found = typed, self._matching(typed)
        self._list.set_options(
            map(self._prompt, self.found) if self.found else [Content.styled("Nothing matches.", "$dim")]
        )
        self._list.highlighted = 0 if self.found else None
        self._explain()

    def _matching(self, typed: str) -> Sequence[Item]:
        if not (typed and self.menu.own):
            return search(self.menu.items, typed)
        # A loose match must not come between the MC and their own words.
        begun = [item for item in self.menu.items if fold(item.label).startswith(fold(typed))]
        exact = any(fold(item.label) == fold(typed) for item in begun)
        return begun if exact else [*begun, self.menu.own(typed)]

    def _prompt(self, item: Item) -> Content:
        label = printable(item.label)
        column = max(min(self._column, _LABEL_COLUMN), cell_len(label))
        return Content.assemble(fit(label, column), (f"  {printable(item.note)}", "dim"))

    def _explain(self) -> None:
        at = self._list.highlighted
        if self.menu.detail:
            self._detail.show(self.menu.detail(self.found[at]) if self.found and at is not None else ())

    async def action_in_list(self, action: str) -> None:
        await self._list.run_action(action)

    def on_option_list_option_highlighted(self) -> None:
        self._explain()

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        if self.found:
            self._act(self.found[selected.option_index].action)

    def on_rows_view_chosen(self, chosen: RowsView.Chosen) -> None:
        self._act(chosen.action)
