"""Two dice, however they reach the program, and the bands that they fall in."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Literal, NamedTuple, Protocol

from mc_rules.core.refusals import Refusal
from mc_rules.core.terms import Term

Band = Literal["miss", "7-9", "10+", "12+"]
BANDS: tuple[Band, ...] = ("miss", "7-9", "10+", "12+")
TOTALS: dict[Band, range] = {
    "miss": range(6, -10, -1), "7-9": range(7, 10), "10+": range(10, 31), "12+": range(12, 31),
}  # fmt: skip
"""The totals that each band may stand for, starting at the edge that it is named for."""


class Dice(Protocol):
    """Throws dice and returns their faces: two six-sided ones unless told otherwise.

    The rules have no randomness of their own. To draw one of N things, throw one die of N sides.
    """

    def __call__(self, count: int = 2, sides: int = 6, /) -> tuple[int, ...]: ...


class Die(NamedTuple):
    """One die that the program threw."""

    sides: int
    face: int


class Thrown(NamedTuple):
    """What the table reports: two faces, their sum, a total with the modifiers in it, or only its band."""

    form: Literal["faces", "sum", "called", "miss", "7-9", "10+", "12+"]
    values: tuple[int, ...]

    @property
    def band(self) -> Band | None:
        """The band that was called, where no number was."""
        return next((band for band in BANDS if band == self.form), None)

    def check(self) -> None:
        if self.form == "faces" and not all(1 <= face <= 6 for face in self.values):
            raise Refusal("A die shows 1 to 6. Give two faces (4 5), their sum (d9) or the total (9).")
        if self.form == "sum" and not 2 <= self.values[0] <= 12:
            raise Refusal("Two dice add up to between 2 and 12.")
        if self.form == "called" and self.values[0] > 30:
            raise Refusal(f"No roll totals {self.values[0]}. Put a space between two faces: 4 5.")

    def __str__(self) -> str:
        if self.band:
            return f"{shown(self.band)} called"
        return "+".join(map(str, self.values)) + (" called" if self.form == "called" else "")


class DiceNeeded(Exception):
    """Stops a preview where the program would have rolled, with all that is known by then."""

    def __init__(self, headline: str, terms: Sequence[Term], odds: dict[Band, int]) -> None:
        super().__init__(headline)
        self.headline, self.terms, self.odds = headline, terms, odds


def band_of(total: int, advanced: bool = False) -> Band:
    if total >= 12 and advanced:
        return "12+"
    return "10+" if total >= 10 else "7-9" if total >= 7 else "miss"


def odds(band_for: Callable[[tuple[int, int]], Band]) -> dict[Band, int]:
    """How many of the 36 throws land in each band."""
    landed = [band_for((first, second)) for first, second in product(range(1, 7), repeat=2)]
    return {band: landed.count(band) for band in BANDS if band != "12+" or band in landed}


def shown(band: Band) -> str:
    return band.replace("-", "–")
