"""Dice, however they reach the program, and the bands that they fall in."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple, Protocol

from mc_rules.core.refusals import Refusal
from mc_rules.core.terms import Term

Band = Literal["miss", "7-9", "10+", "12+"]
BANDS: tuple[Band, ...] = ("miss", "7-9", "10+", "12+")
"""A game may start them at other totals, and then `Scale.name` says what it calls them."""
Edge = Literal["advantage", "disadvantage"]
EDGES: tuple[Edge, ...] = ("advantage", "disadvantage")
_MOST_DICE, _MOST_SIDES = 12, 100


class Dice(Protocol):
    """Throws dice and returns their faces: two six-sided ones unless told otherwise.

    The rules have no randomness of their own. To draw one of N things, throw one die of N sides.
    """

    def __call__(self, count: int = 2, sides: int = 6, /) -> tuple[int, ...]: ...


class Die(NamedTuple):
    """One die that the program threw."""

    sides: int
    face: int


class Formula(NamedTuple):
    """Dice such as 2d6, d8+d6+1 or 3d6kh2."""

    sides: tuple[int, ...] = (6, 6)
    bonus: int = 0
    drop: int = 0
    """How many of the lowest are dropped, or with a minus, of the highest."""

    @property
    def kept(self) -> int:
        return len(self.sides) - abs(self.drop)

    @property
    def sums(self) -> range:
        return range(self.kept, sum(sorted(self.sides)[-self.kept :]) + 1)

    def __str__(self) -> str:
        """The dice alone. Any bonus is one of a roll's terms."""
        dice = "+".join(f"{number}d{sides}" for sides, number in Counter(self.sides).items())
        return f"{'best' if self.drop > 0 else 'worst'} {self.kept} of {dice}" if self.drop else dice

    @property
    def sample(self) -> list[int]:
        """Faces for an example, one for each die that counts."""
        return [min((4, 5, 3, 6)[n % 4], sides) for n, sides in enumerate(self.sides[: self.kept])]

    def with_edge(self, edge: int) -> "Formula":
        """With 1 for advantage, and -1 for disadvantage."""
        if self.drop * edge < 0:
            return self._replace(sides=self.sides[:-1], drop=self.drop + edge)
        return self._replace(sides=self.sides + (max(self.sides),) * abs(edge), drop=self.drop + edge)

    def throw(self, dice: Dice) -> tuple[int, ...]:
        if self.sides == (6, 6):
            return dice()
        return tuple(face for sides, number in Counter(self.sides).items() for face in dice(number, sides))

    def dropped(self, faces: Sequence[int]) -> list[int]:
        """None are, where the table has reported only the dice that count."""
        return sorted(faces, reverse=self.drop < 0)[: max(len(faces) - self.kept, 0)]


def read_formula(text: str) -> Formula | None:
    text = text.lower().replace(" ", "").replace("−", "-")
    if some := re.fullmatch(r"(\d\d?)d(\d{1,3})k([hl]?)(\d?)([+-]\d\d?)?", text):
        drop = int(some[1]) - int(some[4] or 1)
        found = Formula((int(some[2]),) * int(some[1]), int(some[5] or 0), -drop if some[3] == "l" else drop)
        found = found if 0 <= drop <= (2 if int(some[2]) <= 20 else 0) else Formula(())
    elif re.fullmatch(r"\d{0,2}d\d{1,3}(\+\d{0,2}d\d{1,3}|[+-]\d\d?){0,9}", text):
        sides = (int(s) for n, s in re.findall(r"(\d*)d(\d+)", text) for _ in range(int(n or 1)))
        found = Formula(tuple(sides), sum(map(int, re.findall(r"[+-]\d+(?![\dd])", text))))
    else:
        return None
    fits = 0 < found.kept <= len(found.sides) <= _MOST_DICE
    return found if fits and all(2 <= sides <= _MOST_SIDES for sides in found.sides) else None


