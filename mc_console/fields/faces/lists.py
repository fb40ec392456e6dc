"""The faces of the fields that hold the names of what is marked."""

from abc import ABC
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from mc_console.fields.faces.base import Face, Subject, cut, line_about
from mc_console.fields.faces.options import option_kind
from mc_console.fields.layout import labelled
from mc_console.line.kinds import Kind
from mc_console.line.tokens import quote
from mc_console.line.verbs import Param, Verb, rest, word
from mc_console.view.asking import forms
from mc_console.view.common.context import View
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Alternative, Answers, Field, Question
from mc_console.view.common.rows import Action, Button, Do, Fill, Row, Span, row, spaced
from mc_console.view.common.sheets import Boxes, SheetEntry, Tick
from mc_rules.core.pack_format import Definition
from mc_rules.core.state import World
from mc_rules.core.words import listed, signed
from mc_rules.sheet import marking
from mc_rules.sheet.field import Holder, Mark
from mc_rules.sheet.types.lists import ConditionsField, Listed, ListField, StatMarksField

L = TypeVar("L", bound=Listed)
_SHORT = 24
"""An option that is longer than this gets a row to itself."""
_WRITTEN_IN = ":new"


def _box_ids(names: Iterable[str]) -> list[str]:
    """Returns an id for each box, since an option may be marked more than once."""
    every = list(names)
    return [f"{every[:place].count(name)} {name}" for place, name in enumerate(every)]


def _name_in(box_id: str) -> str:
    return box_id.partition(" ")[2]


class ListedFace(Face[L], ABC):
    role = "status"

    def kind(self) -> Kind:
        return replace(option_kind(self.field), gather=lambda names: list(filter(None, names)))

    def params(self, is_new: bool) -> list[Param]:
        return [replace(param, many=True) for param in super().params(is_new)]

    def verb(self, subject: Subject) -> Verb:
        kind, name = option_kind(self.field), self.field.name[:40]
        value = (
            rest("value", kind, name, required=True) if self.field.takes_any else word("value", kind, name)
        )
        return self.own_verb(
            subject, marking.add, f"Mark one: {self.called}", f"Adds one to {self.called}.", [value]
        )

    def ticks(self, world: World, who: Holder) -> tuple[Tick, ...]:
        """Returns every option, and then whatever has been written in."""
        marks = Counter(self.field.marked(world, who))
        options = {each.name: each for each in self.field.every_option(world.game)}
        found = []
        for name in dict.fromkeys([*options, *marks]):
            option = options.get(name) or Mark(name=name)
            found.append(Tick(name, Boxes(marks[name], max(option.boxes, marks[name])), option.text))
        return tuple(found)

    def entries(self, world: World, who: Holder) -> list[SheetEntry]:
        return [SheetEntry(self.field.name, about=self.field.text, ticks=self.ticks(world, who))]

    def _marking(self, view: View, who: Holder, name: str, on: bool) -> Do:
        words = [
            "mark" if on else "unmark",
            quote(name, always=not name.isalpha() or name.lower() in ("in", "from")),
        ]
        if len(marking.markable(view.world, who, not on).get(name, ())) > 1:
            words += ["in" if on else "from", self.field.id]
        return Do(line_about(view, who, " ".join(words)))

    def rows(self, view: View, who: Holder) -> list[Row]:
        field, toggles = self.field, []
        for tick in self.ticks(view.world, who):
            for box in range(tick.boxes.size):
                is_on, label = box < tick.boxes.filled, f"×{box + 1}" if box else tick.label
                toggles.append(Button(label, self._marking(view, who, tick.label, not is_on), is_on))
        add = None
        if field.takes_any:
            head = self.head(view, who)
            add = Button("+ add", Fill(head) if head else self.edit(view, who))
        if any(len(each.label) > _SHORT for each in toggles):
            title = row(Span(f"{field.name} ", "dim"), add, Span(f" {field.text}", "dim"), hang=2)
            return [title, *(row(" ", each, hang=5) for each in toggles)]
        return [labelled(field.name, *spaced([*toggles, add]))]

    def _open_to(self, world: World, who: Holder, marks: bool) -> list[str]:
        return self.field.unmarked(world, who) if marks else self.field.marked(world, who)

    def ways_to_answer(self, view: View, who: Holder, marks: bool) -> list[tuple[str, Action]]:
        names = self._open_to(view.world, who, marks)
        ways: list[tuple[str, Action]] = [
            (cut(name), self._marking(view, who, name, marks)) for name in names
        ]
        if marks and self.field.takes_any and (head := self.head(view, who)):
            ways.append(("write in", Fill(head)))
        return ways

    def _takes_writing(self, player: Player) -> bool:
        return self.field.takes_any and self.has_its_verb(player)

    def inputs(self, player: Player) -> list[Field]:
        field, found = self.field, []
        choices = tuple(
            Alternative(f"{box} {tick.label}", tick.label, tick.about)
            for tick in self.ticks(player.world, player.who)
            for box in range(tick.boxes.size)
        )
        if choices:
            now = tuple(_box_ids(field.marked(player.world, player.who)))
            found.append(
                Field(
                    field.id,
                    "some",
                    field.name,
                    choices,
                    now,
                    0,
                    field.most(player.world, player.who) or len(choices),
                    field.text,
                )
            )
        if self._takes_writing(player):
            found.append(forms.text_field(field.id + _WRITTEN_IN, f"Add to {field.label}"))
        return found

    def _line(self, player: Player, name: str, on: bool) -> str:
        if not on:
            return player.line("unmark", forms.quoted(name), "from", self.field.id)
        if self.field.option(player.world.game, name):
            return player.line("mark", forms.quoted(name), "in", self.field.id)
        return player.line(self.field.id, forms.quoted(name))

    def lines(self, player: Player, answers: Answers) -> list[str]:
        now = Counter(self.field.marked(player.world, player.who))
        wanted = Counter(map(_name_in, answers.some(self.field.id)))
        lines = [self._line(player, name, False) for name in (now - wanted).elements()]
        lines += [self._line(player, name, True) for name in (wanted - now).elements()]
        if written := answers.text(self.field.id + _WRITTEN_IN):
            lines.append(self._line(player, written, True))
        return lines

    def question_to_answer(self, player: Player, id_: str, text: str, marks: bool) -> Question:
        names = dict.fromkeys(self._open_to(player.world, player.who, marks))
        asked = Field("what", "one", self.field.name, forms.suggesting(names), least=1)
        if marks and self._takes_writing(player):
            asked = asked._replace(type="text", most=forms.LONGEST_TEXT)

        def lines(answers: Answers) -> list[str]:
            return [self._line(player, answers.text("what"), marks)]

        return Question(id_, "picks", "Mark one" if marks else "Clear one", (asked,), lines, text, "Choose")


