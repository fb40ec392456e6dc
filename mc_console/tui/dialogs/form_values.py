"""Which fields a form has, what they start with, and the line that they make."""

from collections.abc import Mapping
from typing import NamedTuple

from mc_console.line.kinds import DICE, Scope
from mc_console.line.parsing.arguments import Incomplete
from mc_console.line.tokens import tokenize
from mc_console.line.verbs import Param
from mc_console.talk.refusals import Readings
from mc_console.view.common.context import ReadOnlyTable
from mc_console.view.common.rows import Fill
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import clean_lines, listed

_EXAMPLES = {"change": "+1 adds, -1 takes away, =3 sets", "modifier": "such as +1 or -2"}
_BY_BAND = {"picks": "such as 2,1,0", "hold": "such as 3,1,0", "forward": "such as 1,0,0"}


class Blank(NamedTuple):
    """One field before anything is typed in it."""

    param: Param
    text: str
    editing: bool
    """Whether the text is there to be changed. Otherwise it is an offer, which typing replaces."""
    current: str
    """The value that stands now."""
    order: str
    """Whom each number is for, in a field that takes a row of them."""

    @property
    def long(self) -> bool:
        return self.param.long or "\n" in self.text


class FormValues:
    def __init__(self, table: ReadOnlyTable, fill: Fill) -> None:
        self._grammar = table.grammar
        self.fill = fill
        self.who, self.verb, _, _ = table.grammar.head(table.world, tokenize(fill.head))
        self.scope = Scope(table.world, self.who)
        self.blanks = [self._blank(param) for param in self.verb.params if self._shows(param)]

    @property
    def title(self) -> str:
        return f"{self.who.name} · {self.verb.label}" if self.who else self.verb.label

    def _shows(self, param: Param) -> bool:
        if self.fill.only:
            return param.name in self.fill.only
        return param.name in dict(self.fill.values) or not param.offered or param.offered(self.scope)

    def _blank(self, param: Param) -> Blank:
        given = dict(self.fill.values).get(param.name)
        source = param.current if self.fill.only and param.current else param.default
        if given is not None:
            text = given
        elif source:
            text = source(self.scope)
        else:
            text = ""
        editing = param.kind.hint in ("TEXT", "NAME") and (given is not None or source is param.current)
        current = clean_lines(param.current(self.scope)) if param.current else ""
        is_row = param.many and param.kind.literal and param.form == "word"
        if is_row:
            return Blank(param, clean_lines(text), editing, current="", order=current)
        return Blank(param, clean_lines(text), editing, current, order="")

    def example(self, param: Param) -> str:
        """What an empty field shows, where its label cannot say how a value is written."""
        scale = self.scope.world.game.scale
        if param.kind is DICE:
            faces = f"each die ({' '.join(map(str, scale.formula.sample))})"
            return f"{faces}, the total (9) or the result ({scale.name(scale.bands()[1])})"
        return _EXAMPLES.get(param.kind.takes, "") or (_BY_BAND.get(param.name, "") if param.many else "")

    def line(self, texts: Mapping[str, str]) -> str:
        """Returns the line that the form would issue. `texts` holds each field's text, by parameter name."""
        values = dict(self.fill.values)
        emptied = []
        for param, initial, _, current, _ in self.blanks:
            text = texts[param.name].strip()
            edits = bool(self.fill.only) and param.form == "key"
            is_left_as_it_is = edits and not param.required and text == current
            values[param.name] = "" if is_left_as_it_is else text
            if edits and initial and not text and param.kind.hint == "TEXT":
                emptied.append(f'{param.key}=""')
        first = next(iter(self.verb.params), None)
        if first and first.required and first.kind.naming and not values.get(first.name):
            values = {}  # Whatever came next would be taken for the missing name.
        return " ".join([self._grammar.compose(self.verb, self.who, values), *emptied])

    def wanted(self, texts: Mapping[str, str], refusal: Refusal | None) -> str:
        """What the form still needs, in its own labels. The line's refusal would give the line's syntax."""
        if isinstance(refusal, Readings):
            return f"{refusal.question} Press Enter, and choose."
        empty = [b.param.label for b in self.blanks if b.param.required and not texts[b.param.name].strip()]
        if empty and isinstance(refusal, Incomplete):
            return f"Fill in {listed(f'“{label}”' for label in empty)}."
        untouched = all(texts[blank.param.name] == blank.text for blank in self.blanks)
        return "Nothing is changed yet." if refusal and untouched and self.verb.word == "set" else ""

    def unchanged(self, texts: Mapping[str, str]) -> bool:
        same = (blank.current and texts[blank.param.name] == blank.current for blank in self.blanks)
        return bool(self.fill.only) and all(same)
