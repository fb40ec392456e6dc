"""The sections `[harm]` and `[gear]` of a game file."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from pydantic import Field, field_validator

from mc_rules.core import amounts
from mc_rules.core.amounts import Worked
from mc_rules.core.pack_format import PackModel, Title, Word
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import misspelt, slug
from mc_rules.games.generic.format import GameContent
from mc_rules.games.generic.harm.gear import Gear
from mc_rules.sheet.field import AmountUse, SheetField
from mc_rules.sheet.format import TARGET
from mc_rules.sheet.types.counted import ResourceField, SizedTrack, TrackField

HIT, HIT_BACK, TRADE = STRIKING = ("hit", "hit-back", "trade")
"""The effects that make a blow."""
INFLICT, SUFFER = CHANGING = ("inflict", "suffer")
"""The effects that change one."""


class Harm(PackModel):
    field: Word = Field(description="A track that fills, or a resource that runs down.")
    name: Title = Field(default="harm", description="What the game calls it.")
    deals: Worked = Field(default=0, description="What an attacker's own sheet adds to a blow.")
    unarmed: Worked = Field(default=0, description="The blow of someone with no weapon and nothing to add.")
    armor: Worked = Field(default=0, description="What the victim's own sheet takes off.")
    move: Word = Field(default="", description="The move that is offered to a PC who is harmed.")
    last_move: Word = Field(default="", description="The move that is offered to a PC at the field's end.")
    end: Title = Field(default="down", description="What someone is, at the field's end.")

    @property
    def word(self) -> str:
        """The game's word for harm, within a sentence."""
        return self.name if self.name.isupper() else self.name.lower()

    @property
    def fields(self) -> list[str]:
        """The ids of the field that takes harm, and of those that its amounts read."""
        read = (name for use in self.amounts() for name in amounts.parse(use.amount).names)
        return [self.field, *(name.removeprefix(TARGET) for name in read)]

    def amounts(self) -> Iterator[AmountUse]:
        for key, amount in (("deals", self.deals), ("unarmed", self.unarmed), ("armor", self.armor)):
            if isinstance(amount, str):
                yield AmountUse(key, amount, may_roll=key != "armor", is_of_a_move=True, is_on_show=False)


def _lent_to_threats(field: SheetField) -> SheetField:
    """Returns a PCs' field for a threat's sheet, with only the thresholds that say they are for threats."""
    theirs = tuple(each for each in field.thresholds if each.only in ("npc", "anyone"))
    return field.model_copy(update={"thresholds": theirs, "playbooks": ()})


class HarmContent(GameContent):
    harm: Harm | None = None
    gear: dict[str, Gear] = Field(default_factory=dict)

    @field_validator("gear", mode="before")
    @classmethod
    def _take_a_text_for_tags(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {k: {"id": k, "tags": each} if isinstance(each, str) else each for k, each in given.items()}

    @cached_property
    def of_threats(self) -> dict[str, SheetField]:
        """Threats also have every field that `[harm]` names, and a track of harm is each one's own length."""
        declared = super().of_threats
        if self.harm is None:
            return declared
        named = self.harm.fields
        found = {key: _lent_to_threats(self.fields[key]) for key in named if key in self.fields} | declared
        if isinstance(track := found.get(self.harm.field), TrackField):
            found[track.id] = SizedTrack.model_construct(track.model_fields_set, **dict(track))
        return found

    @cached_property
    def _gear_by_name(self) -> dict[str, Gear]:
        return {slug(name): each for each in self.gear.values() for name in (each.id, each.name)}

    def gear_called(self, item: str) -> Gear | None:
        """Finds the entry for something that is carried. Tags in brackets after its name do not count."""
        return self._gear_by_name.get(slug(item.partition("(")[0]))

    def about_gear(self, item: str) -> str:
        known, harm = self.gear_called(item), self.harm or Harm(field="")
        if known is None:
            return ""
        adds = isinstance(harm.deals, str) and any(
            name in self.of_pcs for name in amounts.parse(harm.deals).names
        )
        return " · ".join(filter(None, (known.in_words(harm.word, adds), known.text)))

    def amounts(self) -> Iterator[tuple[str, AmountUse]]:
        yield from super().amounts()
        if self.harm:
            yield from ((f"harm.{use.key}", use) for use in self.harm.amounts())
        for key, each in self.gear.items():
            if isinstance(each.harm, str):
                use = AmountUse("harm", each.harm, may_roll=True, is_of_a_move=True, is_on_show=False)
                yield f"gear.{key}", use

    def references(self) -> Iterator[tuple[str, str, str]]:
        yield from super().references()
        if self.harm:
            yield "harm.move", self.harm.move, "move"
            yield "harm.last_move", self.harm.last_move, "move"

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from super().faults()
        if self.harm:
            yield from (("harm.field", fault) for fault in self._faults_of_the_field(self.harm.field))
        for entry, effect in self.effects():
            if self.harm is None and effect.do in (*STRIKING, *CHANGING, "harm"):
                yield entry, f'the effect “{effect.do}” needs a [harm] table, with field = "…".'
            elif effect.do == HIT and effect.to == "self" and "to" in effect.model_fields_set:
                yield entry, "“hit” is a blow at the target. For the target's own blow, use “hit-back”."

    def _faults_of_the_field(self, key: str) -> Iterator[str]:
        if key not in self.fields:
            yield str(misspelt(key, self.fields, "a field of the PCs"))
        elif not all(
            isinstance(own[key], TrackField | ResourceField) for own in (self.fields, self.of_threats)
        ):
            yield f"“{key}” must be a track, which fills, or a resource, which runs down."


def content_of(world: World) -> HarmContent:
    assert isinstance(world.content, HarmContent)
    return world.content


def rules_of(world: World) -> Harm:
    """Returns the game's `[harm]`, or refuses if an edit has taken it away."""
    if (harm := content_of(world).harm) is None:
        raise Refusal("This game has no [harm] table, so nothing says what harm does.")
    return harm
