"""Harm as established: what one side inflicts on another, term by term."""

from collections.abc import Sequence
from typing import NamedTuple

from mc_rules.core.business import Boon
from mc_rules.core.state import World
from mc_rules.core.terms import Term, spelled, total
from mc_rules.games.fallen_empires.battle import reach
from mc_rules.games.fallen_empires.characters.armor import harm_from, own_armor, taken_off
from mc_rules.games.fallen_empires.model.content import SIZES, Distance
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Item, Mount, Side
from mc_rules.moves.boons import boons_of
from mc_rules.moves.rolling import boons_for
from mc_rules.moves.traits import traits, ward_against

UNARMED, ARMED, DEADLY = 1, 2, 3
_DEADLY = Term(DEADLY, "deadly")


class Blow(NamedTuple):
    attacker: Fighter
    victim: Fighter
    terms: list[Term]
    """Empty where the attacker cannot reach."""
    notes: list[str]
    boons: list[Boon]
    armor: int = 0
    """How much the victim's armor, of every sort, takes off."""

    @property
    def harm(self) -> int:
        return harm_from(self.terms)

    @property
    def sum(self) -> str:
        notes = f" ({'; '.join(self.notes)})" if self.notes else ""
        return (f"{spelled(self.terms)} = {self.harm}" if self.terms else "nothing") + notes


def weapon_term(weapon: Item | None, distance: Distance, occasions: Sequence[str] = ()) -> Term | None:
    """None where it cannot reach. Within reach, a weapon that is no use leaves its holder unarmed."""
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
    """What makes someone count as riding, if anything does."""
    return "riding" if who.riding else next((s.term.label for s in traits(world, who, "rider")), "")


class _Means(NamedTuple):
    base: Term | None
    tags: Sequence[str] = ()
    notes: Sequence[str] = ()


def _means(world: World, side: Side, attacker: Fighter, victim: Fighter, distance: Distance) -> _Means:
    move = world.move(side.move) if side.move else None
    if move and (ward := ward_against(world, victim, move)):
        return _Means(None, (), [f"protected by {ward.name.lower()}"])
    if move and (own := next((trait for trait in move.traits if trait.does == "weapon"), None)):
        return _Means(Term(own.amount, move.name.lower()), ["ap"])
    if isinstance(attacker, Foe) and (rated := reach.rating(attacker)) is not None:
        return (
            _Means(Term(rated, "harm"))
            if reach.rated_reach(attacker, distance)
            else _Means(None, (), ["out of reach"])
        )
    weapon = attacker.in_hand
    now = occasions(side, attacker, victim)
    base = weapon_term(weapon, distance, now)
    if weapon and reach.usable(weapon, distance):
        deadly = [each for each in attacker.weapons if weapon_term(each, distance, now) == _DEADLY]
        better = [f"the {deadly[0].name.lower()} would be deadly"] if deadly and base != _DEADLY else []
        return _Means(base, weapon.tags, [*(["a slow weapon"] if "slow" in weapon.tags else []), *better])
    notes = [f"the {weapon.name.lower()} is no use here"] if weapon else [] if base else ["out of reach"]
    spare = next((carried for carried in attacker.weapons if reach.usable(carried, distance)), None)
    return _Means(base, (), notes + ([f"the {spare.name.lower()} would work"] if spare else []))


def _hooves(mount: Mount, distance: Distance) -> _Means:
    if distance in reach.WITHIN_REACH:
        return _Means(Term(mount.harm, mount.kind.lower()))
    return _Means(None, (), ["out of reach"])


def _on_guard(world: World, attacker: Fighter, victim: Fighter) -> list[Boon]:
    """A guard's blow is a hit that needed no move. Guarding two people does not double it."""
    own = [boon for boon in boons_of(world, attacker) if boon.kind == "guard-harm"]
    return [boon for boon in own if boon.other != victim.id][:1]


def blow(world: World, side: Side, foe: Side, distance: Distance, picks: Sequence[Term] = ()) -> Blow:
    """`picks` are the terms that both sides' options put on this blow."""
    attacker, victim = world.get(side.who, Fighter), world.get(foe.who, Fighter)
    mount = attacker.mount if side.by_mount else None
    means = _hooves(mount, distance) if mount else _means(world, side, attacker, victim, distance)
    notes = list(means.notes)
    if means.base is None:
        return Blow(attacker, victim, [], notes, [])
    steps = _size(attacker) - _size(victim)
    rider, ridden = _rider(world, attacker), _rider(world, victim)
    move = world.move(side.move) if side.move else None
    own = [
        *boons_for(world, attacker, ("inflict",) if foe.strikes else ("inflict", "strike"), victim),
        *(() if foe.strikes or side.move else _on_guard(world, attacker, victim)),
    ]
    boons = [*(() if mount else own), *boons_for(world, victim, ("suffer",), attacker)]
    harm = [
        *(source.term for source in traits(world, attacker, "inflict", move, victim) if not mount),
        Term(max(steps, 0), "size"),
        Term(int(bool(rider) and not (ridden or mount)), rider),
        Term(side.harm, "bonus"),
        *picks,
        *(Term(boon.amount, boon.label) for boon in boons),
    ]
    armor = [
        *own_armor(world, victim),
        Term(int(bool(ridden) and not rider), f"{ridden} armor"),
        Term(foe.armor, "bonus armor"),
    ]
    if "ap" in means.tags:
        armor, notes = [], [*notes, "ignores armor"]
    if steps < 0 and "area" in means.tags and side.bunched:
        notes.append("an area weapon ignores their size")
    else:
        armor.append(Term(max(-steps, 0), "size armor"))
    terms = [means.base, *(term for term in (*harm, *taken_off(armor), *side.kept) if term.amount)]
    terms, worn = _as_changed(terms, side), {term.label for term in armor if term.amount}
    return Blow(attacker, victim, terms, notes, boons, -total(t for t in terms[1:] if t.label in worn))


def _as_changed(terms: list[Term], side: Side) -> list[Term]:
    """Like terms are joined, so that a label names one term. Then the MC's own values go in."""
    joined: dict[str, int] = {}
    for term in terms:
        joined[term.label] = joined.get(term.label, 0) + term.amount
    return [Term(side.changed.get(label, amount), label) for label, amount in joined.items()]


def prospect(world: World, attacker: Fighter, victim: Fighter) -> Blow:
    """What one would inflict on the other as things stand, before any move."""
    distance = reach.spacing(world, attacker, victim).distance
    return blow(world, Side(who=attacker.id), Side(who=victim.id), distance)
