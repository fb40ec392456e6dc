"""Harm as established: what one side inflicts on another, term by term."""

from collections.abc import Sequence
from typing import NamedTuple

from mc_rules.battle.blows import Blow, as_changed, taken_off
from mc_rules.core.business import Boon
from mc_rules.core.state import World
from mc_rules.core.terms import Term, total
from mc_rules.games.fallen_empires.battle import reach
from mc_rules.games.fallen_empires.characters.armor import own_armor
from mc_rules.games.fallen_empires.model.content import SIZES, Distance
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Item, Mount, Side
from mc_rules.moves.boons import boons_of
from mc_rules.moves.rolling import boons_for
from mc_rules.moves.traits import traits, ward_against

UNARMED, ARMED, DEADLY = 1, 2, 3
_DEADLY = Term(DEADLY, "deadly")


def weapon_term(weapon: Item | None, distance: Distance, occasions: Sequence[str] = ()) -> Term | None:
    """Returns a weapon's own harm at a distance, or None if it cannot reach.

    Within reach, a weapon that is no use leaves its holder unarmed.
    """
    if weapon and reach.usable(weapon, distance):
        deadly = {distance, *occasions} & set(weapon.deadly)
        return _DEADLY if deadly else Term(ARMED, "armed")
    return Term(UNARMED, "unarmed") if distance in reach.WITHIN_REACH else None


def occasions(side: Side, attacker: Fighter, victim: Fighter) -> list[str]:
    true = {
        "aimed": side.aimed,
        "waylay": side.waylay,
        "mounted": attacker.riding,
        "vs-mounted": victim.riding,
    }
    return [occasion for occasion, holds in true.items() if holds]


def _size(who: Fighter) -> int:
    return SIZES.index(who.size) if isinstance(who, Foe) else 0


def _rider(world: World, who: Fighter) -> str:
    """Returns what makes someone count as riding, if anything does."""
    return "riding" if who.riding else next((s.term.label for s in traits(world, who, "rider")), "")


class _Means(NamedTuple):
    base: Term | None
    tags: Sequence[str] = ()
    notes: Sequence[str] = ()


_OUT_OF_REACH = _Means(None, (), ["out of reach"])


def _with_a_weapon(attacker: Fighter, distance: Distance, now: Sequence[str]) -> _Means:
    """Returns what the weapon in hand does, with a note of any other weapon that would do better."""
    weapon, notes = attacker.in_hand, []
    base = weapon_term(weapon, distance, now)
    if weapon and reach.usable(weapon, distance):
        if "slow" in weapon.tags:
            notes.append("a slow weapon")
        deadly = [each for each in attacker.weapons if weapon_term(each, distance, now) == _DEADLY]
        if deadly and base != _DEADLY:
            notes.append(f"the {deadly[0].name.lower()} would be deadly")
        return _Means(base, weapon.tags, notes)
    if weapon:
        notes.append(f"the {weapon.name.lower()} is no use here")
    elif base is None:
        notes.append("out of reach")
    if spare := next((each for each in attacker.weapons if reach.usable(each, distance)), None):
        notes.append(f"the {spare.name.lower()} would work")
    return _Means(base, (), notes)


def _means(world: World, side: Side, attacker: Fighter, victim: Fighter, distance: Distance) -> _Means:
    """Returns what a side strikes with: a move's own weapon, a harm rating, or whatever is in hand."""
    move = world.move(side.move) if side.move else None
    if move and (ward := ward_against(world, victim, move)):
        return _Means(None, (), [f"protected by {ward.name.lower()}"])
    if move and (own := next((trait for trait in move.traits if trait.does == "weapon"), None)):
        return _Means(Term(own.amount, move.name.lower()), ["ap"])
    if isinstance(attacker, Foe) and (rated := reach.rating(attacker)) is not None:
        return _Means(Term(rated, "harm")) if reach.rated_reach(attacker, distance) else _OUT_OF_REACH
    return _with_a_weapon(attacker, distance, occasions(side, attacker, victim))


