"""The face of the field that holds a number and a note for each other person."""

from mc_console.fields.faces.base import Face, Phrases, Subject
from mc_console.fields.layout import section, stepper
from mc_console.line.kinds import ADJUSTMENT, ANYONE, TEXT, Kind
from mc_console.line.verbs import Verb, maybe, rest, word
from mc_console.view.asking import forms
from mc_console.view.common.context import View
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Answers, Field, Question
from mc_console.view.common.questions import Kind as QuestionKind
from mc_console.view.common.rows import Button, Do, Fill, Row, Span
from mc_console.view.common.sheets import SheetEntry, SheetPart
from mc_rules.core import limits
from mc_rules.core.entities import Someone, Tie
from mc_rules.core.state import World
from mc_rules.core.words import signed
from mc_rules.sheet import changing
from mc_rules.sheet.field import Holder
from mc_rules.sheet.types.ties import TiesField

_PHRASES: Phrases = {
    "": ("@",),
    "{other} +1": (
        "{who} gain|get|take|earn @ on|with|over {other}",
        "{other} give {who} @",
        "{other} give @ to {who}",
    ),
    "{other} -1": ("{who} spend|use|burn|lose|pull @ on|with|over {other}",),
}


class TiesFace(Face[TiesField], of=TiesField):
    role = "history"
    is_in_forms = False

    def kind(self) -> Kind:
        return ADJUSTMENT

    @property
    def has_a_verb(self) -> bool:
        return True

    def verb(self, subject: Subject) -> Verb:
        name = self.field.tie_name
        params = [
            word("other", ANYONE, "With"),
            maybe("change", self.kind(), "The change"),
            rest("text", TEXT, "What it is"),
        ]
        help_ = f"Sets their {name} with someone, with a note."
        # A game that keeps the ties itself has its own phrases for them.
        phrases = None if self.field.attribute else _PHRASES
        return self.own_verb(subject, changing.tie, f"Change {name}", help_, params, phrases)

    def _ties(self, world: World, who: Holder) -> list[Tie]:
        assert isinstance(who, Someone)
        return self.field.with_party(world, who)

    def entries(self, world: World, who: Holder) -> list[SheetEntry]:
        return [
            SheetEntry(world.name(tie.to), signed(tie.value), details=(tie.text,) if tie.text else ())
            for tie in self._ties(world, who)
        ]

    def part(self, world: World, who: Holder) -> SheetPart:
        return super().part(world, who)._replace(title=self.field.name, shape="list")

    def _row(self, view: View, who: Holder, head: str, tie: Tie) -> Row:
        name, written = view.world.name(tie.to), view.name(tie.to)
        down, up = (Do(f"{head} {written} {by}") for by in ("-1", "+1"))
        edit = Button("edit", Fill(head, (("other", name), ("text", tie.text)), ("change", "text")))
        end = None
        if isinstance(who, Someone) and tie in self.field.stored(who):
            end = Button("end", Do(f"{view.name(who)} untie {written} {self.field.id}"))
        return stepper(
            f" {name}", signed(tie.value), down, up, edit, end, Span(tie.text) if tie.text else None
        )

    def rows(self, view: View, who: Holder, title: str = "") -> list[Row]:
        if not (head := self.head(view, who)):
            return []
        heading = section(title or self.field.name, Button("+ with anyone", Fill(head)))
        return [*heading, *(self._row(view, who, head, tie) for tie in self._ties(view.world, who))]

    def _inputs_for(self, world: World, tie: Tie) -> list[Field]:
        least = -limits.NUMBER if self.field.least is None else self.field.least
        most = limits.NUMBER if self.field.max is None else self.field.max
        name = world.name(tie.to)
        return [
            Field(f"{tie.to}", "number", name, (), tie.value, min(least, tie.value), most),
            forms.text_field(f"{tie.to}:text", f"You and {name}, in a few words", tie.text),
        ]

    def _lines_for(self, player: Player, tie: Tie, answers: Answers) -> list[str]:
        value, text = answers.number(f"{tie.to}"), answers.text(f"{tie.to}:text")
        if (value, text) == (tie.value, tie.text):
            return []
        return [player.line(self.field.id, player.name(tie.to), f"={value}", text and forms.quoted(text))]

    def inputs(self, player: Player) -> list[Field]:
        ties = self._ties(player.world, player.who)
        return [each for tie in ties for each in self._inputs_for(player.world, tie)]

    def _question(self, player: Player, id_: str, kind: QuestionKind, ties: list[Tie]) -> Question:
        def lines(answers: Answers) -> list[str]:
            return [line for tie in ties for line in self._lines_for(player, tie, answers)]

        inputs = tuple(each for tie in ties for each in self._inputs_for(player.world, tie))
        stamp = "" if kind == "creation" else " ".join(str(tie.value) for tie in ties)
        return Question(id_, kind, self.field.name, inputs, lines, self.field.text, "Save", stamp)

    def own_form(self, player: Player, id_: str, kind: QuestionKind) -> Question:
        return self._question(player, id_, kind, self._ties(player.world, player.who))

    def taps(self, player: Player) -> list[Question | None]:
        return [
            self._question(player, f"tie:{self.field.id}:{tie.to}", "sheet", [tie])
            for tie in self._ties(player.world, player.who)
        ]

    def buttons(self, player: Player) -> list[Question]:
        return forms.asking(player, self.field.id, "With someone else")
