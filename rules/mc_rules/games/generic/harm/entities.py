"""An exchange of blows in a game in TOML. A change of shape here needs a save migration."""

from typing import NamedTuple

from pydantic import Field

from mc_rules.battle.entities import BaseExchange, BaseSide
from mc_rules.core.entities import Count, Number, Text, empty


class Summand(NamedTuple):
    """A part of a blow, before it is worked out."""

    amount: str
    label: str
    sheet: int
    """The id of the person on whose sheet the amount is read."""
    ignores_armor: bool = False


class Striker(BaseSide):
    bonus_names = BaseSide.bonus_names | {"ap": "ignores armor"}

    weapon: Text = ""
    """What they strike with, if it is not the weapon in hand."""
    piercing: Count = 0
    ap: bool = False
    instead: Summand | None = None
    """A move's own amount, which takes the place of the attacker's and their weapon's."""
    picked: list[Summand] = Field(default_factory=empty)
    """What the exchange's rolls and their picks add, as they now stand."""
    added: list[Summand] = Field(default_factory=empty)
    """What other moves have added."""
    thrown: dict[Text, Number] = Field(default_factory=dict)
    """What each of the blow's dice came to."""
    called: Count | None = None
    """The total that the table called, before armor."""
    covered: list[Text] = Field(default_factory=empty)
    """The labels of the terms that were in that total."""


class Bout(BaseExchange[Striker]):
    is_rolled: bool = False
    """Whether it belongs to a roll, and so follows that roll's band and picks."""
