"""The faces of the fields that hold one number."""

from abc import ABC
from typing import TypeVar

from mc_console.fields.faces.base import Face, Phrases, Subject, cut, holder_in
from mc_console.fields.layout import MOST_PIPS, stepper
from mc_console.line.kinds import ADJUSTMENT, COUNT, NUMBER, Kind, Scope
from mc_console.line.verbs import Param, Verb, word
from mc_console.view.common.context import View
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Answers, Field
from mc_console.view.common.rows import Button, Do, Row, Span, Tone, pips
from mc_console.view.common.sheets import Boxes, SheetEntry
from mc_rules.core import limits
from mc_rules.core.entities import Someone
from mc_rules.core.state import World
from mc_rules.core.terms import Term
from mc_rules.core.words import listed, plain
from mc_rules.sheet import changing
from mc_rules.sheet.field import Holder
from mc_rules.sheet.game import SheetGame
from mc_rules.sheet.types.counted import (
    ClockField,
    Counted,
    NumberField,
    OwnMax,
    ResourceField,
    SizedTrack,
    TrackField,
)

N = TypeVar("N", bound=Counted)
M = TypeVar("M", bound=OwnMax)
_MOST_PIPS_IN_A_CELL = 8
_OF_A_PERSON: Phrases = {
    "": ("@",),
    "+1": ("mark|tick|add|fill @", "{who} gain|get|take|earn|suffer @", "@ go up", "@ rise"),
    "-1": ("erase|unmark|untick|heal @", "{who} spend|use|burn|lose @", "@ go down"),
    "+": ("{who} suffer @", "tick|fill @"),
    "-": ("heal|unmark|untick|clear @",),
    "=0": ("reset|empty @", "clear|erase|heal|reset everyone @"),
}
_OF_A_POOL: Phrases = {
    "": ("@ [pool]",),
    "+1": ("@ go up", "@ rise"),
    "-1": ("@ go down", "{pc} spend|use|burn @"),
    "+": ("[table] gain|get|earn|add [to] @ [pool]", "{pc} gain|get|earn|add [to] @ [pool]"),
    "-": ("[table] spend|use|burn|lose @ [pool]", "{pc} spend|use|burn|lose @ [pool]"),
}
_DEALT = ("{other} deal|inflict|do @ to|on {who}", "{other} deal {who} @", "@ to {who}")
_SPENT = "{who} spend|use|burn @"


