"""A form made from a verb's parameters. It shows the line that it will issue, and that line's preview."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from rich.cells import cell_len

from mc_console.line.completion import Completion
from mc_console.line.kinds import DICE, Scope
from mc_console.line.tokens import tokenize
from mc_console.line.verbs import Param
from mc_console.table import Table
from mc_console.tui.board import drawn
from mc_console.tui.dialog import Dialog, padded, rule
from mc_console.tui.fields import Field
from mc_console.tui.ink import Click, Line, Piece, chip, fitted, framed, printable
from mc_console.tui.panel import EDGES
from mc_console.tui.prompt import complaint
from mc_console.view.common.rows import Action, Do, Fill, Row, Span, hint, row
from mc_console.view.feedback import preview_rows
from mc_rules.core.refusals import Refusal

_STEPS = {"down": 1, "tab": 1, "up": -1, "shift+tab": -1, "pagedown": 8, "pageup": -8}
_PREVIEW = 3


class Form(Dialog):
    def __init__(
        self,
        table: Table,
        fill: Fill,
        draft: Mapping[str, str],
        act: Callable[[Action], object],
        leave: Click,
    ) -> None:
        self.table, self.fill, self._act, self._leave = table, fill, act, leave
        self.who, self.verb, _ = table.grammar.head(table.world, tokenize(fill.head))
        self._scope = Scope(table.world, self.who)
        self.fields = [self._field(param) for param in self.verb.params if self._shows(param)]
        self.at = 0 if fill.only else self._first_to_fill()
        self._top, self._refused = 0, ("", "")
        for field in self.fields:
            if field.param.name in draft:
                field.offer(draft[field.param.name])

    def _shows(self, param: Param) -> bool:
        if self.fill.only:
            return param.name in self.fill.only
        return param.name in dict(self.fill.values) or not param.offered or param.offered(self._scope)

    def _field(self, param: Param) -> Field:
        given = dict(self.fill.values).get(param.name)
        source = param.current if self.fill.only and param.current else param.default
        text = given if given is not None else source(self._scope) if source else ""
        prose = param.kind.hint in ("TEXT", "NAME")
        return Field(
            param, self._scope, text, editing=prose and (given is not None or source is param.current)
        )

    def _first_to_fill(self) -> int:
        empty = [at for at, field in enumerate(self.fields) if not field.text and not field.is_flag]
        needed = [at for at in empty if self.fields[at].param.required]
        target = [at for at in empty if self.fields[at].param.name == "target"]
        return [*needed, *target, *self._dice_field(), *empty, 0][0]

    def _dice_field(self) -> list[int]:
        return [at for at, field in enumerate(self.fields) if field.param.kind is DICE and not field.text]

    @property
    def draft(self) -> dict[str, str]:
        return {field.param.name: field.text for field in self.fields if field.text != field.initial}

    @property
    def line(self) -> str:
        values, emptied = dict(self.fill.values), []
        for field in self.fields:
            param, text = field.param, field.text.strip()
            unchanged = (
                self.fill.only and param.form == "key" and not param.required and text == field.current
            )
            values[param.name] = "" if unchanged else text
            if (
                self.fill.only
                and field.initial
                and not text
                and param.form == "key"
                and param.kind.hint == "TEXT"
            ):
                emptied.append(f'{param.key}=""')
        return " ".join([self.table.grammar.compose(self.verb, self.who, values), *emptied])

    def press(self, key: str) -> None:
        if key == "enter":
            self.submit()
        elif key in _STEPS and self.fields:
            to = self.at + _STEPS[key]
            self.at = to % len(self.fields) if "tab" in key else max(0, min(to, len(self.fields) - 1))
        elif self.fields:
            self.fields[self.at].press(key)

    def wheel(self, lines: int) -> None:
        self.at = max(0, min(self.at + lines, len(self.fields) - 1))

    def submit(self) -> None:
        missing = [
            at for at, field in enumerate(self.fields) if field.param.required and not field.text.strip()
        ]
        if missing and self.at not in missing:
            self.at = missing[0]
        elif (dice := self._dice_field()) and self.at < dice[0] and self.table.preview(self.line).dice:
            self.at = dice[0]  # The program never rolls before the table's own dice have been asked for.
        elif self.fill.only and all(field.current and field.text == field.current for field in self.fields):
            self._leave()
        else:
            try:
                self._act(Do(self.line, self.fill.then))
            except Refusal as refusal:
                self._refused = self.line, str(refusal)

    def _focus(self, at: int, click: Click | None) -> None:
        self.at = at
        if click:
            click()

    def draw(self, width: int, most: int) -> list[Line]:
        inner, line = width - EDGES, self.line
        about = drawn(
            [hint(self.verb.help)] if self.verb.help else [], inner, 3 if most > 24 else 2, self._act
        )
        issued = drawn([row(Span("❯ ", "accent"), Span(line, "bold"), hang=2)], inner, 2, self._act)
        preview = drawn(self._preview(line), inner, max(most // 4, _PREVIEW), self._act)
        head = [*about, rule(inner)] if about else []
        foot = [rule(inner), *issued, *padded(preview, _PREVIEW)]
        fields, more = self._fields(inner, max(most - EDGES - len(head) - len(foot), 1))
        body = [*head, *fields, *foot]
        title = f"{self.who.name} · {self.verb.label}" if self.who else self.verb.label
        keys = Piece(f"{more}↑↓ fields  ←→ choices  ", "dim")
        buttons = [keys, *chip("Enter", self.submit, "chosen")]
        return framed(body, width, len(body) + EDGES, title, True, chip("Esc closes", self._leave), buttons)

    def _preview(self, line: str) -> Sequence[Row]:
        if self._refused[0] == line:
            return complaint(self._refused[1])
        return preview_rows(self.table.preview(line), Completion(0, []))

    def _fields(self, width: int, room: int) -> tuple[list[Line], str]:
        """The lines in sight, and a mark for those that are not."""
        column = min(max((cell_len(field.param.label) for field in self.fields), default=0), width // 2) + 3
        lines: list[Line] = []
        first = last = 0
        for at, field in enumerate(self.fields):
            focused, space = at == self.at, width - column - 2
            label = Piece(printable(field.param.label), "bold" if focused else "")
            needed = Piece("*" if field.param.required else "", "accent")
            name = [
                Piece("▌" if focused else " ", "accent"),
                *fitted([label, needed], column - 1),
                Piece(" "),
            ]
            line = [*name, *field.draw(space, focused)]
            lines.append([piece._replace(click=partial(self._focus, at, piece.click)) for piece in line])
            if focused:
                first = len(lines) - 1
                lines += [[Piece(" " * (column + 1)), *choices] for choices in field.draw_choices(space)]
                last = len(lines)
        self._top = max(min(max(self._top, last - room), first, len(lines) - room), 0)
        marks = ("▲" if self._top else "") + ("▼" if self._top + room < len(lines) else "")
        return lines[self._top : self._top + room], f"{marks} more  " if marks else ""