def _hooves(mount: Mount, distance: Distance) -> _Means:
    if distance in reach.WITHIN_REACH:
        return _Means(Term(mount.harm, mount.kind.lower()))
    return _OUT_OF_REACH


def _on_guard(world: World, attacker: Fighter, victim: Fighter) -> list[Boon]:
    """Returns a guard's extra harm, for a hit that needed no move. Guarding two people does not double it."""
    own = [boon for boon in boons_of(world, attacker) if boon.kind == "guard-harm"]
    return [boon for boon in own if boon.other != victim.id][:1]


def _boons(world: World, side: Side, foe: Side, is_by_mount: bool) -> list[Boon]:
    """Lists the boons that bear on a blow. A mount has none of its rider's."""
    attacker, victim = world.get(side.who, Fighter), world.get(foe.who, Fighter)
    suffering = boons_for(world, victim, ("suffer",), attacker)
    if is_by_mount:
        return suffering
    own = boons_for(world, attacker, ("inflict",) if foe.strikes else ("inflict", "strike"), victim)
    if not (foe.strikes or side.move):
        own += _on_guard(world, attacker, victim)
    return [*own, *suffering]


def _advantages(world: World, side: Side, victim: Fighter, is_by_mount: bool) -> list[Term]:
    """Lists what an attacker adds for their moves, their size, riding, and any bonus from the MC."""
    attacker, move = world.get(side.who, Fighter), world.move(side.move) if side.move else None
    terms = [] if is_by_mount else [each.term for each in traits(world, attacker, "inflict", move, victim)]
    terms.append(Term(max(_size(attacker) - _size(victim), 0), "size"))
    rider = _rider(world, attacker)
    if rider and not (is_by_mount or _rider(world, victim)):
        terms.append(Term(1, rider))
    return [*terms, Term(side.harm, "bonus")]


def _armor(world: World, side: Side, foe: Side, tags: Sequence[str]) -> tuple[list[Term], list[str]]:
    """Returns the victim's armor against a weapon with these tags, and notes on any that it ignores."""
    attacker, victim = world.get(side.who, Fighter), world.get(foe.who, Fighter)
    armor, notes = [], []
    if "ap" in tags:
        notes.append("ignores armor")
    else:
        armor += own_armor(world, victim)
        if (ridden := _rider(world, victim)) and not _rider(world, attacker):
            armor.append(Term(1, f"{ridden} armor"))
        armor.append(Term(foe.armor, "bonus armor"))
    larger_by = max(_size(victim) - _size(attacker), 0)
    if larger_by and "area" in tags and side.bunched:
        notes.append("an area weapon ignores their size")
    else:
        armor.append(Term(larger_by, "size armor"))
    return [term for term in armor if term.amount], notes


def blow(
    world: World, side: Side, foe: Side, distance: Distance, picks: Sequence[Term] = ()
) -> Blow[Fighter]:
    """Works out what one side inflicts on the other. `picks` are the terms that both sides' options add."""
    attacker, victim = world.get(side.who, Fighter), world.get(foe.who, Fighter)
    mount = attacker.mount if side.by_mount else None
    means = _hooves(mount, distance) if mount else _means(world, side, attacker, victim, distance)
    if means.base is None:
        return Blow(attacker, victim, [], list(means.notes), [])
    boons = _boons(world, side, foe, is_by_mount=mount is not None)
    harm = _advantages(world, side, victim, is_by_mount=mount is not None)
    harm += [*picks, *(Term(boon.amount, boon.label) for boon in boons)]
    armor, ignored = _armor(world, side, foe, means.tags)
    added = [term for term in (*harm, *taken_off(armor), *side.kept) if term.amount]
    base, *others = as_changed([means.base, *added], side)
    stopped = -total(term for term in others if term.label in {each.label for each in armor})
    return Blow(attacker, victim, [base, *others], [*means.notes, *ignored], boons, stopped)


def prospect(world: World, attacker: Fighter, victim: Fighter) -> Blow[Fighter]:
    """Returns what one would inflict on the other as things stand, before any move."""
    distance = reach.spacing(world, attacker, victim).distance
    return blow(world, Side(who=attacker.id), Side(who=victim.id), distance)
