"""The sides of a battle: what each is called, and which one a newcomer takes."""

import re
from collections.abc import Collection, Sequence
from itertools import count

from mc_rules.battle.entities import Battle
from mc_rules.battle.hooks import hooks_of
from mc_rules.core.entities import Character, Someone, Threat
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import caseless

PARTY, FOES = "Party", "Foes"
_NUMBERED = re.compile(r"side (\d{1,4})", re.IGNORECASE)


def _sides_of_pcs(world: World, battle: Battle) -> list[str]:
    sides = (side for id_, side in battle.sides.items() if world.find(id_, Character))
    return list(dict.fromkeys(sides))


def party_side(world: World, battle: Battle) -> str:
    """Returns the side that the PCs are on. If they are on several, it is the first of those."""
    sides = _sides_of_pcs(world, battle)
    return sides[0] if sides and PARTY not in sides else PARTY


def title(world: World, battle: Battle, side: str) -> str:
    """Returns what a side is shown as. It is "Party" or "Foes" only while that is true of it."""
    with_pcs = set(_sides_of_pcs(world, battle))
    if side == PARTY:
        is_named = with_pcs <= {PARTY}
    elif side == FOES:
        is_named = with_pcs <= {PARTY} and set(battle.sides.values()) <= {PARTY, FOES}
    else:
        is_named = not _NUMBERED.fullmatch(side)
    return side if is_named else f"Side {battle.number_of(side)}"


def members(world: World, battle: Battle) -> dict[str, list[Someone]]:
    """Groups everyone by side, in the sides' order and with the dead last. An empty side is left out."""
    grouped: dict[str, list[Someone]] = {side: [] for side in battle.side_names}
    for who in sorted((world.get(id_, Someone) for id_ in battle.sides), key=lambda who: who.dead):
        grouped[battle.sides[who.id]].append(who)
    return {side: people for side, people in grouped.items() if people}


def new_side(battle: Battle, taken: Collection[str] = ()) -> str:
    """Returns a name for another side, which neither the battle nor `taken` has."""
    used = {*battle.side_names, *taken}
    names = (f"Side {number}" for number in count(len(used) + 1))
    return next(name for name in names if name not in used)


def named(world: World, battle: Battle, name: str) -> str:
    """Returns the side with this name or number. Any other name, or the next number, makes a new side."""
    known = battle.side_names
    numbered = _NUMBERED.fullmatch(name) or _NUMBERED.fullmatch(f"side {name}")
    if numbered is None:
        by_name = {caseless(side): side for side in (FOES, *known)}
        by_name[caseless(PARTY)] = party_side(world, battle)
        return by_name.get(caseless(name), name)
    number = int(numbered[1])
    if not 1 <= number <= len(known) + 1:
        raise Refusal(f"There is no side {number}. A new one would be side {len(known) + 1}.")
    return known[number - 1] if number <= len(known) else new_side(battle)


def is_friendly(world: World, who: Someone) -> bool:
    """Tells whether someone is a PC or an ally, or usually fights beside one."""
    circle = [who, *hooks_of(world).companions(world, who)]
    return any(not isinstance(each, Threat) or each.ally for each in circle)


def usual_side(world: World, battle: Battle, who: Someone) -> str:
    """Returns the side that someone takes when none is given: their companion's, the party's or the foes'."""
    party = party_side(world, battle)
    if isinstance(who, Character) and len(_sides_of_pcs(world, battle)) < 2:
        return party
    for companion in hooks_of(world).companions(world, who):
        if companion.id in battle.sides:
            return battle.sides[companion.id]
    if is_friendly(world, who):
        return party
    return new_side(battle) if party == FOES else FOES


def for_groups(world: World, battle: Battle, groups: Sequence[Sequence[Someone]]) -> list[str]:
    """Returns a different side for each group.

    A group keeps a side that one of its people is on already. Otherwise it takes its usual side, for which a
    group with a PC has the first claim, or failing that a new one.
    """
    chosen: dict[int, str] = {}
    for place, group in enumerate(groups):
        held = [battle.sides[who.id] for who in group if who.id in battle.sides]
        if free := [side for side in held if side not in chosen.values()]:
            chosen[place] = free[0]
    heads = {
        place: next((who for who in group if isinstance(who, Character)), group[0])
        for place, group in enumerate(groups)
        if place not in chosen
    }
    for place in sorted(heads, key=lambda place: not isinstance(heads[place], Character)):
        side = usual_side(world, battle, heads[place])
        chosen[place] = new_side(battle, chosen.values()) if side in chosen.values() else side
    return [chosen[place] for place in range(len(groups))]
