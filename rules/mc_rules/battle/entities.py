"""What a battle is made of. A change of shape here needs a save migration."""

from typing import ClassVar, Generic, TypeVar

from pydantic import Field

from mc_rules.core.business import Clash
from mc_rules.core.entities import Entity, Id, Model, Number, Text, empty

BATTLE = "battle"
"""The kind of a battle's events, the trigger of a move that it offers, and how long its business lasts."""


class Pair(Model):
    """Two people who face each other."""

    first: Id
    second: Id

    def joins(self, one: int, other: int) -> bool:
        return {one, other} == {self.first, self.second}

    def has(self, someone: int) -> bool:
        return someone in (self.first, self.second)

    def opposite(self, someone: int) -> int:
        return self.second if self.first == someone else self.first


class Battle(Entity):
    """A game that keeps more about a battle or its pairs extends this class, and `Pair`."""

    stored_as = "battle"
    pair_kind: ClassVar[type[Pair]] = Pair

    scene: Id | None = None
    """The scene that it waits and ends with. Until a step gives it one, it is part of the current scene."""
    sides: dict[Id, Text] = Field(default_factory=dict)
    """The name of everyone's side, in the order in which they came in."""
    order: list[Text] = Field(default_factory=empty)
    """The sides in the order given. One that has emptied stays here, so that the rest keep their numbers."""
    pairs: list[Pair] = Field(default_factory=empty)
    toll: dict[Id, Number] = Field(default_factory=dict)
    """How much each has suffered in it, by the game's own measure."""
    offstage: list[Id] = Field(default_factory=empty)
    """The people in it who fight where no PC can see."""

    @property
    def in_sight(self) -> dict[int, str]:
        """Returns the sides of everyone who is not offstage."""
        return {id_: side for id_, side in self.sides.items() if id_ not in self.offstage}

    @property
    def side_names(self) -> list[str]:
        """Lists every side that it has had, in order. A battle from an older save has only its people's."""
        return list(dict.fromkeys([*self.order, *self.sides.values()]))

    def number_of(self, side: str) -> int:
        return self.side_names.index(side) + 1

    def pair(self, one: int, other: int) -> Pair | None:
        return next((pair for pair in self.pairs if pair.joins(one, other)), None)

    def unpair(self, one: int, other: int) -> None:
        self.pairs = [pair for pair in self.pairs if not pair.joins(one, other)]


class BaseSide(Model):
    """One of the two in an exchange. A game extends it with whatever its blows depend on."""

    bonus_names: ClassVar[dict[str, str]] = {"harm": "extra harm", "armor": "extra armor"}
    """What the log calls the fields that a `bonus` line sets."""

    who: Id
    strikes: bool = True
    move: Text = ""
    harm: Number = 0
    armor: Number = 0
    changed: dict[str, Number] = Field(default_factory=dict)
    """The MC's own values for terms in what this side inflicts, by label."""

    @property
    def actor(self) -> int:
        """The id of whoever rolls for this side."""
        return self.who


S = TypeVar("S", bound=BaseSide)


class BaseExchange(Clash, Generic[S]):
    """Blows between two sides, which wait together with their rolls to be applied."""

    stored_as = "exchange"
    sides: tuple[S, S]

    def involves(self, someone: int) -> bool:
        return self.side_of(someone) is not None

    def side_of(self, someone: int) -> S | None:
        return next((side for side in self.sides if someone in (side.who, side.actor)), None)

    def facing(self, side: S) -> S:
        return self.sides[1] if side is self.sides[0] else self.sides[0]
