"""Someone's own armor, whoever is attacking."""

from mc_rules.battle import battles
from mc_rules.core.state import World
from mc_rules.core.terms import Term
from mc_rules.games.fallen_empires.model.entities import FallenBattle, Fighter, Pc
from mc_rules.moves.traits import traits


def own_armor(world: World, who: Fighter) -> list[Term]:
    """Lists what is worn, or a stand-in where that is better, and then every bonus."""
    bare = [] if who.armor else [source.term for source in traits(world, who, "bare-armor")]
    spells = [
        Term(item.armor, item.name.lower()) for item in who.gear if item.kind == "armor" and not item.worn
    ]
    best = max([Term(who.armor, "armor"), *bare, *spells], key=lambda term: term.amount)
    bonuses = [source.term for source in traits(world, who, "armor")]
    return [term for term in (best, *bonuses, _walls(world, who)) if term.amount]


def _walls(world: World, who: Fighter) -> Term:
    battle = battles.holding(world, who.id)
    owner = world.find(battle.walls.get(who.id), Pc) if isinstance(battle, FallenBattle) else None
    stronghold = owner.holding("stronghold") if owner else None
    return Term(max(stronghold.defences, 0) if stronghold else 0, "defences")
