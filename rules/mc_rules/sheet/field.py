"""A field of a sheet: the keys that declare one, and what every type of field must be able to do.

A type is a subclass of `SheetField` in the folder `types`. Other code never asks which type a field has. It
calls these methods, or asks for one of the abilities below, such as `Countable`.
"""

import builtins
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from pydantic import AfterValidator, Field, GetPydanticSchema
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import PydanticKnownError, core_schema

from mc_rules.core.amounts import Worked
from mc_rules.core.dice import Edge
from mc_rules.core.entities import Campaign, Number, Someone, Threat
from mc_rules.core.game import Cause, Game
from mc_rules.core.pack_format import Amount, Definition, Effect, Few, PackModel, Prose, Word
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.words import capital, exactly, listed, slug

Holder = Someone | Campaign
"""Anyone who has fields. The campaign's fields are the table's pools."""
FIELD = "field"
"""The kind of the event in which a field changes. The event's `field` is the field's id."""
MAX = "-max"
"""Ends the name of a field's maximum, in an amount and on a sheet that keeps its own."""
RESERVED = ("name", "set", "pick", "ok", "drop", "any", "none", "who", "play")
"""No stat or field may have one of these ids, since every game's lines need them."""
ROLL_KEYS = ("modifier", "edge", "moves", "stats", "only_when_named")
"""The keys that say how something bears on rolls."""
_KEYS_OF_SOME_TYPES = ("min", "max", "amount", "thresholds", "options", "write_in", "locks", "xp", *ROLL_KEYS)


def fault_of_id(id_: str) -> str:
    """Says why a stat or a field cannot have this id. Returns an empty text if it can."""
    if id_ in RESERVED or not re.fullmatch(r"[^\W\d_][\w-]*", id_):
        return f"its id must be one word that starts with a letter, and none of: {', '.join(RESERVED)}."
    return ""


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
    only: Literal["pc", "npc", "anyone"] | None = Field(default=None, description="Who can reach it.")


class AmountUse(NamedTuple):
    """An amount that a pack gives for one key, and what may be in it there."""

    key: str
    amount: str
    gives: tuple[str, ...] = ()
    """The names in other amounts whose worth depends on this one."""
    may_roll: bool = False
    is_of_a_move: bool = False
    is_on_show: bool = True
    """Whether players' screens work it out, and so need to see whatever it reads."""


def _known_type(name: str) -> str:
    if name not in SheetField.by_type:
        raise PydanticKnownError("literal_error", {"expected": listed(SheetField.by_type, "or")})
    return name


def _list_types(schema: dict[str, Any]) -> None:
    schema["enum"] = list(SheetField.by_type)


class FieldKeys(Bearing):
    """A field as a pack declares it."""

    type: Annotated[Word, AfterValidator(_known_type)] = Field(json_schema_extra=_list_types)
    default: Any = Field(default=None, description="What a new sheet holds.")
    min: Number | None = None
    max: Worked | None = None
    amount: Worked | None = Field(default=None, description="For a sum: what it is worked out from.")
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
    """The attribute in which a game's own Python keeps the value, if that is not with the other fields."""


