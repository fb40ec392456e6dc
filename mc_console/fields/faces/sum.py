"""The face of the field that is worked out from others."""

from dataclasses import replace

from mc_console.fields.faces.base import Face, Subject, cut
from mc_console.fields.layout import labelled
from mc_console.line.kinds import NUMBER, Kind
from mc_console.line.verbs import Param
from mc_console.view.common.context import View
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Answers, Field, Question
from mc_console.view.common.rows import Row, Span
from mc_console.view.common.sheets import SheetEntry
from mc_rules.core.state import World
from mc_rules.sheet.field import Holder
from mc_rules.sheet.types.sum import SumField


class SumFace(Face[SumField], of=SumField):
    role = "tracks"
    is_at_a_glance = True

    def kind(self) -> Kind:
        return NUMBER

    def verb(self, subject: Subject) -> None:
        return None

    def params(self, is_new: bool) -> list[Param]:
        """No form offers it, but `set` knows its key, and so can say why it is refused."""
        return [replace(param, offered=lambda scope: False) for param in super().params(is_new)]

    def entries(self, world: World, who: Holder) -> list[SheetEntry]:
        field = self.field
        return [SheetEntry(field.name, field.shown(world, who), about=field.text or str(field.amount))]

    def cells(self, world: World, who: Holder) -> list[Span]:
        return [Span(f"{cut(self.field.name)} {self.field.shown(world, who)}", "dim")]

    def rows(self, view: View, who: Holder) -> list[Row]:
        (entry,) = self.entries(view.world, who)
        return [labelled(entry.label, Span(f"{entry.value:>2} ", "bold"), Span(entry.about, "dim"))]

    def inputs(self, player: Player) -> list[Field]:
        return []

    def lines(self, player: Player, answers: Answers) -> list[str]:
        return []

    def taps(self, player: Player) -> list[Question | None]:
        return [None]
