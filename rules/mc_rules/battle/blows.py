"""A blow: what one side inflicts on another, term by term. Each game works out its own terms."""

from collections.abc import Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

from mc_rules.battle.entities import BaseSide
from mc_rules.core.business import Boon
from mc_rules.core.entities import Someone
from mc_rules.core.terms import Term, total
from mc_rules.core.words import signed

W = TypeVar("W", bound=Someone, covariant=True)


class Blow(NamedTuple, Generic[W]):
    attacker: W
    victim: W
    terms: list[Term]
    """Empty where the attacker cannot reach."""
    notes: list[str]
    boons: list[Boon]
    armor: int = 0
    """How much the victim's armor, of every sort, takes off."""
    unrolled: Mapping[str, str] = {}
    """For the label of each term whose dice have yet to be thrown, the words that stand in for it."""

    @property
    def harm(self) -> int:
        return harm_from(self.terms)

    def worded(self, term: Term) -> str:
        """Words one of its terms, with a sign before it."""
        if term.label in self.unrolled:
            return f"{'−' if term.amount < 0 else '+'}{self.unrolled[term.label]}"
        return f"{signed(term.amount)} {term.label}"

    @property
    def spelled(self) -> str:
        return " ".join(map(self.worded, self.terms)).removeprefix("+")

    @property
    def in_brief(self) -> str:
        """What it comes to in a few cells, such as `3` or `d8+1`."""
        if not self.unrolled:
            return str(self.harm)
        dice = "".join(self.worded(term).split()[0] for term in self.terms if term.label in self.unrolled)
        known = total(term for term in self.terms if term.label not in self.unrolled)
        return (dice + (signed(known) if known else "")).removeprefix("+")

    @property
    def sum(self) -> str:
        notes = f" ({'; '.join(self.notes)})" if self.notes else ""
        if not self.terms:
            return f"nothing{notes}"
        return f"{self.spelled}{notes}" if self.unrolled else f"{self.spelled} = {self.harm}{notes}"


def taken_off(terms: Iterable[Term]) -> list[Term]:
    return [Term(-term.amount, term.label) for term in terms]


def harm_from(terms: Iterable[Term]) -> int:
    """Adds up every term, and only then raises a negative sum to 0."""
    return max(total(terms), 0)


def as_changed(terms: Iterable[Term], side: BaseSide) -> list[Term]:
    """Joins like terms, so that a label names one term, and then puts in the MC's own values."""
    joined: dict[str, int] = {}
    for term in terms:
        joined[term.label] = joined.get(term.label, 0) + term.amount
    return [Term(side.changed.get(label, amount), label) for label, amount in joined.items()]
