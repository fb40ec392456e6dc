"""How a pack or a game declares the fields of a sheet."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar, Literal, Self

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from mc_rules.core.dice import Edge, read_formula
from mc_rules.core.entities import Number
from mc_rules.core.pack_format import (
    Amount,
    Content,
    Definition,
    Effect,
    Few,
    PackModel,
    Prose,
    Word,
    by_id_or_name,
)
from mc_rules.core.words import exactly
from mc_rules.sheet.playbooks import CommonPlaybook

FieldType = Literal[
    "number", "track", "clock", "resource", "text", "choice", "switch", "dice", "list", "conditions",
    "stat-marks", "ties",
]  # fmt: skip
COUNTED = ("number", "track", "clock", "resource")
MARKED = ("list", "conditions", "stat-marks")
"""The types whose value is a list of the options that are marked."""
_ROLL_KEYS = ("modifier", "edge", "moves", "stats", "only_when_named")
_KEYS_OF_TYPES = {
    "min": (*COUNTED, "ties"),
    "max": (*COUNTED, *MARKED, "ties"),
    "thresholds": (*COUNTED, *MARKED, "ties"),
    "options": ("text", "choice", "list", "conditions"),
    "write_in": ("list", "conditions"),
    "locks": ("stat-marks",),
    "xp": ("stat-marks",),
    **dict.fromkeys(_ROLL_KEYS, (*MARKED, "switch", "choice")),
}
RESERVED = ("name", "set", "pick", "ok", "drop", "any", "none", "who", "play")
"""No stat or field may have these ids, since every game's lines need them."""


class Bearing(Definition):
    """Something on a sheet that may bear on rolls."""

    name: Prose = Field(min_length=1)
    modifier: Amount = Field(default=0, description="Added to rolls while it is marked.")
    edge: Edge | None = Field(default=None, description="Rolls have this while it is marked.")
    moves: tuple[Word, ...] = Field(default=(), description="Only for these moves, by id or by tag.")
    stats: tuple[Word, ...] = Field(default=(), description="Only for rolls of these stats.")
    only_when_named: bool = Field(default=False, description="Only for a roll that says with=NAME.")


class Mark(Bearing):
    """One option of a field, such as a condition."""

    boxes: Few = Field(default=1, description="How many times it can be marked.")


class Threshold(PackModel):
    at: Number
    text: Prose = ""
    effects: tuple[Effect, ...] = ()
    reset: Number | None = Field(default=None, description="The value that the field then goes back to.")


class SheetField(Bearing):
    type: FieldType
    default: Any = Field(default=None, description="What a new sheet holds.")
    min: Number | None = None
    max: Number | None = None
    options: tuple[Mark, ...] = ()
    write_in: bool = Field(default=False, description="It also takes words that are not among its options.")
    thresholds: tuple[Threshold, ...] = ()
    playbooks: tuple[Word, ...] = Field(default=(), description="Only PCs of these playbooks have it.")
    anyone: bool = Field(default=False, description="Threats have it too.")
    party: bool | None = Field(default=None, description="Whether the party pane shows it.")
    public: bool | None = Field(default=None, description="Whether players see it.")
    resets: Literal["session"] | None = Field(default=None, description="When it goes back to its default.")
    locks: bool = Field(default=False, description="A marked stat cannot shift.")
    xp: Few = Field(default=0, description="Experience for rolling a marked stat.")
    attribute: SkipJsonSchema[str] = ""
    """Where a game's own Python keeps the value, if not with the other fields."""

    @property
    def least(self) -> int | None:
        return 0 if self.min is None and self.type in ("track", "clock", "resource") else self.min

    @property
    def is_rolled(self) -> bool:
        """Whether it has a number, which a roll can add and a cost can take."""
        return self.type not in ("text", "choice", "dice")

    def option(self, word: str) -> Mark | None:
        known = {name: each for each in self.options for name in (each.name, each.id)}
        return next((known[name] for name in exactly(word, known)), None)

    def idle_keys(self) -> list[str]:
        """The keys that were given, and mean nothing to a field of this type."""
        return [
            k for k, types in _KEYS_OF_TYPES.items() if k in self.model_fields_set and self.type not in types
        ]

    def faults(self) -> Iterator[str]:
        if self.id in RESERVED or not re.fullmatch(r"[^\W\d_][\w-]*", self.id):
            yield f"its id must be one word that starts with a letter, and none of: {', '.join(RESERVED)}."
        if self.type in ("track", "clock") and not self.max:
            yield f"a {self.type} needs `max`: how many boxes it has."
        if self.type == "choice" and not self.options:
            yield "a choice needs `options`."
        if self.least is not None and self.max is not None and self.least > self.max:
            yield f"`max` is {self.max}, which is below its least value, {self.least}."
        for each in self.thresholds if self.type != "resource" else ():
            if self.max is not None and each.at > self.max:
                yield f"it has a threshold at {each.at}, but stops at {self.max}."
        if self.default is not None and (wanted := self.misfit(self.default)):
            yield f"`default` should be {wanted}, not {str(self.default)[:40]!r}."

    def misfit(self, value: object) -> str:
        """What a value should be, if a pack gives this one and the field cannot hold it."""
        if self.type in (*COUNTED, "ties"):
            least = -999 if self.least is None else self.least
            most = 999 if self.max is None or self.type == "resource" else self.max
            return "" if type(value) is int and least <= value <= most else f"a number from {least} to {most}"
        if self.type == "switch":
            return "" if isinstance(value, bool) else "true or false"
        if self.type in MARKED:
            if not (isinstance(value, list) and all(isinstance(each, str) for each in value)):
                return "a list of names"
            is_open = self.write_in or not self.options
            return "" if is_open or all(map(self.option, value)) else "a list of its options"
        if not isinstance(value, str):
            return "text in quotes"
        if self.type == "dice" and value and not read_formula(value):
            return "dice such as 2d6+1"
        return "one of its options" if self.type == "choice" and value and not self.option(value) else ""


