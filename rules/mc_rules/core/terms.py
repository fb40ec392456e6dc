"""Sums as lists of labelled terms: built once, then shown, logged and tested."""

from collections.abc import Iterable
from typing import NamedTuple

from mc_rules.core.words import plain, signed


class Term(NamedTuple):
    amount: int
    label: str


def total(terms: Iterable[Term]) -> int:
    return sum(term.amount for term in terms)


def added(terms: Iterable[Term]) -> str:
    """The terms with a sign before each, such as `+1 forward −1 ongoing`."""
    return " ".join(f"{signed(term.amount)} {term.label}" for term in terms)


def spelled(terms: Iterable[Term]) -> str:
    """The terms as a sum, with no plus before the first, such as `3 base −1 ongoing`."""
    return added(terms).removeprefix("+")


class Adjustment(NamedTuple):
    """A change to a number, as it is typed: `+2`, `-1` or `=3`."""

    amount: int
    sets: bool = False

    def on(self, value: int) -> int:
        return self.amount if self.sets else value + self.amount

    def __str__(self) -> str:
        return f"={plain(self.amount)}" if self.sets else signed(self.amount)
