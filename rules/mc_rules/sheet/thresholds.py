"""Thresholds: the values at which a field sets something off."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from mc_rules.core import limits
from mc_rules.core.entities import Campaign, Character, Someone, Threat
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect, Move
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import plain
from mc_rules.moves import settling
from mc_rules.sheet import values
from mc_rules.sheet.field import Holder, SheetField, Threshold

_MOST_EVENTS = 300
_FOR_THOSE_WHO_ROLL = ("offer", "use", "ask", "take", "lift", "advantage", "disadvantage")
"""The effects that lead to a move or bear on a roll. Only PCs make moves."""


class Bounds(NamedTuple):
    """The limits of a number on one sheet, and where it starts."""

    least: int | None
    most: int | None
    start: int

    def stops(self, value: int, step: int) -> bool:
        """Says whether a number can go no further in the direction of `step`."""
        if step > 0:
            return self.most is not None and value >= self.most
        return self.least is not None and value <= self.least

    def is_met_going_down(self, threshold: Threshold) -> bool:
        return threshold.at < self.start or threshold.at == self.least


class Walk(NamedTuple):
    end: int
    taken: int
    """The part of the change that the limits allowed."""
    met: list[Threshold]


def out_of_reach(thresholds: Sequence[Threshold], most: int | None) -> Iterator[str]:
    """Yields a fault for each threshold that lies past a field's maximum."""
    for each in thresholds:
        if most is not None and each.at > most:
            yield f"it has a threshold at {each.at}, but stops at {most}."


def _needs_a_pc(world: World, effect: Effect) -> bool:
    """Says whether an effect on whoever reached a threshold could only be meant for a PC."""
    content, rule = values.declared(world), world.game.effects[effect.do]
    if effect.to != "self":
        return False
    is_on_a_pcs_field = (
        bool(rule.what) and effect.what in content.of_pcs and effect.what not in content.of_threats
    )
    return rule.needs_a_pc or is_on_a_pcs_field or effect.do in _FOR_THOSE_WHO_ROLL


def open_to(world: World, who: Holder, field: SheetField) -> list[Threshold]:
    """Returns the thresholds that someone can reach. Unless one says, its effects show whom it is for."""
    sort = "npc" if isinstance(who, Threat) else "pc"
    found = []
    for each in field.thresholds:
        is_for_pcs = field.anyone and any(_needs_a_pc(world, effect) for effect in each.effects)
        meant_for = each.only or ("pc" if is_for_pcs else "anyone")
        if meant_for in (sort, "anyone") or isinstance(who, Campaign):
            found.append(each)
    return found


def walk(thresholds: Sequence[Threshold], was: int, by: int, bounds: Bounds) -> Walk:
    """Moves a number one step at a time, so that what is left of a change carries on after a reset."""
    now, step, met = was, 1 if by > 0 else -1, list[Threshold]()
    for steps in range(abs(by)):
        if bounds.stops(now, step):
            return Walk(now, steps * step, met)
        now += step
        for each in [each for each in thresholds if each.at == now]:
            if bounds.is_met_going_down(each) == (step < 0):
                met.append(each)
                now = now if each.reset is None else each.reset
    return Walk(now, by, met)


def is_on_a_pool(play: Play, effect: Effect) -> bool:
    return effect.what in values.declared(play).pools and bool(play.game.effects[effect.do].what)


def run_for_table(play: Play, effects: Iterable[Effect], name: str) -> None:
    """Runs effects that nobody in particular caused: once for a pool, or else for each PC who is here."""
    move = Move(name=name[: limits.NAME])
    for effect in effects:
        everyone = [Someone(name="The table")] if is_on_a_pool(play, effect) else play.here(Character)
        for who in everyone:
            settling.run(play, [effect], Cause(move, who))


def reach(
    play: Play, who: Holder, field: SheetField, met: Sequence[Threshold], other: Someone | None = None
) -> None:
    """Tells of each threshold that was met, and runs its effects. `other` is the other end of a tie."""
    for each in met:
        if len(play.events) > _MOST_EVENTS:
            raise Refusal(f"The thresholds of {field.label} are met too often for one line.")
        text = f"{field.label} reaches {plain(each.at)}"
        if each.reset is not None:
            text += f", and goes back to {plain(each.reset)}"
        if each.text:
            text += f". {each.text}"
        field.tell(play, who, text, settling.THRESHOLD)
        if isinstance(who, Someone):
            move = Move(id=field.id, name=field.name[: limits.NAME])
            settling.run(play, each.effects, Cause(move, who, other))
        else:
            run_for_table(play, each.effects, field.name)


@contextmanager
def reaching(
    play: Play, who: Holder, field: SheetField, met: Sequence[Threshold], other: Someone | None = None
) -> Iterator[None]:
    """Wraps the telling of a new value, which comes after the last reset and before any later threshold."""
    last = max((place for place, each in enumerate(met, 1) if each.reset is not None), default=0)
    reach(play, who, field, met[:last], other)
    yield
    reach(play, who, field, met[last:], other)
