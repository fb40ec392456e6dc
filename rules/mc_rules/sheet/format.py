"""The sections of a pack that declare fields, pools and conditions."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import ClassVar, Self

from pydantic import Field

from mc_rules.core.entities import Number
from mc_rules.core.pack_format import (
    Content,
    Definition,
    Effect,
    PackModel,
    Word,
    by_id_or_name,
)
from mc_rules.core.words import exactly, misspelt
from mc_rules.sheet.field import AmountUse, Bearing, Declared, FieldKeys, Mark, Owning, SheetField
from mc_rules.sheet.playbooks import CommonPlaybook

TARGET = "target."
"""Starts a name in an amount that is read from the sheet of a move's target."""


class Shifts(PackModel):
    past_limit: tuple[Effect, ...] = Field(
        default=(), description="What happens in place of a shift that would take a stat past its limit."
    )


class Lifting(PackModel):
    lift: tuple[Word, ...] = Field(default=(), description="The fields that pay for lifting a result.")


class SheetContent(Content):
    playbooks_at: ClassVar[str] = "playbooks"
    """The section that holds `known_playbooks`."""
    rolls: Lifting = Field(default_factory=Lifting)
    shifts: Shifts = Field(default_factory=Shifts)
    lookups: dict[str, dict[str, Number]] = Field(default_factory=dict, description="Tables for amounts.")
    fields: dict[str, Declared] = Field(default_factory=dict, description="The fields of a PC's sheet.")
    threat_fields: dict[str, Declared] = Field(default_factory=dict)
    pools: dict[str, Declared] = Field(default_factory=dict, description="Fields of the whole table.")
    conditions: dict[str, Mark] = Field(default_factory=dict, description="Conditions that anyone can have.")
    terms: dict[str, Definition] = Field(default_factory=dict, description="Words of the game, explained.")

    @property
    def known_playbooks(self) -> Mapping[str, CommonPlaybook]:
        """The playbooks by id, whatever the game calls them."""
        return {}

    def playbook(self, key: str) -> CommonPlaybook | None:
        """Returns the playbook with this id or name."""
        known = by_id_or_name(self.known_playbooks.values())
        return next((known[name] for name in exactly(key, known)), None)

    def _with_conditions(self, fields: dict[str, SheetField]) -> dict[str, SheetField]:
        if not self.conditions:
            return fields
        own = fields.get("conditions") or SheetField.of(
            FieldKeys(id="conditions", name="Conditions", type="conditions")
        )
        options = {each.id: each for each in (*own.options, *self.conditions.values())}
        return {**fields, "conditions": own.model_copy(update={"options": tuple(options.values())})}

    @cached_property
    def of_pcs(self) -> dict[str, SheetField]:
        return self._with_conditions(self.fields)

    @cached_property
    def of_threats(self) -> dict[str, SheetField]:
        shared = {key: field for key, field in self.fields.items() if field.anyone}
        return self._with_conditions(shared | self.threat_fields)

    @property
    def bends_rolls(self) -> bool:
        """Whether homebrew asks for the lines that a shipped game's own rules have no use for."""
        own = (*self.fields.values(), *self.threat_fields.values(), *self.pools.values())
        return (
            "rolls" in self.model_fields_set
            or bool(self.conditions)
            or any(f.basis == "homebrew" for f in own)
        )

    @cached_property
    def hidden(self) -> list[str]:
        """The ids of the PCs' fields that players may not see."""
        return [key for key, field in self.fields.items() if field.public is False]

    @cached_property
    def without_hidden(self) -> Self:
        # It is built afresh, since a copy would keep the cached lists of fields.
        kept = {key: getattr(self, key) for key in type(self).model_fields}
        kept["fields"] = {key: field for key, field in self.fields.items() if key not in self.hidden}
        kept["conditions"] = {} if "conditions" in self.hidden else self.conditions
        return self.model_construct(**kept)

    @property
    def every_field(self) -> list[SheetField]:
        return [*self.of_pcs.values(), *self.of_threats.values(), *self.pools.values()]

    def with_owned(self, names: Callable[[SheetField], Iterable[str]]) -> list[str]:
        """Returns some `names` of every field, and those of a threat's fields again through each owner."""
        owning = [field.id for field in self.of_pcs.values() if isinstance(field, Owning)]
        of_threats = [name for field in self.of_threats.values() for name in names(field)]
        found = [name for field in self.every_field for name in names(field)]
        return found + [f"{owner}.{name}" for owner in owning for name in of_threats]

    @cached_property
    def names_in_amounts(self) -> frozenset[str]:
        return frozenset(self.with_owned(lambda field: field.names_in_amounts))

    @cached_property
    def rolled_names(self) -> frozenset[str]:
        """The names in amounts that stand for dice."""
        return frozenset(self.with_owned(lambda field: field.names_in_amounts if field.is_rolled else ()))

    def id_in_amounts(self, name: str, stats: Collection[str]) -> str:
        """Returns the id that a name means. An amount writes `luck-2` as `luck_2`, or it would subtract."""
        return name if name in stats or name in self.names_in_amounts else name.replace("_", "-")

    @cached_property
    def with_own_max(self) -> frozenset[str]:
        """The ids of the fields for which some playbook has a maximum of its own."""
        return frozenset(key for playbook in self.known_playbooks.values() for key in playbook.max)

    def _as_playbooks_have_them(self) -> Iterator[tuple[str, SheetField]]:
        for key, playbook in self.known_playbooks.items():
            for id_, most in playbook.max.items():
                if field := self.of_pcs.get(id_):
                    yield f"{self.playbooks_at}.{key}.max.{id_}", field.model_copy(update={"max": most})

    def amounts(self) -> Iterator[tuple[str, AmountUse]]:
        """Yields each amount that is to be worked out, apart from effects', with the entry that holds it."""
        for entry, field in (*self._declared(), *self._as_playbooks_have_them()):
            is_seen = field.public is not False and not (
                entry.startswith("threat_fields") and not field.public
            )
            yield from ((entry, use._replace(is_on_show=is_seen)) for use in field.amounts())

    def _lists(self, playbook: str) -> bool:
        known = [name for each in self.known_playbooks.values() for name in (each.id, each.name)]
        return bool(exactly(playbook, known) or exactly(f"the {playbook}", known))

    def _declared(self) -> Iterator[tuple[str, SheetField]]:
        for section in ("fields", "threat_fields", "pools"):
            yield from ((f"{section}.{key}", field) for key, field in getattr(self, section).items())

    def effects(self) -> Iterator[tuple[str, Effect]]:
        yield from super().effects()
        yield from (("shifts.past_limit", effect) for effect in self.shifts.past_limit)
        for entry, field in self._declared():
            yield from ((entry, effect) for each in field.thresholds for effect in each.effects)

    def references(self) -> Iterator[tuple[str, str, str]]:
        yield from super().references()
        bearings: list[tuple[str, Bearing]] = [(f"conditions.{k}", m) for k, m in self.conditions.items()]
        for entry, field in self._declared():
            bearings += [(entry, each) for each in (field, *field.options)]
            if self.known_playbooks:
                yield from ((entry, name, "playbook") for name in field.playbooks if not self._lists(name))
        for entry, bearing in bearings:
            yield from ((entry, move, "move or tag") for move in bearing.moves)
            yield from ((entry, stat, "roll") for stat in bearing.stats)
        for key, playbook in self.known_playbooks.items():
            yield from (
                (f"{self.playbooks_at}.{key}", move, "move")
                for move in (*playbook.fixed, *playbook.moves_to_choose)
            )
        for key, move in self.moves.items():
            yield from ((f"moves.{key}", name, "field or stat") for name in (*move.plus, *move.minus))
            yield from ((f"moves.{key}", name or "nothing", "field to pay with") for name in move.costs)
        yield from (("rolls.lift", name, "field to pay with") for name in self.rolls.lift)

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from super().faults()
        for entry, field in self._declared():
            yield from ((entry, fault) for fault in field.faults())
        for key, playbook in self.known_playbooks.items():
            for id_ in playbook.max:
                entry = f"{self.playbooks_at}.{key}.max"
                if id_ not in self.of_pcs:
                    yield entry, str(misspelt(id_, self.of_pcs, "a known field"))
                elif "max" not in self.of_pcs[id_].uses or self.of_pcs[id_].attribute not in ("", "xp"):
                    yield entry, f"“{id_}” has no maximum that a playbook can set."
        for key in self.hidden:
            if self.of_pcs[key].attribute:
                yield f"fields.{key}", "the game itself keeps this on every sheet, so it cannot be hidden."
        for key, field in self.pools.items():
            if not field.can_be_a_pool:
                yield f"pools.{key}", f"a pool belongs to nobody, so it cannot hold {field.type}."
            if key in self.of_pcs:
                yield f"pools.{key}", "a field of the PCs has the same id. Give one of them another."
        if self.conditions and (own := self.fields.get("conditions")) and own.holds is not list:
            yield "fields.conditions", "the entries of [conditions] go here, so its type must be conditions."

    def idle_keys(self) -> Iterator[tuple[str, str]]:
        """Yields each entry with a key that will have no effect, and says why."""
        for entry, field in self._declared():
            yield from (
                (entry, f"`{key}` means nothing to a {field.type} field.") for key in field.idle_keys()
            )
