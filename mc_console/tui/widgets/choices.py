"""The choices that a form's field suggests, as buttons beneath it."""

from rich.cells import cell_len
from textual.geometry import Size

from mc_console.tui.widgets.fields import TextField
from mc_console.tui.widgets.rows_view import RowsView
from mc_console.view.common.rows import Button, Row, Span, Type, hint, row
from mc_rules.core.words import fold

_LINES = 3
_BUTTON_CELLS = 4
"""What a button takes besides its label: its mark, and the gap after it."""


class MenuList(RowsView):
    def __init__(self) -> None:
        super().__init__(id="choices")
        self._field: TextField | None = None
        self._order = ""

    def offer(self, field: TextField | None, order: str = "") -> None:
        """Shows a field's choices.

        `order` says whom each number is for, in a field that takes a row of them.
        """
        self._field = field
        self._order = order
        if order:
            self.show([hint(f"in this order: {order}")])
        else:
            self.show(self._rows(field) if field else [])

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.window.rows)

    def on_resize(self) -> None:
        self.offer(self._field, self._order)

    def _rows(self, field: TextField) -> list[Row]:
        """The few lines of choices that hold the one chosen, and what that one means."""
        choices = field.choices
        chosen = field.chosen
        values = set(map(fold, field.values))
        lines: list[list[Button]] = [[]]
        used = 0
        more = ""
        for at, choice in enumerate(choices):
            cells = cell_len(choice.word) + _BUTTON_CELLS
            if lines[-1] and used + cells > self.window.width:
                if len(lines) == _LINES:
                    if at > (chosen or 0):
                        more = f"{len(choices) - at} more: type to narrow them"
                        break
                    lines = []
                lines.append([])
                used = 0
            lines[-1].append(Button(choice.word, Type(choice.word), fold(choice.word) in values))
            used += cells
        note = more if chosen is None else choices[chosen].note or more
        rows = [row(*line) for line in lines if line]
        if note:
            rows.append(row(Span(note, "dim"), clip=True))
        return rows

    def on_rows_view_chosen(self, chosen: RowsView.Chosen) -> None:
        chosen.stop()
        if self._field and isinstance(chosen.action, Type):
            self._field.choose(chosen.action.text)