class SheetField(FieldKeys, ABC):
    """A field together with the rules of its type.

    A type names itself, as in `class Mood(SheetField, called="mood")`, and packs can then use that word.
    """

    by_type: ClassVar[dict[str, builtins.type["SheetField"]]] = {}

    holds: ClassVar[builtins.type]
    """The Python type of the value that a sheet stores."""
    uses: ClassVar[tuple[str, ...]] = ()
    """The keys that mean something to this type, beyond those that every field has."""
    can_be_a_pool: ClassVar[bool] = True
    is_rolled: ClassVar[bool] = False
    """Whether an amount that reads it throws dice."""

    def __init_subclass__(cls, called: str = "") -> None:
        super().__init_subclass__()
        if called:
            SheetField.by_type[called] = cls

    @classmethod
    def __pydantic_init_subclass__(cls, called: str = "", **others: Any) -> None:
        """Refuses a type that lacks a part, as soon as its module is imported."""
        missing = sorted(cls.__abstractmethods__)
        if not hasattr(cls, "holds"):
            missing.append("holds")
        if called and missing:
            raise TypeError(f"The type of field “{called}” lacks {listed(missing)}.")

    @staticmethod
    def of(keys: FieldKeys) -> "SheetField":
        """Returns the field that some keys declare, as an instance of its type's class."""
        return SheetField.by_type[keys.type].model_construct(keys.model_fields_set, **dict(keys))

    # Checking a pack.

    @abstractmethod
    def misfit(self, value: object) -> str:
        """Says what a value from a pack should have been. Returns an empty text if the field can hold it."""

    def faults(self) -> Iterator[str]:
        """Yields whatever is wrong with the field's keys."""
        if fault := fault_of_id(self.id):
            yield fault
        if self.default is not None and (fault := self.fault_of_default()):
            yield fault

    def fault_of_default(self) -> str:
        wanted = self.misfit(self.default)
        return wanted and f"`default` should be {wanted}, not {str(self.default)[:40]!r}."

    def idle_keys(self) -> list[str]:
        """Returns the keys that were given, and that mean nothing to this type."""
        return [key for key in _KEYS_OF_SOME_TYPES if key in self.model_fields_set and key not in self.uses]

    def states(self, game: Game) -> list[str]:
        """Returns the words by which a trait's `when` can ask what the field holds."""
        return []

    def amounts(self) -> Iterator[AmountUse]:
        """Yields each of the field's keys that is to be worked out."""
        return iter(())

    @property
    def names_in_amounts(self) -> tuple[str, ...]:
        """The names by which an amount can read the field. `worth` says what each comes to."""
        return ()

    # Reading a sheet.

    def worth(self, world: World, who: Holder, name: str, other: int | None) -> int | str:
        """Returns what one of its `names_in_amounts` stands for: a number, or a further amount."""
        return 0

    @property
    def label(self) -> str:
        """The field's name within a sentence. A name such as HP keeps its capitals."""
        return self.name if len(self.name) < 3 or self.name.isupper() else self.name.lower()

    @property
    def is_experience(self) -> bool:
        return self.attribute == "xp"

    @property
    def sheet_keys(self) -> tuple[str, ...]:
        """The keys under which a sheet stores the field. A `set` line takes the same ones."""
        return (self.id,)

    def is_public(self, world: World, who: Holder) -> bool:
        """Says whether players see the field. By default they see all but a threat's that no PC owns."""
        if self.public is not None:
            return self.public
        return not isinstance(who, Threat) or world.game.owner_of(world, who) is not None

    def stored(self, who: Holder) -> Any:
        """Returns what the sheet holds, or else the default.

        A value of another type is passed over and kept, in case a pack's edit to the type is taken back.
        """
        if self.attribute:
            return getattr(who, self.attribute)
        value = who.sheet.get(self.id)
        return value if type(value) is self.holds else self.default

    @abstractmethod
    def shown(self, world: World, who: Holder) -> str:
        """Returns the value in words, or an empty text where there is nothing to say."""

    @abstractmethod
    def dumped(self, world: World, who: Holder) -> dict[str, object]:
        """Returns the field's keys in `dump`, with their values."""

    def every_option(self, game: Game) -> tuple[Mark, ...]:
        return self.options

    def option(self, game: Game, word: str) -> Mark | None:
        """Returns the option that has this id or name."""
        return option_among(self.every_option(game), word)

    @property
    def takes_any(self) -> bool:
        """Whether words that are not among its options can be marked in it."""
        return False

    def in_force(self, world: World, who: Holder) -> list[Bearing]:
        """Returns whatever in the field is marked, chosen or switched on, and so may bear on a roll."""
        return []

    def as_bearing(self, game: Game, name: str) -> Bearing:
        """Returns an option, with whatever it leaves unsaid about rolls taken from the field."""
        own = self.option(game, name)
        if own is None:
            return self.model_copy(update={"id": slug(name), "name": name})
        said = {key: getattr(own, key) for key in ROLL_KEYS if key in own.model_fields_set}
        return self.model_copy(update={"id": own.id, "name": name, **said})

    def term_label(self, bearing: Bearing) -> str:
        """Returns what a roll's sum calls the modifier of one of the field's options."""
        return bearing.name.partition(" (")[0].lower()

    def marks_stat(self, world: World, who: Holder, stat: str) -> bool:
        return False

    # Changing a sheet.

    def put(self, who: Holder, value: Any) -> None:
        """Stores a value, and neither checks it nor tells of it."""
        if self.attribute:
            setattr(who, self.attribute, value)
        else:
            who.sheet[self.id] = value

    def reset(self, who: Holder) -> None:
        """Puts the field back to its default, and does not tell of it."""
        who.sheet.pop(self.id, None)

    def require(self, world: World, who: Holder, value: Any) -> None:
        """Refuses a value that the field cannot hold."""

    def write(self, play: Play, who: Holder, value: Any, is_new: bool = False) -> None:
        """Sets the field. On a sheet that `is_new`, nothing is told and no threshold is met."""
        self.require(play, who, value)
        self.put(who, value)
        if not is_new:
            self.tell_value(play, who)

    def write_keys(self, play: Play, who: Holder, given: dict[str, Any], is_new: bool) -> None:
        """Sets whichever of the field's `sheet_keys` are given."""
        self.write(play, who, given[self.id], is_new)

    def begin(self, play: Play, who: Holder) -> None:
        """Runs once for a new sheet, after whatever its line gave has been written."""

    @abstractmethod
    def set_by(self, play: Play, who: Holder, effect: Effect, cause: Cause) -> None:
        """Applies the effect `set`."""

    def tell(self, play: Play, who: Holder, text: str, kind: str = FIELD) -> None:
        """Records something about the field, for whoever may see it."""
        person = who if isinstance(who, Someone) else None
        said = f"{person.name}: {text}" if person else capital(text)
        play.say(kind, said, person, private=not self.is_public(play, who), field=self.id)

    def tell_value(self, play: Play, who: Holder, why: str = "") -> None:
        self.tell(play, who, self.news(play, who, why))

    def news(self, world: World, who: Holder, why: str = "", verb: str = "is") -> str:
        """Words what the field now holds, as in "luck is now 3"."""
        said = f"{self.label} {verb} now {self.shown(world, who) or 'none'}"
        return f"{said} ({why})" if why else said


