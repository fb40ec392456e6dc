"""The content of a game file, to which packs may add: playbooks, experience and sessions."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Literal

from pydantic import Field

from mc_rules.core import limits
from mc_rules.core.amounts import Worked
from mc_rules.core.pack_format import Amount, Effect, Few, Option, PackModel, Prose, ThreatKind, Title, Word
from mc_rules.core.state import World
from mc_rules.core.words import misspelt
from mc_rules.sheet.field import AmountUse, FieldKeys, SheetField
from mc_rules.sheet.format import SheetContent
from mc_rules.sheet.playbooks import CommonPlaybook
from mc_rules.sheet.types.counted import Counted

ANY = "any"
"""As a move's `stat`: it rolls whichever stat the line names."""
NONE = "none"
"""As a move's `stat`: it rolls the dice with no stat."""


class Advance(PackModel):
    text: Prose
    effects: tuple[Effect, ...] = ()
    asks: Literal["stat", "own-move", "other-move"] | None = None
    max: Amount | None = Field(default=None, description="With `stat`: how high it raises one.")
    times: Few = Field(default=1, description="How often it can be taken. 0 is no limit.")


class Experience(PackModel):
    field: Word = Field(default="xp", description="The field that holds it.")
    cost: Worked | None = Field(
        default=None, description="Of an advance. By default the field's `max`, or 5."
    )
    effects: tuple[Effect, ...] = Field(default=(), description="What every advance also does.")
    on_miss: Few = 0
    advances: tuple[Advance, ...] = Field(default=(), description="Open to every playbook.")


class GenericPlaybook(CommonPlaybook):
    stats: tuple[dict[str, Amount], ...] = Field(default=(), description="Stat lines to choose from.")
    gear: tuple[Title, ...] = ()
    starts_with: dict[str, Any] = Field(default_factory=dict, description="Values for its fields.")
    advances: tuple[Advance, ...] = ()

    @property
    def values(self) -> dict[str, Any]:
        """What a new character's fields hold."""
        return self.starts_with

    def stat_lines(self, stats: Sequence[str]) -> list[dict[str, int]]:
        return list(self.stats)


class StatBlock(ThreatKind):
    """A kind of threat, with what each new one of that kind has."""

    gear: tuple[Title, ...] = ()
    starts_with: dict[str, Any] = Field(default_factory=dict, description="Values for its fields.")

    def faults(self, fields: Mapping[str, SheetField]) -> Iterator[str]:
        by_key = {key: field for field in fields.values() for key in field.sheet_keys}
        for key, value in self.starts_with.items():
            if key not in by_key:
                yield str(misspelt(key, by_key, "a field that threats have"))
            elif key == by_key[key].id:
                if wanted := by_key[key].misfit(value):
                    yield f"{key} should be {wanted}."
            elif type(value) is not int or not 0 < value <= limits.NUMBER:
                yield f"{key} should be a number from 1 to {limits.NUMBER}."


class SessionStep(PackModel):
    name: Title
    text: Prose = ""
    effects: tuple[Effect, ...] = Field(default=(), description="For each PC who is here; for a pool, once.")
    move: Word = Field(default="", description="A move that each PC who has it is asked to roll.")
    fields: tuple[Word, ...] = Field(default=(), description="Fields and pools to go over.")
    questions: tuple[Option, ...] = Field(default=(), description="Each yes earns experience.")


class Session(PackModel):
    start: tuple[SessionStep, ...] = ()
    end: tuple[SessionStep, ...] = ()


class GameContent(SheetContent):
    playbooks: dict[str, GenericPlaybook] = Field(default_factory=dict)
    threats: dict[str, StatBlock] = Field(default_factory=dict)  # type: ignore[assignment]
    experience: Experience = Field(default_factory=Experience)
    session: Session = Field(default_factory=Session)

    @property
    def known_playbooks(self) -> Mapping[str, GenericPlaybook]:
        return self.playbooks

    def playbook(self, key: str) -> GenericPlaybook | None:
        """Returns the playbook with this id or name. A character's may be any text, and so have none."""
        found = super().playbook(key)
        return found if isinstance(found, GenericPlaybook) else None

    @cached_property
    def of_pcs(self) -> dict[str, SheetField]:
        fields, key = self._with_conditions(self.fields), self.experience.field
        xp = fields.get(key) or SheetField.of(FieldKeys(id=key, name="Experience", type="number"))
        return {**fields, key: xp.model_copy(update={"attribute": "xp", "min": 0})}

    @property
    def xp_field(self) -> Counted:
        field = self.of_pcs[self.experience.field]
        assert isinstance(field, Counted)
        return field

    def about_gear(self, item: str) -> str:
        """Returns what the game says of something that is carried."""
        return ""

    def amounts(self) -> Iterator[tuple[str, AmountUse]]:
        yield from super().amounts()
        if isinstance(self.experience.cost, str):
            yield "experience.cost", AmountUse("cost", self.experience.cost)

    @property
    def steps(self) -> tuple[SessionStep, ...]:
        return self.session.start + self.session.end

    @property
    def questions(self) -> tuple[Option, ...]:
        return tuple(question for step in self.steps for question in step.questions)

    def effects(self) -> Iterator[tuple[str, Effect]]:
        yield from super().effects()
        for key, playbook in self.known_playbooks.items():
            yield from (
                (f"{self.playbooks_at}.{key}", effect)
                for each in playbook.advances
                for effect in each.effects
            )
        yield from (("experience.advances", e) for each in self.experience.advances for e in each.effects)
        yield from (("experience.effects", effect) for effect in self.experience.effects)
        yield from (("session", effect) for step in self.steps for effect in step.effects)
        yield from (("session", effect) for question in self.questions for effect in question.effects)

    def references(self) -> Iterator[tuple[str, str, str]]:
        yield from super().references()
        for key, playbook in self.known_playbooks.items():
            entry = f"{self.playbooks_at}.{key}"
            yield from ((entry, stat, "stat") for line in playbook.stats for stat in line)
        for step in self.steps:
            yield "session", step.move, "move"
            yield from (("session", field, "field") for field in step.fields)

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from super().faults()
        if not isinstance(self.of_pcs[self.experience.field], Counted):
            yield f"fields.{self.experience.field}", "it holds experience, so it must be a number or a track."
        if isinstance(self.experience.cost, int) and self.experience.cost < 0:
            yield "experience.cost", "an advance cannot cost less than 0."
        for key, playbook in self.known_playbooks.items():
            for name, value in playbook.starts_with.items():
                if not (field := self.of_pcs.get(name)):
                    yield (
                        f"{self.playbooks_at}.{key}.starts_with",
                        str(misspelt(name, self.of_pcs, "a known field")),
                    )
                elif wanted := field.model_copy(update={"max": playbook.max.get(name, field.max)}).misfit(
                    value
                ):
                    yield f"{self.playbooks_at}.{key}.starts_with", f"{name} should be {wanted}."
        for key, block in self.threats.items():
            yield from ((f"threats.{key}.starts_with", fault) for fault in block.faults(self.of_threats))
        words = [question.word for question in self.questions]
        for word in words:
            if words.count(word) > 1 or not re.fullmatch(r"[^\W\d][\w-]*", word):
                yield "session", f"each question needs one word of its own. “{word}” will not do."


def pack(world: World) -> GameContent:
    assert isinstance(world.content, GameContent)
    return world.content
