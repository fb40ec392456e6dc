"""The faces of the fields that hold a text."""

from abc import ABC
from dataclasses import replace
from typing import ClassVar, TypeVar

from mc_console.fields.faces.base import Face, Subject
from mc_console.fields.faces.options import NONE, option_kind
from mc_console.fields.layout import labelled
from mc_console.line import kinds
from mc_console.line.kinds import MODIFIER, TEXT, Kind, Scope
from mc_console.line.tokens import quote
from mc_console.line.verbs import Param, Verb, maybe, rest, word
from mc_console.view.asking import forms
from mc_console.view.common.context import View
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Alternative, Field
from mc_console.view.common.rows import Button, Choose, Do, MenuItem, Row, Span, spaced
from mc_console.view.common.sheets import Boxes, Role, SheetEntry, Tick
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.sheet import changing
from mc_rules.sheet.field import Holder
from mc_rules.sheet.types.worded import ChoiceField, DiceField, TextField, Worded

W = TypeVar("W", bound=Worded)
_LEADS_TO_STORY = (
    "at", "around", "for", "into", "over", "through", "toward", "towards", "under", "up", "down",
)  # fmt: skip


class WordedFace(Face[W], ABC):
    role: ClassVar[Role] = "about"
    is_chosen_at_first = True

    def kind(self) -> Kind:
        return replace(TEXT, suggest=kinds.offering(*(each.name for each in self.field.options)))

    def setting_verb(self, subject: Subject, value: Param) -> Verb:
        return self.own_verb(subject, changing.write, f"Set {self.called}", f"Sets {self.called}.", [value])

    def entries(self, world: World, who: Holder) -> list[SheetEntry]:
        return [SheetEntry(self.field.name, self.field.shown(world, who), about=self.field.text)]

    def value_span(self, world: World, who: Holder) -> Span:
        """Returns the text, or while there is none, a dash and what the field is for."""
        text = self.field.shown(world, who)
        return Span(text) if text else Span(f"— {self.field.text}".strip(), "dim")

    def rows(self, view: View, who: Holder) -> list[Row]:
        return [labelled(self.field.name, self.value_span(view.world, who), action=self.edit(view, who))]

    def alternatives(self) -> tuple[Alternative, ...]:
        return tuple(Alternative(each.name, each.name, each.text) for each in self.field.options)

    def _suggested(self, player: Player) -> tuple[Alternative, ...]:
        """Returns what the `set` line would offer, such as the texts that a playbook lists."""
        verb = forms.verb_of(player, "set")
        params = [param for param in verb.params if param.key == self.field.id] if verb else []
        return forms.suggesting(each.word for param in params for each in player.of_scope(param.kind.suggest))

    def inputs(self, player: Player) -> list[Field]:
        field = self.field
        typed = forms.text_field(field.id, field.name, field.shown(player.world, player.who), note=field.text)
        return [typed._replace(choices=self.alternatives() or self._suggested(player))]


class TextFace(WordedFace[TextField], of=TextField):
    def _unless_story(self, text: str, scope: Scope) -> str:
        """A field may be named like a deed, and `ama look at the door` must not write over her look."""
        if text.partition(" ")[0] in _LEADS_TO_STORY:
            setting = f'set {self.field.id}="{text[:40]}"'
            raise Refusal(f"That reads as story. To write it on the sheet, say: {setting}.")
        return text

    def verb(self, subject: Subject) -> Verb:
        kind = replace(self.kind(), read=self._unless_story)
        return self.setting_verb(subject, rest("value", kind, self.field.name[:40], required=True))


class ChoiceFace(WordedFace[ChoiceField], of=ChoiceField):
    role = "status"
    is_at_a_glance = True

    def kind(self) -> Kind:
        return option_kind(self.field, offers_none=True)

    def verb(self, subject: Subject) -> Verb:
        return self.setting_verb(subject, word("value", self.kind(), self.field.name[:40]))

    def entries(self, world: World, who: Holder) -> list[SheetEntry]:
        (entry,) = super().entries(world, who)
        ticks = tuple(
            Tick(each.name, Boxes(1 if each.name == entry.value else 0, 1), each.text)
            for each in self.field.options
        )
        return [entry._replace(ticks=ticks)]

    def rows(self, view: View, who: Holder) -> list[Row]:
        field, setter = self.field, self.setter(view, who)
        names = [*(each.name for each in field.options), NONE]
        items = tuple(MenuItem(name, Do(f"{setter} {field.id}={quote(name)}")) for name in names)
        menu = Choose(f"{who.name}: {field.label}", items)
        return [labelled(field.name, self.value_span(view.world, who), action=menu)]

    def inputs(self, player: Player) -> list[Field]:
        field, chosen = self.field, self.field.shown(player.world, player.who)
        return [Field(field.id, "one", field.name, self.alternatives(), chosen or None, note=field.text)]


class DiceFace(WordedFace[DiceField], of=DiceField):
    def verb(self, subject: Subject) -> Verb:
        label, help_ = f"Roll {self.called}", f"Rolls the dice of {self.called}."
        return self.own_verb(
            subject, changing.roll, label, help_, [maybe("bonus", MODIFIER, "Modifier", many=True)]
        )

    def rows(self, view: View, who: Holder) -> list[Row]:
        head = self.head(view, who)
        if not head or self.is_blank(view.world, who):
            return super().rows(view, who)
        buttons = [Button("roll", Do(head)), Button("edit", self.edit(view, who))]
        return [labelled(self.field.name, *spaced([self.value_span(view.world, who), *buttons]))]
