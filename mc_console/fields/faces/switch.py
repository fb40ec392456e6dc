"""The face of the field that is on or off."""

from collections.abc import Iterator

from mc_console.fields.faces.base import Face, Subject, cut
from mc_console.line.kinds import YES_NO, Kind
from mc_console.line.verbs import Verb, maybe
from mc_console.view.common.context import View
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Field
from mc_console.view.common.rows import Button, Do, Row, Span, Tone, row
from mc_console.view.common.sheets import SheetEntry
from mc_rules.core.entities import Someone
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.sheet import changing
from mc_rules.sheet.field import Holder
from mc_rules.sheet.types.switch import SwitchField


def _turn(play: Play, field: SwitchField, who: Someone | None = None, value: bool = True) -> None:
    changing.write(play, field, value, who)


class SwitchFace(Face[SwitchField], of=SwitchField):
    role = "status"
    is_at_a_glance = True

    def kind(self) -> Kind:
        return YES_NO

    def verb(self, subject: Subject) -> Verb:
        label, help_ = f"Switch {self.called}", f"Turns {self.called} on, or with `no`, off."
        return self.own_verb(subject, _turn, label, help_, [maybe("value", YES_NO, "On")])

    def entries(self, world: World, who: Holder) -> list[SheetEntry]:
        field, is_on = self.field, self.field.is_on(who)
        tone: Tone = "warn" if is_on else ""
        return [SheetEntry(field.name, field.shown(world, who), about=field.text, tone=tone, marked=is_on)]

    def cells(self, world: World, who: Holder) -> list[Span]:
        return [Span(cut(self.field.name), "warn")] if self.field.is_on(who) else []

    def is_blank(self, world: World, who: Holder) -> bool:
        return not self.field.is_on(who)

    def changes(self, before: object, after: object) -> Iterator[tuple[str, object]]:
        yield f"{'gains' if after else 'loses'} {self.field.label}", self.field.id

    def rows(self, view: View, who: Holder) -> list[Row]:
        field, is_on = self.field, self.field.is_on(who)
        turn = Do(f"{self.setter(view, who)} {field.id}={'no' if is_on else 'yes'}")
        return [row(Button(field.name, turn, is_on), Span(f" {field.text}", "dim"), hang=4)]

    def inputs(self, player: Player) -> list[Field]:
        field = self.field
        return [Field(field.id, "switch", field.name, value=field.is_on(player.who), note=field.text)]
