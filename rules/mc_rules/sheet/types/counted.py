"""The types of field that hold one number: a plain number, a track, a clock and a resource."""

from abc import ABC
from collections.abc import Iterator
from typing import Any, ClassVar

from mc_rules.core import amounts, limits
from mc_rules.core.amounts import BadAmount
from mc_rules.core.entities import Character, Someone, Threat
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Adjustment, total
from mc_rules.core.words import plain, signed
from mc_rules.sheet import thresholds, working_out
from mc_rules.sheet.field import MAX, Adjustable, AmountUse, Holder
from mc_rules.sheet.thresholds import Bounds
from mc_rules.sheet.types.limited import Limited
from mc_rules.sheet.working_out import Working


class Bounded(Limited, Adjustable, ABC):
    """A field whose numbers have limits and thresholds."""

    uses = ("min", "max", "thresholds")
    usual_min: ClassVar[int | None] = None
    max_is_firm: ClassVar[bool] = True
    """Whether no sheet can hold more than the pack's `max`."""

    @property
    def least(self) -> int | None:
        return self.usual_min if self.min is None else self.min

    def start(self, world: World, who: Holder) -> int:
        """Returns the number that a new sheet holds: the default, or else the nearest to 0."""
        if self.default is None:
            return max(self.least or 0, 0) + min(self.plain_max or 0, 0)
        return working_out.number(world, who, self.default)

    def amounts(self) -> Iterator[AmountUse]:
        yield from super().amounts()
        if isinstance(self.default, str) and not self._fault_of_default():
            yield AmountUse("default", self.default, (self.id,))

    def _fault_of_default(self) -> str:
        try:
            amounts.parse(self.default)
        except BadAmount as bad:
            return f"`default` should be a number, and “{self.default[:40]}” is no amount either: {bad}"
        return ""

    def fault_of_default(self) -> str:
        return self._fault_of_default() if isinstance(self.default, str) else super().fault_of_default()

    def bounds(self, world: World, who: Holder) -> Bounds:
        return Bounds(self.least, self.most(world, who), self.start(world, who))

    def misfit(self, value: object) -> str:
        least = -limits.NUMBER if self.least is None else self.least
        most = self.plain_max if self.plain_max is not None and self.max_is_firm else limits.NUMBER
        fits = type(value) is int and least <= value <= most
        return "" if fits else f"a number from {least} to {most}"

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        if self.least is not None and self.plain_max is not None and self.least > self.plain_max:
            yield f"`max` is {self.max}, which is below its least value, {self.least}."
        if self.max_is_firm:
            yield from thresholds.out_of_reach(self.thresholds, self.plain_max)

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

    def count(self, world: World, who: Holder, other: int | None = None) -> int:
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
        return self.move_by(play, who, amount, cause.why)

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
            if by < -was:
                play.warn(f"{self.name} stops at 0, with {-was - by} left over.")
            if was or by > 0:
                own_rule(play, who, max(by, -was), why)
            return self.number(play, who) - was
        bounds = self.bounds(play, who)
        now, taken, met = thresholds.walk(
            thresholds.open_to(play, who, self), was, by, bounds._replace(most=None) if past_max else bounds
        )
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
        starts_full = self.default in (self.max, self.id + MAX)
        return not (starts_full or self.is_experience)


class ClockField(TrackField, called="clock"):
    """A track by another name."""


class OwnMax(Counted, ABC):
    """A field whose maximum each sheet can change."""

    @property
    def max_key(self) -> str:
        return self.id + MAX

    @property
    def sheet_keys(self) -> tuple[str, ...]:
        return self.id, self.max_key

    def most(self, world: World, who: Holder) -> int | None:
        own = who.sheet.get(self.max_key)
        return own if isinstance(own, int) else super().most(world, who)

    def dumped(self, world: World, who: Holder) -> dict[str, object]:
        return super().dumped(world, who) | {self.max_key: self.most(world, who)}


class SizedTrack(OwnMax, TrackField):
    """A track that each sheet has its own length of. No pack declares one: a threat's harm becomes one."""

    def write_keys(self, play: Play, who: Holder, given: dict[str, Any], is_new: bool) -> None:
        if self.max_key in given:
            who.sheet[self.max_key] = max(given[self.max_key], 1)
        if self.id in given:
            self.write(play, who, given[self.id], is_new)
        elif not is_new:
            self.tell_value(play, who)


class ResourceField(OwnMax, called="resource"):
    """A number out of a maximum that each sheet can change. It starts full."""

    usual_min = 0
    max_is_firm = False

    def start(self, world: World, who: Holder) -> int:
        if self.default is not None:
            return super().start(world, who)
        declared = self.max_for(world, who)
        return (self.most(world, who) if isinstance(declared, str) else declared) or 0

    def amounts(self) -> Iterator[AmountUse]:
        for use in super().amounts():
            if use.key == "max":
                yield use._replace(
                    gives=(*use.gives, self.id) if self.default is None else use.gives, may_roll=True
                )
            else:
                yield use

    def begin(self, play: Play, who: Holder) -> None:
        """Rolls a maximum that has dice in it, once, and keeps it as the sheet's own."""
        declared = self.max_for(play, who)
        if not isinstance(declared, str) or self.max_key in who.sheet:
            return
        working = Working(play, who, dice=play.dice)
        terms = working.terms(declared)
        if working.trace.lacked_dice:
            play.foresee(f"Rolls for {who.name}'s {self.label}: {declared}")
        elif working.trace.throws:
            who.sheet[self.max_key] = max(amounts.within_limit(total(terms)), 1)
            self.tell(play, who, f"{self.label} at most {working_out.spelled(terms)}", "dice")

    def _fit_max(self, world: World, who: Holder, value: int) -> None:
        """Gives a new sheet a maximum that holds its value. One that is worked out stays so if it does.

        A threat's value is its maximum too, since each creature has its own.
        """
        declared, most = self.max_for(world, who), self.most(world, who) or 0
        is_rolled = isinstance(declared, str) and amounts.parse(declared).has_dice
        if is_rolled or (isinstance(who, Threat) and value > 0):
            who.sheet[self.max_key] = value
        elif value > most or not isinstance(declared, str):
            who.sheet[self.max_key] = max(value, most)

    def write_keys(self, play: Play, who: Holder, given: dict[str, Any], is_new: bool) -> None:
        """On a new sheet, a maximum alone fills the resource, and a value alone may raise its maximum."""
        if self.id in given:
            self.write(play, who, given[self.id], is_new)
        if self.max_key not in given:
            if is_new:
                self._fit_max(play, who, given[self.id])
            return
        who.sheet[self.max_key] = given[self.max_key]
        if not is_new:
            self.tell_value(play, who)
        elif self.id not in given:
            self.put(who, given[self.max_key])
