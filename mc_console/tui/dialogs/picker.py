"""A menu: typing narrows it, and Enter or a click chooses."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Input, OptionList

from mc_console.tui.dialogs.dialog import WIDEST, Dialog
from mc_console.tui.dialogs.searching import search
from mc_console.tui.drawing.pieces import printable
from mc_console.tui.widgets.rows_view import RowsView
from mc_console.tui.widgets.text_input import TextInput
from mc_console.view.common.rows import Action, Menu, MenuItem, fit
from mc_rules.core.words import fold

_FEWEST_ITEMS = 6
_LEAST_DETAIL = 3
_LABEL_COLUMN = 34
_WIDE = 120
"""From this many columns on, the detail stands beside the list."""
_WIDEST_BESIDE = 150
_TALLEST_BESIDE = 40
_MOVES = {
    "up,shift+tab": "cursor_up", "down,tab": "cursor_down", "pageup": "page_up", "pagedown": "page_down",
    "home": "first", "end": "last", "enter": "select",
}  # fmt: skip
_STYLES = {"dim": "dim", "warn": "bold", "bad": "bold underline", "secret": "italic"}
"""These are no colours, so that they can be read on the highlighted item too."""
_ERASING = ("backspace", "ctrl+u", "ctrl+w")
_PAGES = {"page_up": -1, "page_down": 1}


class Picker(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(keys, f"in_list('{to}')", show=False, priority=True) for keys, to in _MOVES.items()),
        Binding("shift+up", "read(-1)", show=False, priority=True),
        Binding("shift+down", "read(1)", show=False, priority=True),
    ]

    def __init__(
        self,
        menu: Menu,
        act: Callable[[Action], object],
        close: Callable[[], object],
        typed: Callable[[str], object] | None = None,
    ) -> None:
        """Opens `menu`. If `typed` is given, it takes whatever is typed, which then narrows nothing."""
        super().__init__(menu.title, close)
        self.menu = menu
        self._act = act
        self._typed = typed
        self.found: Sequence[MenuItem] = ()
        self._column = max((cell_len(item.label) for item in menu.items if item.note), default=0)
        self._has_headlines = any(item.headline for item in menu.items)
        self._header = RowsView(menu.header, id="header")
        self._detail = RowsView(id="detail")
        if typed:
            invitation = "Press a number, or go on typing the line"
        elif menu.own:
            invitation = "Type your own, or choose"
        else:
            invitation = "Type to find"
        self._filter = TextInput(placeholder=invitation)
        self._list = OptionList(markup=False)
        self._list.can_focus = False
        self._narrowed_to: str | None = None
        self._detail_room = Size()

    def compose_body(self) -> ComposeResult:
        if self.menu.header:
            yield self._header
        yield self._filter
        with Container(id="choosing"):
            yield self._list
            if self.menu.detail:
                yield self._detail

    def on_mount(self) -> None:
        self._narrow("")
        self.fit()

    def fit(self) -> None:
        across = self.app.size.width
        # A headline needs the whole width.
        is_beside = bool(self.menu.detail) and across >= _WIDE and not self._has_headlines
        width = min(across - 4, _WIDEST_BESIDE) if is_beside else min(across, WIDEST)
        self.box.set_class(is_beside, "-beside")
        self.box.styles.width = width
        inside = width - 2
        # The detail's height includes the rule above it.
        detail = max(min(self.menu.detail_lines, self.room - 2 - _FEWEST_ITEMS), 1) + 1
        room = self.room - 1  # The filter takes a line.
        if self.menu.detail and not is_beside:
            room -= detail
        room -= self._fit_header(inside, room)
        lines = sum(2 if item.headline and item.label else 1 for item in self.menu.items)
        if self._has_headlines and lines > room:
            # One key chooses any of them, so the detail gives way until all are in sight.
            given = max(min(lines - room, detail - _LEAST_DETAIL), 0)
            room, detail = room + given, detail - given
        items = max(min(room, lines), 1)
        # A card gets all the height that there is, however short the list.
        is_a_card = self.menu.detail_lines > _FEWEST_ITEMS
        if is_beside:
            wanted = _TALLEST_BESIDE if is_a_card else max(items, detail)
            items = detail = max(min(room, wanted), 1)
            list_width = inside * 2 // 5
            self._detail_room = Size(inside - list_width - 1, detail)
        else:
            if is_a_card:
                detail += room - items
            list_width = inside
            self._detail_room = Size(inside, detail - 1)
        self._detail.styles.height = detail
        self._list.styles.width = list_width
        self._list.styles.height = items
        self._say_if_more()

    def _fit_header(self, width: int, room: int) -> int:
        """Gives the header what a few items leave of `room`, and returns its height."""
        lines = self._header.lines_wanted(width, max(room - _FEWEST_ITEMS - 1, 0))
        height = lines + 1 if lines else 0  # It has a rule beneath it.
        self._header.styles.height = height
        return height

    def on_input_changed(self, changed: Input.Changed) -> None:
        keyed = (item for item in self.menu.items if item.key and item.key == changed.value)
        if not self._narrowed_to and (item := next(keyed, None)):
            self._act(item.action)
        elif self._typed:
            if changed.value:
                self._typed(changed.value)
        else:
            self._narrow(changed.value.strip())

    def on_key(self, event: events.Key) -> None:
        if self._typed and event.key in _ERASING:
            event.stop()
            self._typed("")
            self.app.simulate_key(event.key)

    def _narrow(self, typed: str) -> None:
        if typed == self._narrowed_to:
            return
        self._narrowed_to = typed
        self.found = self._matching(typed)
        self._list.set_options(
            map(self._prompt, self.found) if self.found else [Content.styled("Nothing matches.", "$dim")]
        )
        self._list.highlighted = 0 if self.found else None
        self._explain()

    def _matching(self, typed: str) -> Sequence[MenuItem]:
        if not (typed and self.menu.own):
            return search(self.menu.items, typed)
        # A loose match must not come between the MC and their own words.
        begun = [item for item in self.menu.items if fold(item.label).startswith(fold(typed))]
        exact = any(fold(item.label) == fold(typed) for item in begun)
        return begun if exact else [*begun, self.menu.own(typed)]

    def _prompt(self, item: MenuItem) -> Content:
        label = printable(item.label)
        if item.headline:
            said = [(printable(span.text), _STYLES.get(span.tone, "")) for span in item.headline]
            return Content.assemble((f"{item.key} ", "bold"), *said, (f"\n  {label}" if label else "", "dim"))
        column = max(min(self._column, _LABEL_COLUMN), cell_len(label))
        return Content.assemble(fit(label, column), (f"  {printable(item.note)}", "dim"))

    def _explain(self) -> None:
        at = self._list.highlighted
        if self.menu.detail:
            self._detail.show(self.menu.detail(self.found[at]) if self.found and at is not None else ())
            self._say_if_more()

    @property
    def _overflows(self) -> bool:
        """Whether the detail is longer than its box."""
        width, height = self._detail_room
        return bool(self.menu.detail and height) and self._detail.lines_wanted(width, height + 1) > height

    def _say_if_more(self) -> None:
        marks = {"[PgUp]": "in_list('page_up')", "[PgDn reads on]": "in_list('page_down')"}
        self.label_frame(marks if self._overflows else {})

    def action_read(self, lines: int) -> None:
        self._detail.window.scroll(lines)
        self._detail.redraw()

    async def action_in_list(self, action: str) -> None:
        """Passes a key to the list.

        The page keys turn the detail instead, if there is more of it than fits.
        """
        if action in _PAGES and self._overflows:
            self.action_read(_PAGES[action] * max(self._detail_room.height - 1, 1))
        else:
            await self._list.run_action(action)

    def on_option_list_option_highlighted(self) -> None:
        self._explain()

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        if self.found:
            self._act(self.found[selected.option_index].action)

    def on_rows_view_chosen(self, chosen: RowsView.Chosen) -> None:
        self._act(chosen.action)
