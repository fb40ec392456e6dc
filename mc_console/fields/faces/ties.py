"""The face of the field that holds a number and a note for each other person."""

from mc_console.fields.faces.base import Face, Phrases, Subject
from mc_console.fields.layout import section, stepper
from mc_console.line.kinds import ADJUSTMENT, ANYONE, COUNT, TEXT, Kind
from mc_console.line.verbs import Verb, keyed, maybe, rest, word
from mc_console.view.asking import forms
from mc_console.view.common.context import View
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Answers, Field, Question
from mc_console.view.common.questions import Kind as QuestionKind
from mc_console.view.common.rows import Button, Do, Fill, Row, Span, row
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


def _note_id(tie: Tie, place: int) -> str:
    return f"{tie.to}:text-{place}" if place else f"{tie.to}:text"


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
        ]
        if not self.field.has_one_note:
            params.append(keyed("note", COUNT, "Which note this rewrites"))
            params.append(keyed("erase", COUNT, "Which note to erase"))
        params.append(rest("text", TEXT, "What it is"))
        help_ = f"Sets their {name} with someone, with a note."
        # A game that keeps the ties itself has its own phrases for them.
        phrases = None if self.field.attribute else _PHRASES
        return self.own_verb(subject, changing.tie, f"Change {name}", help_, params, phrases)

    def _ties(self, world: World, who: Holder) -> list[Tie]:
        assert isinstance(who, Someone)
        return self.field.with_party(world, who)

    def entries(self, world: World, who: Holder) -> list[SheetEntry]:
        return [
            SheetEntry(world.name(tie.to), signed(tie.value), details=tuple(self.field.notes(who, tie.to)))
            for tie in self._ties(world, who)
        ]

    def part(self, world: World, who: Holder) -> SheetPart:
        return super().part(world, who)._replace(title=self.field.name, shape="list")

    def _rows_for(self, view: View, who: Holder, head: str, tie: Tie) -> list[Row]:
        """Draws the tie with one person. Where a tie may have several notes, each has a row under it."""
        field, name, written = self.field, view.world.name(tie.to), view.name(tie.to)
        down, up = (Do(f"{head} {written} {by}") for by in ("-1", "+1"))
        end = None
        if isinstance(who, Someone) and tie in field.stored(who):
            end = Button("end", Do(f"{view.name(who)} untie {written} {field.id}"))
        if field.has_one_note:
            edit = Button("edit", Fill(head, (("other", name), ("text", tie.text)), ("change", "text")))
            return [
                stepper(
                    f" {name}", signed(tie.value), down, up, edit, end, Span(tie.text) if tie.text else None
                )
            ]
        add = Button("+ note", Fill(head, (("other", name),), ("change", "text")))
        found = [stepper(f" {name}", signed(tie.value), down, up, add, end)]
        for place, text in enumerate(field.notes(who, tie.to), 1):
            edit = Button(
                "edit", Fill(head, (("other", name), ("note", str(place)), ("text", text)), ("text",))
            )
            erase = Button("erase", Do(f"{head} {written} erase={place}"))
            found.append(row(Span(f"   {place} ", "dim"), f"{text} ", edit, erase, hang=5))
        return found

    def rows(self, view: View, who: Holder, title: str = "") -> list[Row]:
        if not (head := self.head(view, who)):
            return []
        heading = section(
            title or self.field.name, Button("+ with anyone", Fill(head, only=("other", "change", "text")))
        )
        return [
            *heading,
            *(each for tie in self._ties(view.world, who) for each in self._rows_for(view, who, head, tie)),
        ]

    def _inputs_for(self, player: Player, tie: Tie) -> list[Field]:
        """Returns the number, a text for each note, and a blank one for the next note if there is room."""
        field, name = self.field, player.world.name(tie.to)
        least = -limits.NUMBER if field.least is None else field.least
        most = field.most(player.world, player.who)
        most = limits.NUMBER if most is None else max(most, tie.value)
        notes = field.notes(player.who, tie.to)
        if not (notes and field.has_one_note):
            notes.append("")
        found = [Field(f"{tie.to}", "number", name, (), tie.value, min(least, tie.value), most)]
        for place, text in enumerate(notes):
            label = f"More about you and {name}" if place else f"You and {name}, in a few words"
            found.append(forms.text_field(_note_id(tie, place), label, text))
        return found

    def _lines_for(self, player: Player, tie: Tie, answers: Answers) -> list[str]:
        field, value = self.field, answers.number(f"{tie.to}")
        head, notes = (field.id, player.name(tie.to)), field.notes(player.who, tie.to)
        texts = [answers.text(_note_id(tie, place)) for place in range(len(notes) + 1)]
        if field.has_one_note:
            is_changed = (value, texts[0]) != (tie.value, tie.text)
            return (
                [player.line(*head, f"={value}", texts[0] and forms.quoted(texts[0]))] if is_changed else []
            )
        lines = []
        # The last note goes first, so that erasing one does not move those still to be changed.
        for place in reversed(range(len(notes))):
            if not texts[place]:
                lines.append(player.line(*head, f"erase={place + 1}"))
            elif texts[place] != notes[place]:
                lines.append(player.line(*head, f"note={place + 1}", forms.quoted(texts[place])))
        if value != tie.value or texts[-1]:
            lines.append(player.line(*head, f"={value}", texts[-1] and forms.quoted(texts[-1])))
        return lines

    def inputs(self, player: Player) -> list[Field]:
        ties = self._ties(player.world, player.who)
        return [each for tie in ties for each in self._inputs_for(player, tie)]

    def _question(self, player: Player, id_: str, kind: QuestionKind, ties: list[Tie]) -> Question:
        def lines(answers: Answers) -> list[str]:
            return [line for tie in ties for line in self._lines_for(player, tie, answers)]

        inputs = tuple(each for tie in ties for each in self._inputs_for(player, tie))
        # An answer goes by the places of the notes, so it is stale once one has been added or erased.
        standing = [f"{tie.value}/{len(self.field.notes(player.who, tie.to))}" for tie in ties]
        stamp = "" if kind == "creation" else " ".join(standing)
        return Question(id_, kind, self.field.name, inputs, lines, self.field.text, "Save", stamp)

    def own_form(self, player: Player, id_: str, kind: QuestionKind) -> Question:
        return self._question(player, id_, kind, self._ties(player.world, player.who))

    def taps(self, player: Player) -> list[Question | None]:
        return [
            self._question(player, f"tie:{self.field.id}:{tie.to}", "sheet", [tie])
            for tie in self._ties(player.world, player.who)
        ]

    def buttons(self, player: Player) -> list[Question]:
        return forms.asking(player, self.field.id, "With someone else", ("other", "change", "text"))
