"""A form made from a verb's parameters. It shows the line that it will issue, and that line's preview."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar, TypeAlias

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Checkbox, Input, Label, TextArea

from mc_console.display import readings
from mc_console.display.feedback import preview_rows
from mc_console.line.completion import Completion
from mc_console.line.kinds import DICE
from mc_console.table import Table, faults
from mc_console.talk.refusals import Readings
from mc_console.tui.dialogs.dialog import WIDEST, Dialog
from mc_console.tui.dialogs.form_values import Blank, FormValues
from mc_console.tui.drawing.pieces import printable
from mc_console.tui.widgets.choices import MenuList
from mc_console.tui.widgets.command_line import BREAK
from mc_console.tui.widgets.feedback import complaint, preview_again
from mc_console.tui.widgets.fields import FlagField, TextField
from mc_console.tui.widgets.long_text import LongText
from mc_console.tui.widgets.rows_view import RowsView
from mc_console.view.common.context import View
from mc_console.view.common.rows import Action, Do, Fill, Span, hint, row, widest

Field: TypeAlias = TextField | FlagField | LongText
_STEPS = {"down": 1, "up": -1, "pagedown": 8, "pageup": -8}


class _Fields(VerticalScroll, can_focus=False, inherit_bindings=False):
    """The arrows go from field to field, so this has no keys of its own."""


class Form(Dialog):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, f"step({step})", show=False) for key, step in _STEPS.items()
    ]

    def __init__(
        self,
        table: Table,
        fill: Fill,
        draft: Mapping[str, str],
        act: Callable[[Action], object],
        close: Callable[[], object],
        edit_key: str,
    ) -> None:
        """`act` raises if the line is refused. `edit_key` is the key that opens $EDITOR."""
        self.values = FormValues(table, fill)
        self.fill = fill
        self._table = table
        self._act = act
        self._draft = draft
        self.has_long_text = any(blank.long for blank in self.values.blanks)
        keys = f"Ctrl+J new line · {edit_key} editor" if self.has_long_text else "↑↓ fields · ←→ choices"
        super().__init__(self.values.title, close, keys, "Enter")
        self.fields: list[Field] = []
        self._revealing = False
        help_ = self.values.verb.plain_help
        self._about = RowsView([hint(help_)] if help_ else [], id="header")
        self._list = _Fields(id="fields")
        self._choices = MenuList()
        self._issued = RowsView(id="issued")
        self._preview = RowsView(id="preview")

    def _field(self, blank: Blank) -> Field:
        text = self._draft.get(blank.param.name, blank.text)
        if blank.param.form == "flag":
            return FlagField(text)
        if blank.long:
            return LongText(text)
        offered = blank.param.name in self._draft or not blank.editing
        now = f"now {printable(blank.current)}" if blank.current and not blank.text else ""
        said = " · ".join(filter(None, (now, self.values.example(blank.param))))
        return TextField(blank.param, self.values.scope, text, offered, said)

    def compose_body(self) -> ComposeResult:
        self.fields = [self._field(blank) for blank in self.values.blanks]
        yield from [self._about] if self._about.window.rows else []
        with self._list:
            for blank, field in zip(self.values.blanks, self.fields, strict=True):
                yield Label(
                    Content.assemble(printable(blank.param.label), ("*" * blank.param.required, "$accent"))
                )
                yield field
            yield self._choices
        yield from (self._issued, self._preview)

    def on_mount(self) -> None:
        for field in self.fields:
            if isinstance(field, LongText):
                field.move_cursor(field.document.end)
        self.screen_layout_refresh_signal.subscribe(self, self._reveal)
        self.fit()
        if self.fields:
            self.go_to(0 if self.fill.only else self._first_to_fill())
        self._show_line()

    def fit(self) -> None:
        width = min(self.app.size.width, WIDEST) - 2
        about = self._about.lines_wanted(width, 3 if self.room > 22 else 2)
        preview = max(self.room // 5, 3)
        self._about.styles.height = about + 1
        self._preview.styles.height = preview
        self._list.styles.max_height = max(self.room - about - preview - 4, 1)
        column = widest((b.param.label for b in self.values.blanks), width // 2) + 3
        self._list.styles.grid_columns = (column, "1fr")
        self._choices.styles.padding = (0, 0, 0, column - 1)
        for field in self.query(LongText):
            lines = max(min(self.room - about - preview - 4 - len(self.fields), 12), 3)
            field.styles.height = field.styles.min_height = lines

    @property
    def texts(self) -> dict[str, str]:
        if not self.fields:
            return {b.param.name: self._draft.get(b.param.name, b.text) for b in self.values.blanks}
        return {b.param.name: field.text for b, field in zip(self.values.blanks, self.fields, strict=True)}

    @property
    def draft(self) -> dict[str, str]:
        """What has been typed, by parameter."""
        texts = self.texts
        return {
            b.param.name: texts[b.param.name] for b in self.values.blanks if texts[b.param.name] != b.text
        }

    @property
    def line(self) -> str:
        return self.values.line(self.texts)

    @property
    def at(self) -> int:
        return next((at for at, field in enumerate(self.fields) if field is self.focused), 0)

    def _empty(self, wanted: Callable[[Blank], object]) -> list[int]:
        pairs = enumerate(zip(self.values.blanks, self.fields, strict=True))
        return [at for at, (blank, field) in pairs if not field.text.strip() and wanted(blank)]

    def _first_to_fill(self) -> int:
        return [
            *(at for at, blank in enumerate(self.values.blanks) if blank.param.name in self._draft),
            *self._empty(lambda blank: blank.param.required),
            *self._empty(lambda blank: blank.param.name == "target"),
            *self._empty(lambda blank: blank.param.kind is DICE),
            *self._empty(lambda blank: blank.param.form != "flag"),
            0,
        ][0]

    def go_to(self, at: int) -> None:
        self.set_focus(self.fields[at], scroll_visible=False)

    def action_step(self, step: int) -> None:
        if self.fields:
            self.go_to(max(0, min(self.at + step, len(self.fields) - 1)))

    def on_descendant_focus(self) -> None:
        labels = self._list.query_children(Label)
        for at, label in enumerate(labels):
            label.set_class(at == self.at, "-current")
        self._list.move_child(self._choices, after=self.fields[self.at])
        self._show_choices()
        self._revealing = True

    def _reveal(self, screen: object) -> None:
        """Scrolls to the field in focus and its choices, once the layout has said where they are."""
        if self._revealing and self.fields:
            self._revealing = False
            region = self.fields[self.at].virtual_region
            wanted = region.grow((0, 0, self._choices.outer_size.height, 0))
            self._list.scroll_to_region(wanted, animate=False, immediate=True)

    def on_click(self, event: events.Click) -> None:
        labels = list(self._list.query_children(Label))
        if isinstance(event.widget, Label) and event.widget in labels:
            self.go_to(labels.index(event.widget))

    def _show_choices(self) -> None:
        field = self.fields[self.at] if self.fields else None
        self._choices.offer(
            field if isinstance(field, TextField) else None,
            self.values.blanks[self.at].order if field else "",
        )

    @on(Input.Changed)
    @on(Checkbox.Changed)
    @on(TextArea.Changed)
    def _show_line(self) -> None:
        line = self.line
        self._issued.show([row(Span("❯ ", "accent"), Span(line.replace("\n", BREAK), "bold"), hang=2)])
        self._show_choices()
        self._show_preview(line)

    @property
    def _view(self) -> View:
        return View(self._table, min(self.app.size.width, WIDEST) - 4)

    def _show_preview(self, line: str) -> None:
        if line == self.line and self.is_active:
            preview = self._table.preview(line)
            wanted = self.values.wanted(self.texts, preview.refusal)
            rows = preview_rows(preview, Completion(0, []), self._view, max(self.room // 5, 3))
            self._preview.show([hint(wanted)] if wanted else rows)
            if preview.unfinished:
                preview_again(self, partial(self._show_preview, line))

    @on(Input.Submitted)
    @on(LongText.Submitted)
    def action_submit(self) -> None:
        missing = self._empty(lambda blank: blank.param.required)
        dice = self._empty(lambda blank: blank.param.kind is DICE)
        preview = self._table.preview(self.line)
        if missing and self.at not in missing:
            self.go_to(missing[0])
        elif dice and self.at < dice[0] and preview.dice:
            self.go_to(dice[0])  # The program never rolls before the table's own dice have been asked for.
        elif self.values.unchanged(self.texts):
            self.action_close()
        elif isinstance(several := preview.refusal, Readings):
            self._act(readings.choice(several, self._view, self.fill.then))
        elif wanted := self.values.wanted(self.texts, preview.refusal):
            self.complain(wanted)
        else:
            try:
                self._act(Do(self.line, self.fill.then))
            except Exception as error:
                self.complain(faults.message_for(error, self._table.folder))

    def complain(self, message: str) -> None:
        self._preview.show(complaint(message))
