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
"""The bands, by their usual names. `Scale.name` gives the name in a game that starts them at other totals."""
Edge = Literal["advantage", "disadvantage"]
EDGES: tuple[Edge, ...] = ("advantage", "disadvantage")
_MOST_DICE = 12
_MOST_SIDES = 100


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
    """How many of the lowest dice are dropped. A negative number drops the highest."""

    @property
    def kept(self) -> int:
        return len(self.sides) - abs(self.drop)

    @property
    def sums(self) -> range:
        return range(self.kept, sum(sorted(self.sides)[-self.kept :]) + 1)

    def __str__(self) -> str:
        """Names the dice without the bonus, which is shown as one of a roll's terms."""
        dice = "+".join(f"{number}d{sides}" for sides, number in Counter(self.sides).items())
        if not self.drop:
            return dice
        which = "best" if self.drop > 0 else "worst"
        return f"{which} {self.kept} of {dice}"

    @property
    def sample(self) -> list[int]:
        """Faces for an example, one for each die that counts."""
        return [min((4, 5, 3, 6)[n % 4], sides) for n, sides in enumerate(self.sides[: self.kept])]

    def with_edge(self, edge: int) -> "Formula":
        """Returns these dice with advantage if `edge` is 1, or with disadvantage if it is -1."""
        if self.drop * edge < 0:
            return self._replace(sides=self.sides[:-1], drop=self.drop + edge)
        return self._replace(sides=self.sides + (max(self.sides),) * abs(edge), drop=self.drop + edge)

    def throw(self, dice: Dice) -> tuple[int, ...]:
        if self.sides == (6, 6):
            return dice()
        return tuple(face for sides, number in Counter(self.sides).items() for face in dice(number, sides))

    def dropped(self, faces: Sequence[int]) -> list[int]:
        """Returns the faces that do not count. There are none if the table reported only those that do."""
        return sorted(faces, reverse=self.drop < 0)[: max(len(faces) - self.kept, 0)]


def read_formula(text: str) -> Formula | None:
    """Returns the dice that a text such as 2d6+1 names, or None if it names none that can be played."""
    text = text.lower().replace(" ", "").replace("−", "-")
    formula = _read_kept_dice(text) or _read_sum_of_dice(text)
    if formula is None or not 0 < formula.kept <= len(formula.sides) <= _MOST_DICE:
        return None
    return formula if all(2 <= sides <= _MOST_SIDES for sides in formula.sides) else None


def _read_kept_dice(text: str) -> Formula | None:
    """Reads dice of which only the highest or the lowest are kept, such as 3d6kh2."""
    found = re.fullmatch(r"(\d\d?)d(\d{1,3})k([hl]?)(\d?)([+-]\d\d?)?", text)
    if not found:
        return None
    number, sides, which, kept, bonus = found.groups()
    drop = int(number) - int(kept or 1)
    most_dropped = 2 if int(sides) <= 20 else 0  # With more, the odds would take too long to work out.
    if not 0 <= drop <= most_dropped:
        return None
    return Formula((int(sides),) * int(number), int(bonus or 0), -drop if which == "l" else drop)


def _read_sum_of_dice(text: str) -> Formula | None:
    """Reads dice and numbers that are all added up, such as d8+d6+1."""
    if not re.fullmatch(r"\d{0,2}d\d{1,3}(\+\d{0,2}d\d{1,3}|[+-]\d\d?){0,9}", text):
        return None
    dice: list[int] = []
    for number, sides in re.findall(r"(\d*)d(\d+)", text):
        dice += [int(sides)] * int(number or 1)
    bonus = sum(map(int, re.findall(r"[+-]\d+(?![\dd])", text)))
    return Formula(tuple(dice), bonus)


class Scale(NamedTuple):
    """A game's dice, the totals at which its bands start, and its cap on modifiers."""

    formula: Formula = Formula()
    weak: int | None = 7
    strong: int = 10
    advanced: int | None = None
    """The total that starts a band above the strong one. If None, only advanced moves have such a band."""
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
        """The highest total that is believed when a player calls it."""
        return max(self.formula.sums[-1] + 18, self._starts(True)["12+"])

    def name(self, band: Band) -> str:
        if band == "miss" or not (totals := self.totals(band)):
            return band
        if band != "7-9":
            return f"{totals[0]}+"
        return f"{totals[0]}-{totals[-1]}" if len(totals) > 1 else str(totals[0])

    def named(self, name: str) -> Band | None:
        """Returns the band with this name. If a band lies above it, "10-11" also names the strong band."""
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
        """Raises `Refusal` if the game's dice could not have given this."""
        formula = scale.formula.with_edge(edge)
        dice = "two" if formula.kept == 2 else str(formula.kept)
        if self.form == "faces":
            self._check_faces(formula, dice)
        elif self.form == "sum" and self.values[0] not in formula.sums:
            adds = "The die shows" if formula.kept == 1 else f"{dice.capitalize()} dice add up to"
            raise Refusal(f"{adds} between {formula.sums[0]} and {formula.sums[-1]}.")
        elif self.form == "called" and self.values[0] > scale.highest:
            raise Refusal(f"No roll totals {self.values[0]}. Put a space between two faces: 4 5.")
        elif self.band and not scale.totals(self.band):
            raise Refusal(f"This game has no band called {shown(self.band)}. Give the dice or the total.")

    def _check_faces(self, formula: Formula, how_many: str) -> None:
        ways = (
            f"Give {how_many} faces ({' '.join(map(str, formula.sample))}), the total with its bonuses (9), "
            "or d and the sum of the dice alone (d9)."
        )
        if len(self.values) not in (formula.kept, len(formula.sides)):
            raise Refusal(ways)
        # The faces come in any order, so the highest is matched with the largest die.
        pairs = zip(sorted(self.values, reverse=True), sorted(formula.sides, reverse=True), strict=False)
        for face, sides in pairs:
            if not 1 <= face <= sides:
                raise Refusal(f"A die shows 1 to {sides}. {ways}")

    def __str__(self) -> str:
        return self.told(USUAL)

    def told(self, scale: Scale) -> str:
        if self.band == "miss":
            return "rolled a miss"
        if self.band:
            return f"rolled {scale.shown(self.band)}"
        numbers = "+".join(map(str, self.values))
        return f"rolled {numbers}" if self.form == "called" else numbers


class DiceNeeded(Exception):
    """Stops a preview where the program would have rolled, with all that is known by then."""

    def __init__(
        self, headline: str, terms: Sequence[Term], odds: dict[Band, int], scale: Scale = USUAL
    ) -> None:
        super().__init__(headline)
        self.headline = headline
        self.terms = terms
        self.odds = odds
        self.scale = scale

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
        before = ways
        ways = Counter()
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