class Lifting(PackModel):
    lift: tuple[Word, ...] = Field(default=(), description="The fields that pay for lifting a result.")


class SheetContent(Content):
    playbooks_at: ClassVar[str] = "playbooks"
    """The section that holds `known_playbooks`."""
    rolls: Lifting = Field(default_factory=Lifting)
    fields: dict[str, SheetField] = Field(default_factory=dict, description="The fields of a PC's sheet.")
    threat_fields: dict[str, SheetField] = Field(default_factory=dict)
    pools: dict[str, SheetField] = Field(default_factory=dict, description="Fields of the whole table.")
    conditions: dict[str, Mark] = Field(default_factory=dict, description="Conditions that anyone can have.")
    terms: dict[str, Definition] = Field(default_factory=dict, description="Words of the game, explained.")

    @property
    def known_playbooks(self) -> Mapping[str, CommonPlaybook]:
        """The playbooks, whatever the game calls them."""
        return {}

    def playbook(self, key: str) -> CommonPlaybook | None:
        """The playbook with this id or name."""
        known = by_id_or_name(self.known_playbooks.values())
        return next((known[name] for name in exactly(key, known)), None)

    def _with_conditions(self, fields: dict[str, SheetField]) -> dict[str, SheetField]:
        if not self.conditions:
            return fields
        own = fields.get("conditions") or SheetField(id="conditions", name="Conditions", type="conditions")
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
        """The PCs' fields that players may not see."""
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

    def _lists(self, playbook: str) -> bool:
        known = [name for each in self.known_playbooks.values() for name in (each.id, each.name)]
        return bool(exactly(playbook, known) or exactly(f"the {playbook}", known))

    def _declared(self) -> Iterator[tuple[str, SheetField]]:
        for section in ("fields", "threat_fields", "pools"):
            yield from ((f"{section}.{key}", field) for key, field in getattr(self, section).items())

    def effects(self) -> Iterator[tuple[str, Effect]]:
        yield from super().effects()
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
                (f"{self.playbooks_at}.{key}", move, "move") for move in playbook.fixed + playbook.moves
            )
        for key, move in self.moves.items():
            yield from ((f"moves.{key}", name, "field or stat") for name in (*move.plus, *move.minus))
            yield from ((f"moves.{key}", name or "nothing", "field to pay with") for name in move.costs)
        yield from (("rolls.lift", name, "field to pay with") for name in self.rolls.lift)

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from super().faults()
        for entry, field in self._declared():
            yield from ((entry, fault) for fault in field.faults())
        for key in self.hidden:
            if self.of_pcs[key].attribute:
                yield f"fields.{key}", "the game itself keeps this on every sheet, so it cannot be hidden."
        for key, field in self.pools.items():
            if field.type in ("ties", "stat-marks"):
                yield f"pools.{key}", f"a pool belongs to nobody, so it cannot hold {field.type}."
            if key in self.of_pcs:
                yield f"pools.{key}", "a field of the PCs has the same id. Give one of them another."
        if self.conditions and (own := self.fields.get("conditions")) and own.type not in MARKED:
            yield "fields.conditions", "the entries of [conditions] go here, so its type must be conditions."

    def idle_keys(self) -> Iterator[tuple[str, str]]:
        """Each entry with a key that will have no effect, and why."""
        for entry, field in self._declared():
            yield from (
                (entry, f"`{key}` means nothing to a {field.type} field.") for key in field.idle_keys()
            )
