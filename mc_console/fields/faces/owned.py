"""The face of the field that holds a band, a vehicle or a beast."""

from dataclasses import replace
from typing import Any

from mc_console.fields.faces.base import Face, Subject
from mc_console.fields.faces.options import NONE
from mc_console.fields.layout import section
from mc_console.line.kinds import NAME, THREAT, Kind, Scope
from mc_console.line.verbs import Verb, rest
from mc_console.view.asking import forms
from mc_console.view.common.context import View
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Answers, Field, Question
from mc_console.view.common.rows import Ask, Button, Do, Row
from mc_console.view.common.sheets import SheetEntry, SheetPart
from mc_rules.core import limits
from mc_rules.core.entities import Threat
from mc_rules.core.state import World
from mc_rules.sheet import changing, values
from mc_rules.sheet.field import Holder, Owning
from mc_rules.sheet.types.owned import OwnedField


def _read(text: str, scope: Scope) -> str:
    return "" if text.lower() == NONE else str(NAME.read(text, scope))


def _faces_of(world: World, owned: Threat) -> list[Face[Any]]:
    """Returns the faces of what someone owns, without anything that it owns in turn."""
    fields = values.fields_of(world, owned).values()
    return [Face.of(field) for field in fields if not isinstance(field, Owning)]


class OwnedFace(Face[OwnedField], of=OwnedField):
    role = "holdings"

    def kind(self) -> Kind:
        return replace(NAME, read=_read, suggest=THREAT.suggest)

    def verb(self, subject: Subject) -> Verb:
        help_ = f"Makes an NPC their {self.called}, and a new name makes one. `{NONE}` takes it away."
        name = rest("value", self.kind(), "Its name", required=True)
        return self.own_verb(subject, changing.write, f"Name their {self.called}", help_, [name])

    def entries(self, world: World, who: Holder) -> list[SheetEntry]:
        if not (owned := self.field.owned(world, who)):
            return [SheetEntry("Name", about=self.field.text)]
        shown = [face for face in _faces_of(world, owned) if face.field.is_public(world, owned)]
        theirs = [entry for face in shown if face.role != "history" for entry in face.entries(world, owned)]
        return [SheetEntry("Name", owned.name, "dead" if owned.dead else "", self.field.text), *theirs]

    def part(self, world: World, who: Holder) -> SheetPart:
        return super().part(world, who)._replace(title=self.field.name)

    def rows(self, view: View, who: Holder) -> list[Row]:
        field = self.field
        if not (owned := field.owned(view.world, who)):
            return section(field.name, Button("+ name one", self.edit(view, who)))
        actions = Button("actions", Ask("person", owned.id))
        lose = Button("lose", Do(f"{self.setter(view, who)} {field.id}={NONE}"))
        theirs = [
            each
            for face in _faces_of(view.world, owned)
            if face.role != "history"
            for each in face.rows(view, owned)
        ]
        return [*section(f"{field.name}: {owned.name}", actions, lose), *theirs]

    def inputs(self, player: Player) -> list[Field]:
        field = self.field
        typed = forms.text_field(field.id, field.name, field.shown(player.world, player.who), note=field.text)
        return [typed._replace(most=limits.NAME)]

    def lines(self, player: Player, answers: Answers) -> list[str]:
        name = answers.text(self.field.id)
        if name == self.field.shown(player.world, player.who):
            return []
        return [player.line("set", forms.keyed(self.field.id, name or NONE))]

    def taps(self, player: Player) -> list[Question | None]:
        """A player names it. Its numbers are an NPC's, which the MC changes."""
        theirs = self.entries(player.world, player.who)[1:]
        return [*super().taps(player), *(None for _ in theirs)]
