"""Unfinished business: rolls, clashes, hold, boons and offers. A change of shape needs a save migration."""

from typing import NamedTuple

from pydantic import Field

from mc_rules.core.dice import Band, Thrown
from mc_rules.core.entities import Count, CustomMove, Entity, Id, Number, Text, empty
from mc_rules.core.terms import Term


class Business(Entity):
    """Something unfinished that involves one or two people. It is deleted if either is removed."""

    who: Id
    other: Id | None = None

    def involves(self, someone: int) -> bool:
        return someone in (self.who, self.other)


class Aid(NamedTuple):
    """Help or interference. `source` is the helper's roll, which can itself be amended."""

    source: int
    amount: int
    label: str


class Pick(NamedTuple):
    place: int
    subject: int | None = None


class Roll(Business):
    """A move that `who` made at `other`. One that needs no dice has no `thrown`."""

    stored_as = "roll"
    move: Text
    stat: Text = ""
    via: Text = ""
    about: Text = ""
    """What the roll concerns, if that is not a character or a threat."""
    thrown: Thrown | None = None
    terms: list[Term] = Field(default_factory=empty)
    aids: list[Aid] = Field(default_factory=empty)
    total: int | None = 0
    """The total, or None where only the band was called."""
    band: Band = "10+"
    picks: list[Pick] = Field(default_factory=empty)
    extra_picks: Count = 0
    spent: Count = 0
    granted: dict[str, int] = Field(default_factory=dict)
    lasting: dict[str, int] = Field(default_factory=dict)
    """The part of `granted` that set off a threshold, and so cannot be taken back."""
    facts: dict[str, int] = Field(default_factory=dict)
    amends: Id | None = None
    clash: Id | None = None
    open: bool = False
    applied: bool = False


class Clash(Entity):
    """Gathers several rolls and applies them together."""

    open: bool = True

    def involves(self, someone: int) -> bool:
        raise NotImplementedError


class Hold(Business):
    """Hold that `who`'s move gave over `other`. If it has no `holder`, the MC holds it."""

    stored_as = "hold"
    move: Text
    holder: Id | None
    left: Count
    band: Band
    source: Id


class Boon(Business):
    """A modifier that `who` can use later. If there is an `other`, it applies only against them."""

    stored_as = "boon"
    kind: Text
    amount: Number
    label: Text
    lasts: str = "once"
    """One of `Game.durations`."""
    source: Id | None = None


class Offer(Business):
    """A prompt for the table, such as a move to roll. Unlike an open roll, `ok` passes over it."""

    stored_as = "offer"
    kind: Text
    text: Text
    what: Text = ""
    facts: dict[str, int] = Field(default_factory=dict)
    source: Id | None = None
    lasts: str = "session"
    """How long it waits: `session`, `answered`, or a duration that the game ends itself."""
    sealed: dict[Id, Text] = Field(default_factory=dict)
    """The answers that have been given in secret, by who gave each. A player sees only their own."""
    is_private: bool = False
    """Whether it is the MC's alone to see."""


COMMON: tuple[type[Entity], ...] = (CustomMove, Roll, Hold, Boon, Offer)