class ListFace(ListedFace[ListField], of=ListField):
    is_chosen_at_first = True


class StatMarksFace(ListedFace[StatMarksField], of=StatMarksField):
    is_at_a_glance = True


def _short_name(condition: object) -> str:
    """Returns a condition's name without any aside in brackets."""
    return cut(str(condition).partition(" (")[0])


class ConditionsFace(ListedFace[ConditionsField], of=ConditionsField):
    is_at_a_glance = True

    def entries(self, world: World, who: Holder) -> list[SheetEntry]:
        return [entry._replace(tone="warn") for entry in super().entries(world, who)]

    def cells(self, world: World, who: Holder) -> list[Span]:
        return [Span(_short_name(name), "warn") for name in self.field.marked(world, who)]

    def changes(self, before: object, after: object) -> Iterator[tuple[str, object]]:
        if not isinstance(after, list):
            return
        had = before if isinstance(before, list) else []
        for name in dict.fromkeys([*had, *after]):
            if (name in had) != (name in after):
                verb = "is" if name in after else "is no longer"
                yield f"{verb} {_short_name(name).lower()}", (self.field.id, name)

    def standing(self, world: World, who: Holder) -> str:
        names = [_short_name(name).lower() for name in self.field.marked(world, who)]
        return f"is {listed(names)}" if names else ""

    def _explained(self, world: World, option: Mark) -> Mark:
        """Returns a condition with what it does to rolls added to its text."""
        bearing = self.field.as_bearing(world.game, option.name)
        does = listed(filter(None, [signed(bearing.modifier) if bearing.modifier else "", bearing.edge]))
        if not does:
            return option
        moves = [world.move(key).name.lower() for key in bearing.moves]
        rolls = listed([*moves, *map(world.game.stat_name, bearing.stats)]) or "every roll"
        if bearing.only_when_named:
            rolls = "rolls that name it"
        return option.model_copy(update={"text": f"{option.text} {does.capitalize()} on {rolls}.".strip()})

    def reference(self, world: World) -> list[tuple[str, Definition]]:
        conditions = [("condition", self._explained(world, option)) for option in self.field.options]
        return [*super().reference(world), *conditions]