class CountedFace(Face[N], ABC):
    role = "tracks"
    is_at_a_glance = True

    def kind(self) -> Kind:
        return COUNT if self.field.least == 0 else NUMBER

    def as_typed(self, scope: Scope) -> str:
        return str(self.field.number(scope.world, holder_in(scope)))

    def phrases(self, subject: Subject) -> Phrases:
        """Boxes that start empty can be dealt to someone, and to spend one may be to mark it."""
        if subject is None:
            return _OF_A_POOL
        ways = dict(_OF_A_PERSON)
        if self.field.fills:
            ways["+"] += (*_DEALT, _SPENT)
            ways["+1"] += (_SPENT,)
        return ways

    def verb(self, subject: Subject) -> Verb:
        label, help_ = f"Change {self.called}", f"Adds, takes or sets {self.called}."
        params = [word("change", ADJUSTMENT, "The change")]
        return self.own_verb(subject, changing.adjust, label, help_, params, self.phrases(subject))

    def _on_top(self, world: World, who: Holder) -> list[Term]:
        assert isinstance(world.game, SheetGame)
        return world.game.on_top_of(world, who, self.field) if isinstance(who, Someone) else []

    def in_all(self, world: World, who: Holder) -> int:
        """Returns the number as it counts in play, with whatever gear and moves add."""
        return self.field.number(world, who) + sum(term.amount for term in self._on_top(world, who))

    def entries(self, world: World, who: Holder) -> list[SheetEntry]:
        now, size = self.in_all(world, who), self.field.size(world, who)
        boxes = Boxes(max(now, 0), size) if size else None
        sources = listed(f"{plain(term.amount)} from {term.label}" for term in self._on_top(world, who))
        return [SheetEntry(self.field.name, plain(now), note=sources, about=self.field.text, boxes=boxes)]

    def gauge(self, now: int, size: int | None) -> str:
        """Returns the number as the party pane writes it."""
        return f"{plain(now)}/{size}" if size else plain(now)

    def is_spent(self, world: World, who: Holder) -> bool:
        """Says whether the number has reached the end that is bad news."""
        return self.field.number(world, who) == self.field.most(world, who)

    def cells(self, world: World, who: Holder) -> list[Span]:
        field = self.field
        now, start = self.in_all(world, who), field.start(world, who)
        is_unused = not (now or start or field.most(world, who) or field.party)
        if is_unused and isinstance(who, Someone):
            return []
        tone: Tone = ""
        if self.is_spent(world, who):
            tone = "warn"
        elif now == start:
            tone = "dim"
        return [Span(f"{cut(field.name)} {self.gauge(now, field.size(world, who))}", tone)]

    def standing(self, world: World, who: Holder) -> str:
        now = self.field.number(world, who)
        return "" if now == self.field.start(world, who) else f"has {plain(now)} {self.field.label}"

    def _step(self, view: View, who: Holder, by: int) -> Do:
        if head := self.head(view, who):
            return Do(f"{head} {by:+}")
        least = -limits.NUMBER if self.field.least is None else self.field.least
        value = max(self.field.number(view.world, who) + by, least)
        return Do(f"{self.setter(view, who)} {self.field.id}={value}")

    def more_buttons(self, view: View, who: Holder) -> list[Button]:
        return []

    def rows(self, view: View, who: Holder) -> list[Row]:
        (entry,) = self.entries(view.world, who)
        more: list[Span | Button] = []
        if boxes := entry.boxes:
            gauge = pips(boxes.filled, boxes.size) if boxes.size <= MOST_PIPS else f"of {boxes.size}"
            more.append(Span(gauge, "dim"))
        more += self.more_buttons(view, who)
        more += [Span(text, "dim") for text in (entry.note, entry.about) if text]
        return [stepper(entry.label, entry.value, self._step(view, who, -1), self._step(view, who, 1), *more)]

    def inputs(self, player: Player) -> list[Field]:
        field = self.field
        now, most = field.number(player.world, player.who), field.most(player.world, player.who)
        least = -limits.NUMBER if field.least is None else field.least
        most = limits.NUMBER if most is None else most
        return [Field(field.id, "number", field.name, (), now, min(least, now), max(most, now), field.text)]

    def lines(self, player: Player, answers: Answers) -> list[str]:
        change = answers.number(self.field.id) - self.field.number(player.world, player.who)
        # Its own verb passes through the field's thresholds.
        if change and self.has_its_verb(player):
            return [player.line(self.field.id, f"{change:+}")]
        return super().lines(player, answers)


class NumberFace(CountedFace[NumberField], of=NumberField):
    is_chosen_at_first = True

    def standing(self, world: World, who: Holder) -> str:
        return ""


class TrackFace(CountedFace[TrackField], of=TrackField):
    def gauge(self, now: int, size: int | None) -> str:
        return pips(now, size) if size and size <= _MOST_PIPS_IN_A_CELL else super().gauge(now, size)


class ClockFace(TrackFace, of=ClockField):
    """A clock looks like a track."""


class OwnMaxFace(CountedFace[M], ABC):
    def params(self, is_new: bool) -> list[Param]:
        def most(scope: Scope) -> str:
            return str(self.field.most(scope.world, holder_in(scope)) or "")

        label = f"{self.field.name[:32]} at most"
        return [*super().params(is_new), self.param(self.field.max_key, COUNT, label, most, is_new)]

    def more_buttons(self, view: View, who: Holder) -> list[Button]:
        return [Button("edit", self.edit(view, who))]


class SizedTrackFace(OwnMaxFace[SizedTrack], of=SizedTrack):
    def gauge(self, now: int, size: int | None) -> str:
        return pips(now, size) if size and size <= _MOST_PIPS_IN_A_CELL else super().gauge(now, size)


class ResourceFace(OwnMaxFace[ResourceField], of=ResourceField):
    def is_spent(self, world: World, who: Holder) -> bool:
        return self.field.most(world, who) is not None and self.field.number(world, who) == 0
