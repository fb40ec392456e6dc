"""The part of a game file that no pack can change: its name, words, stats, dice and bands."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from mc_rules.core.amounts import Worked
from mc_rules.core.dice import Scale, read_formula
from mc_rules.core.entities import Number
from mc_rules.core.own_words import Words
from mc_rules.core.pack_format import Amount, Definition, Effect, PackModel, Prose, Title, Word
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.sheet.field import fault_of_id
from mc_rules.sheet.game import SheetGame


class Limits(PackModel):
    min: Amount | None = None
    max: Amount | None = None


class About(PackModel):
    name: Title
    id: Word = Field(default="", description="What a pack's `game` key says. It is made from the name.")
    text: Prose = ""
    stat_limits: Limits = Field(default_factory=Limits)


class Stat(Definition):
    amount: Worked | None = Field(default=None, description="What it is worked out from, if it is never set.")
    default: Amount = 0
    min: Amount | None = None
    max: Amount | None = None


class BandPlan(PackModel):
    """A range of totals. One that is not `miss`, `weak`, `strong` or `advanced` only adds to those."""

    start: Number | None = Field(default=None, alias="from")
    to: Number | None = None
    name: Prose = ""
    effects: tuple[Effect, ...] = Field(default=(), description="What every roll in it also does.")

    def covers(self, total: int | None) -> bool:
        if total is None:
            return False
        return (self.start is None or self.start <= total) and (self.to is None or total <= self.to)


class Rolls(PackModel):
    dice: Prose = "2d6"
    cap: Limits = Field(default_factory=Limits, description="The least and the most that modifiers add.")


class Charter(PackModel):
    game: About
    words: Words = Field(default_factory=Words)
    stats: dict[str, Stat] = Field(default_factory=dict)
    rolls: Rolls = Field(default_factory=Rolls)
    bands: dict[str, BandPlan] = Field(default_factory=dict)
    groups: dict[str, Literal["everyone", "taken"]] = Field(default_factory=dict)

    def _start(self, band: str, usual: int | None) -> int | None:
        return self.bands[band].start if band in self.bands else usual

    @property
    def scale(self) -> Scale:
        formula, cap = read_formula(self.rolls.dice), self.rolls.cap
        strong = self._start("strong", 10)
        assert formula and strong is not None
        return Scale(formula, self._start("weak", 7), strong, self._start("advanced", None), cap.min, cap.max)

    def stat_limits(self, stat: str) -> tuple[int | None, int | None]:
        own, usual = self.stats[stat], self.game.stat_limits
        return usual.min if own.min is None else own.min, usual.max if own.max is None else own.max

    def faults(self) -> Iterator[tuple[str, str]]:
        if not read_formula(self.rolls.dice):
            yield "rolls.dice", f"“{self.rolls.dice[:40]}” is not dice such as 2d6, d8+d6 or 3d6kh2."
        for where, each in (("rolls.cap", self.rolls.cap), ("game.stat_limits", self.game.stat_limits)):
            if each.min is not None and each.max is not None and each.min > each.max:
                yield where, "`min` is above `max`."
        for key in self.stats:
            if fault := fault_of_id(key):
                yield f"stats.{key}", fault
        starts = {"weak": self._start("weak", 7), "strong": self._start("strong", 10)}
        given = [n for n in (*starts.values(), self._start("advanced", None)) if n is not None]
        if starts["strong"] is None:
            yield "bands.strong", "every game has this band. Say where it starts: strong = 10."
        elif given != sorted(set(given)):
            yield "bands", f"weak, strong and advanced must start at rising totals, not at {given}."
        for key, band in self.bands.items():
            is_empty = (band.start, band.to) == (None, None) or not (band.name or band.effects)
            if key not in ("miss", *starts, "advanced") and is_empty:
                needs = "`from` or `to`, and a `name` or `effects`"
                yield f"bands.{key}", f"it is not miss, weak, strong or advanced, so it needs {needs}."


class Chartered(SheetGame):
    """What the rules of a game in TOML need of the game itself."""

    charter: Charter
    built_on = ("generic",)

    def session_ends(self, play: Play) -> None:
        """Runs once a session, whether it is ended or only closed."""

    def turn_the_page(self, play: Play) -> None:
        """Forgets whatever lasts for one session. It runs as one closes, and again as the next starts."""


def charter_of(world: World) -> Charter:
    assert isinstance(world.game, Chartered)
    return world.game.charter