def option_among(options: Sequence[Mark], word: str) -> Mark | None:
    known = {name: each for each in options for name in (each.name, each.id)}
    return next((known[name] for name in exactly(word, known)), None)


class Countable(SheetField, ABC):
    """A field that has a number, which a roll can add and a cost can take."""

    needs_another: ClassVar[bool] = False
    """Whether it has a number for each other person, so that `other` must be given."""

    @abstractmethod
    def count(self, world: World, who: Holder, other: int | None = None) -> int:
        """Returns what the field adds to a roll that is aimed at `other`."""

    @property
    def names_in_amounts(self) -> tuple[str, ...]:
        return (self.id,)

    def worth(self, world: World, who: Holder, name: str, other: int | None) -> int | str:
        return self.count(world, who, other)

    @abstractmethod
    def left(self, world: World, who: Holder, other: int | None = None) -> int:
        """Returns how much the field can still pay."""

    @abstractmethod
    def pay(self, play: Play, who: Holder, amount: int, cause: Cause) -> None:
        """Pays the cost of a move."""

    def pay_at_once(self, play: Play, who: Holder, cause: Cause) -> None:
        """Pays 1 without leaving any question waiting."""
        self.pay(play, who, 1, cause)

    def price(self, amount: int) -> str:
        """Words a cost, as in "2 oil"."""
        return f"{amount} {self.label}"


class Adjustable(Countable, ABC):
    """A field whose number the effect `change` can move."""

    @abstractmethod
    def add(self, play: Play, who: Holder, amount: int, cause: Cause) -> int:
        """Adds as much of an amount as the field's limits allow, and returns how much that was."""


class Markable(Countable, ABC):
    """A field in which something is marked and cleared by name."""

    @abstractmethod
    def names(self, world: World, who: Holder, only_marked: bool) -> dict[str, str]:
        """Returns the name of everything that can be marked, or of what is marked now, each with its id."""

    @abstractmethod
    def mark(self, play: Play, who: Holder, name: str) -> None: ...

    @abstractmethod
    def unmark(self, play: Play, who: Holder, name: str) -> None: ...

    @abstractmethod
    def mark_by(self, play: Play, who: Holder, effect: Effect, cause: Cause) -> int:
        """Applies the effect `mark` or `unmark`, and returns how much of it was applied.

        With a minus, as when help changes a roll's band, each effect does the opposite.
        """


class Owning(SheetField, ABC):
    """A field that holds someone else. Their fields are named through it, as in `gang.size`."""

    @abstractmethod
    def owned(self, world: World, who: Holder) -> Threat | None: ...


Declared = Annotated[
    SheetField,
    GetPydanticSchema(
        lambda _, handler: core_schema.no_info_after_validator_function(SheetField.of, handler(FieldKeys))
    ),
]
"""A field in a pack, which is checked as `FieldKeys` and then takes the class of its type."""
