"""The types of field that hold one number: a plain number, a track, a clock and a resource."""

from abc import ABC
from collections.abc import Iterator
from typing import Any, ClassVar

from mc_rules.core import limits
from mc_rules.core.entities import Character, Someone
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import plain, signed
from mc_rules.sheet import thresholds
from mc_rules.sheet.field import Adjustable, Holder
from mc_rules.sheet.thresholds import Bounds

MAX = "-max"
"""Ends the key under which a sheet keeps its own maximum for a resource."""


class Bounded(Adjustable, ABC):
    """A field whose numbers have limits and thresholds."""

    uses = ("min", "max", "thresholds")
    usual_min: ClassVar[int | None] = None
    max_is_firm: ClassVar[bool] = True
    """Whether no sheet can hold more than the pack's `max`."""

    @property
    def least(self) -> int | None:
        return self.usual_min if self.min is None else self.min

    def most(self, world: World, who: Holder) -> int | None:
        return self.max

    def start(self, world: World, who: Holder) -> int:
        """Returns the number that a new sheet holds: the default, or else the nearest to 0."""
        if isinstance(self.default, int):
            return self.default
        return max(self.least or 0, 0) + min(self.max or 0, 0)

    def bounds(self, world: World, who: Holder) -> Bounds:
        return Bounds(self.least, self.most(world, who), self.start(world, who))

    def misfit(self, value: object) -> str:
        least = -limits.NUMBER if self.least is None else self.least
        most = self.max if self.max is not None and self.max_is_firm else limits.NUMBER
        fits = type(value) is int and least <= value <= most
        return "" if fits else f"a number from {least} to {most}"

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        if self.least is not None and self.max is not None and self.least > self.max:
            yield f"`max` is {self.max}, which is below its least value, {self.least}."
        if self.max_is_firm:
            yield from thresholds.out_of_reach(self.thresholds, self.max)

    def nearest(self, world: World, who: Holder, value: int) -> int:
        """Returns the nearest number that the field can be set to."""
        most = self.most(world, who)
        if most is not None and self.max_is_firm and not self.is_experience:
            value = min(value, most)
        return value if self.least is None else max(value, self.least)

    def require(self, world: World, who: Holder, value: Any) -> None:
        if (limit := self.nearest(world, who, value)) != value:
            raise Refusal(f"{self.name} cannot go {'below' if value < limit else 'above'} {plain(limit)}.")