class Scale(NamedTuple):
    """A game's dice, the totals at which its bands start, and its cap on modifiers."""

    formula: Formula = Formula()
    weak: int | None = 7
    strong: int = 10
    advanced: int | None = None
    """With none, only an advanced move has a band above the strong one."""
    least: int | None = None
    most: int | None = None

    def _starts(self, advanced: bool) -> dict[Band, int]:
        top = max(12, self.strong + 2) if self.advanced is None and advanced else self.advanced
        starts = zip(BANDS[1:], (self.weak, self.strong, top), strict=True)
        return {band: start for band, start in starts if start is not None}

    def bands(self, advanced: bool = False) -> list[Band]:
        return ["miss", *self._starts(advanced)]

    def band_of(self, total: int, advanced: bool = False) -> Band:
        reached = [band for band, start in self._starts(advanced).items() if total >= start]
        return reached[-1] if reached else "miss"

    def totals(self, band: Band) -> range:
        """The totals that a band may stand for, starting at the edge that it is named for."""
        starts = self._starts(True)
        if band == "miss":
            return range(min(starts.values()) - 1, -10, -1)
        return range(starts.get(band, self.strong), self.strong if band == "7-9" else self.highest + 1)

    @property
    def highest(self) -> int:
        """No called total is believed past this."""
        return max(self.formula.sums[-1] + 18, self._starts(True)["12+"])

    def name(self, band: Band) -> str:
        if band == "miss" or not (totals := self.totals(band)):
            return band
        if band != "7-9":
            return f"{totals[0]}+"
        return f"{totals[0]}-{totals[-1]}" if totals[1:] else str(totals[0])

    def named(self, name: str) -> Band | None:
        """Where there is a band above it, the strong one may be called by both its ends, as in 10-11."""
        if self.advanced and name == f"{self.strong}-{self.advanced - 1}":
            return "10+"
        return next((band for band in self.bands(True) if self.name(band) == name), None)

    def shown(self, band: Band) -> str:
        return self.name(band).replace("-", "–")

    def capped(self, modifier: int) -> int:
        modifier = modifier if self.most is None else min(modifier, self.most)
        return modifier if self.least is None else max(modifier, self.least)


USUAL = Scale()


class Thrown(NamedTuple):
    """What the table reports: faces, their sum, a total with the modifiers in it, or only its band."""

    form: Literal["faces", "sum", "called", "miss", "7-9", "10+", "12+"]
    values: tuple[int, ...]

    @property
    def band(self) -> Band | None:
        """The band that was called, where no number was."""
        return next((band for band in BANDS if band == self.form), None)

    def check(self, scale: Scale = USUAL, edge: int = 0) -> None:
        formula = scale.formula.with_edge(edge)
        sums, dice = formula.sums, "two" if formula.kept == 2 else str(formula.kept)
        ways = (
            f"Give {dice} faces ({' '.join(map(str, formula.sample))}), the total with its bonuses (9), "
            "or d and the sum of the dice alone (d9)."
        )
        if self.form == "faces" and len(self.values) not in (formula.kept, len(formula.sides)):
            raise Refusal(ways)
        pairs = zip(sorted(self.values, reverse=True), sorted(formula.sides, reverse=True), strict=False)
        if self.form == "faces" and (past := [sides for face, sides in pairs if not 1 <= face <= sides]):
            raise Refusal(f"A die shows 1 to {past[0]}. {ways}")
        if self.form == "sum" and self.values[0] not in sums:
            adds = "The die shows" if formula.kept == 1 else f"{dice.capitalize()} dice add up to"
            raise Refusal(f"{adds} between {sums[0]} and {sums[-1]}.")
        if self.form == "called" and self.values[0] > scale.highest:
            raise Refusal(f"No roll totals {self.values[0]}. Put a space between two faces: 4 5.")
        if self.band and not scale.totals(self.band):
            raise Refusal(f"This game has no band called {shown(self.band)}. Give the dice or the total.")

    def __str__(self) -> str:
        return self.told(USUAL)

    def told(self, scale: Scale) -> str:
        if self.band:
            return f"rolled {'a ' * (self.band == 'miss')}{scale.shown(self.band)}"
        return "rolled " * (self.form == "called") + "+".join(map(str, self.values))


class DiceNeeded(Exception):
    """Stops a preview where the program would have rolled, with all that is known by then."""

    def __init__(
        self, headline: str, terms: Sequence[Term], odds: dict[Band, int], scale: Scale = USUAL
    ) -> None:
        super().__init__(headline)
        self.headline, self.terms, self.odds, self.scale = headline, terms, odds, scale

    @property
    def formula(self) -> Formula:
        return self.scale.formula


def band_of(total: int, advanced: bool = False) -> Band:
    return USUAL.band_of(total, advanced)


@cache
def _ways(formula: Formula) -> Mapping[int, int]:
    """How many throws give each sum."""
    # Of the dice so far, only their sum and those that would be dropped matter.
    ways = Counter({(0, tuple[int, ...]()): 1})
    for sides in formula.sides:
        before, ways = ways, Counter()
        for (total, dropped), throws in before.items():
            for face in range(1, sides + 1):
                worst = sorted((*dropped, face), reverse=formula.drop < 0)[: abs(formula.drop)]
                ways[total + face, tuple(worst)] += throws
    sums = Counter[int]()
    for (total, dropped), throws in ways.items():
        sums[total - sum(dropped)] += throws
    return sums


def odds(formula: Formula, scale: Scale, band_for: Callable[[int], Band]) -> dict[Band, int]:
    """How many of all the throws land in each band, given the band for each sum."""
    landed = Counter[Band]()
    for total, throws in _ways(formula).items():
        landed[band_for(total)] += throws
    return {band: landed[band] for band in BANDS if band in landed or band in scale.bands()}


def shown(band: Band) -> str:
    return band.replace("-", "–")
