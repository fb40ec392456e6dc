"""What each weapon that someone carries would do at each distance."""

from typing import NamedTuple

from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.battle import blows, reach
from mc_rules.games.fallen_empires.model.content import DISTANCES, Distance
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Item, Side


class Rung(NamedTuple):
    usable: bool
    deadly: bool
    harm: int


class Prospect(NamedTuple):
    weapon: Item | None
    """None for bare hands, or a harm rating."""
    in_hand: bool
    rungs: dict[Distance, Rung]
    distance: Distance
    """Where the pair would fight with this in hand."""


def prospects(world: World, attacker: Fighter, victim: Fighter) -> list[Prospect]:
    """Works out what each of an attacker's weapons would do, with the one in hand first."""
    spare = [weapon for weapon in attacker.weapons if weapon != attacker.in_hand]
    return [_prospect(world, attacker, victim, weapon) for weapon in (attacker.in_hand, *spare)]


def _prospect(world: World, attacker: Fighter, victim: Fighter, weapon: Item | None) -> Prospect:
    supposing = Play(world, None)
    holder = supposing.get(attacker.id, Fighter)
    holder.wielding = weapon.name if weapon else ""
    rungs = {}
    for distance in DISTANCES:
        blow = blows.blow(supposing, Side(who=attacker.id), Side(who=victim.id), distance)
        usable = reach.usable(weapon, distance) if weapon else bool(blow.terms)
        rated = isinstance(holder, Foe) and reach.rating(holder) is not None
        deadly = usable and not rated and blow.terms[0].amount == blows.DEADLY
        rungs[distance] = Rung(usable, deadly, blow.harm)
    return Prospect(
        weapon, weapon == attacker.in_hand, rungs, reach.spacing(supposing, holder, victim).distance
    )