class Counted(Bounded, ABC):
    """A field that holds one number."""

    holds = int

    def number(self, world: World, who: Holder) -> int:
        value = self.stored(who)
        return value if isinstance(value, int) else self.start(world, who)

    def size(self, world: World, who: Holder) -> int | None:
        """Returns the number that the value is shown out of, if it is shown out of any."""
        return self.most(world, who)

    def shown(self, world: World, who: Holder) -> str:
        now, size = plain(self.number(world, who)), self.size(world, who)
        return now if size is None else f"{now} of {size}"

    def dumped(self, world: World, who: Holder) -> dict[str, object]:
        return {self.id: self.number(world, who)}

    def amount(self, world: World, who: Holder, other: int | None = None) -> int:
        return self.number(world, who)

    @property
    def fills(self) -> bool:
        """Whether one pays with it by marking its boxes. Otherwise paying counts it down."""
        return False

    @property
    def refuses_overspending(self) -> bool:
        """Whether a line that takes more than it holds is refused. Otherwise it stops, with a warning."""
        return self.is_experience

    def left(self, world: World, who: Holder, other: int | None = None) -> int:
        now = self.number(world, who)
        if self.fills:
            return (self.most(world, who) or 0) - now
        return max(now - (self.least or 0), 0)

    def pay(self, play: Play, who: Holder, amount: int, cause: Cause) -> None:
        self.add(play, who, amount if self.fills else -amount, cause)

    def add(self, play: Play, who: Holder, amount: int, cause: Cause) -> int:
        return self.move_by(play, who, amount, cause.move.name.lower())

    def set_by(self, play: Play, who: Holder, effect: Effect, cause: Cause) -> None:
        self.add(play, who, effect.amount - self.number(play, who), cause)

    def write(self, play: Play, who: Holder, value: Any, is_new: bool = False) -> None:
        if is_new and self.attribute not in play.game.counters:
            super().write(play, who, value, is_new)
        else:
            self.adjust(play, who, Adjustment(value, sets=True))

    def adjust(self, play: Play, who: Holder, change: Adjustment, why: str = "") -> None:
        """Applies a change that was typed. Unlike an effect, it is refused where it cannot be meant."""
        was = self.number(play, who)
        if change.sets:
            self.require(play, who, change.amount)
        if self.refuses_overspending and self.least is not None and change.on(was) < min(self.least, was):
            raise Refusal(f"{self.name} is {plain(was)}, and cannot go below {plain(self.least)}.")
        self.move_by(play, who, change.on(was) - was, why, past_max=change.sets)

    def move_by(self, play: Play, who: Holder, by: int, why: str = "", past_max: bool = False) -> int:
        """Changes the number as far as its limits allow, and returns how far that was."""
        was = self.number(play, who)
        if self.is_experience and isinstance(who, Character):
            play.game.mark_experience(play, who, max(by, -was), why)
            return max(by, -was)
        if own_rule := play.game.counters.get(self.attribute):
            own_rule(play, who, max(by, -was), why)
            return self.number(play, who) - was
        bounds = self.bounds(play, who)
        now, taken, met = thresholds.walk(self, was, by, bounds._replace(most=None) if past_max else bounds)
        self.put(who, now)
        with thresholds.reaching(play, who, self, met):
            self.tell_value(play, who, why)
            if isinstance(who, Someone):
                reason = f" ({why})" if why else ""
                play.tabulate(who, {self.label: (was, now)}, f"{signed(taken)} {self.label}{reason}")
        if taken != by:
            play.warn(f"{self.name} stops at {plain(now)}, with {abs(by - taken)} left over.")
        return taken


class NumberField(Counted, called="number"):
    """A plain number, such as coins."""

    def size(self, world: World, who: Holder) -> int | None:
        return None

    @property
    def refuses_overspending(self) -> bool:
        return True


class TrackField(Counted, called="track"):
    """A row of boxes, from 0 to `max`."""

    usual_min = 0

    def faults(self) -> Iterator[str]:
        if not self.max:
            yield f"a {self.type} needs `max`: how many boxes it has."
        yield from super().faults()

    @property
    def fills(self) -> bool:
        starts_full = self.default == self.max
        return not (starts_full or self.is_experience)


class ClockField(TrackField, called="clock"):
    """A track by another name."""


class ResourceField(Counted, called="resource"):
    """A number out of a maximum that each sheet can change. It starts full."""

    usual_min = 0
    max_is_firm = False

    @property
    def max_key(self) -> str:
        return self.id + MAX

    @property
    def sheet_keys(self) -> tuple[str, ...]:
        return self.id, self.max_key

    def most(self, world: World, who: Holder) -> int | None:
        own = who.sheet.get(self.max_key)
        return own if isinstance(own, int) else super().most(world, who)

    def start(self, world: World, who: Holder) -> int:
        return self.default if isinstance(self.default, int) else self.max or 0

    def dumped(self, world: World, who: Holder) -> dict[str, object]:
        return super().dumped(world, who) | {self.max_key: self.most(world, who)}

    def write_keys(self, play: Play, who: Holder, given: dict[str, Any], is_new: bool) -> None:
        """On a new sheet, a maximum alone fills the resource, and a value alone may raise its maximum."""
        if self.id in given:
            self.write(play, who, given[self.id], is_new)
        if self.max_key not in given:
            if is_new:
                who.sheet[self.max_key] = max(given[self.id], self.most(play, who) or 0)
            return
        who.sheet[self.max_key] = given[self.max_key]
        if not is_new:
            self.tell_value(play, who)
        elif self.id not in given:
            self.put(who, given[self.max_key])
