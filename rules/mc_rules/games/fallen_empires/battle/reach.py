"""Reach and range: where a weapon works, and the distance at which a pair fights."""

from typing import NamedTuple

from mc_rules.battle import battles
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.model.content import DISTANCES, Distance, Range
from mc_rules.games.fallen_empires.model.entities import (
    Exchange,
    FallenBattle,
    Fighter,
    Foe,
    Item,
    SpacedPair,
)

WITHIN_REACH = DISTANCES[DISTANCES.index("field") :]
_USABLE: dict[Range, tuple[Distance, ...]] = {
    "ranged": ("range", "long-throw"),
    "thrown": ("long-throw", "thrown", "field"),
    "reach": WITHIN_REACH,
}
_PREFERRED: dict[Range, Distance] = {"ranged": "range", "thrown": "thrown", "reach": "hand-to-hand"}


def rating(who: Fighter) -> int | None:
    """Returns the harm of a band, or of an NPC who has a rating and no weapon in hand."""
    return who.harm if isinstance(who, Foe) and not who.in_hand else None


def usable(weapon: Item, distance: Distance) -> bool:
    return distance in _USABLE[weapon.range]


def rated_reach(who: Foe, distance: Distance) -> bool:
    return distance in WITHIN_REACH or distance in _USABLE[who.range]


def prefers(weapon: Item | None) -> Distance:
    if weapon is None:
        return "brawling"
    deadly = [distance for distance in WITHIN_REACH if distance in weapon.deadly]
    return deadly[0] if deadly and weapon.range == "reach" else _PREFERRED[weapon.range]


def preference(who: Fighter) -> Distance:
    return _PREFERRED[who.range] if isinstance(who, Foe) and rating(who) is not None else prefers(who.in_hand)


class Spacing(NamedTuple):
    distance: Distance
    why: str
    setter: int | None = None


def _waylayer(world: World, one: Fighter, other: Fighter) -> Fighter | None:
    """Finds whichever of the two is taking the other by surprise, in an exchange that is still open."""
    for exchange in reversed(world.all(Exchange)):
        surprising = [side.who for side in exchange.sides if side.waylay]
        if len(surprising) == 1 and {side.who for side in exchange.sides} == {one.id, other.id}:
            return one if surprising == [one.id] else other
    return None


def ground_of(world: World, one: Fighter, other: Fighter) -> Distance:
    """Returns the furthest distance that there is room for, where these two would fight."""
    battle = battles.holding(world, one.id) or battles.around(world, one, other)
    return battle.ground if isinstance(battle, FallenBattle) else DISTANCES[0]


def spacing(world: World, one: Fighter, other: Fighter) -> Spacing:
    """Returns the further of the two preferences, as far as the ground allows, unless the MC has set one.

    The victim of a waylay cannot move freely, so their preference does not count.
    """
    battle, ground = battles.holding(world, one.id), ground_of(world, one, other)
    pair = battle.pair(one.id, other.id) if battle else None
    if isinstance(pair, SpacedPair) and pair.distance:
        return Spacing(pair.distance, "set by the MC")
    liked = {who.id: preference(who) for who in (one, other)}
    setting = _waylayer(world, one, other) or min(one, other, key=lambda who: DISTANCES.index(liked[who.id]))
    distance = liked[setting.id]
    if DISTANCES.index(distance) < DISTANCES.index(ground):
        return Spacing(ground, "the ground has no more room")
    if liked[one.id] == liked[other.id]:
        return Spacing(distance, "both prefer this distance")
    weapon = f"'s {setting.in_hand.name.lower()}" if setting.in_hand else ""
    return Spacing(distance, f"best for {setting.name}{weapon}", setting.id)
