"""Finding a battle, and the people in it."""

from mc_rules.battle.entities import Battle
from mc_rules.battle.hooks import hooks_of
from mc_rules.campaign import threats
from mc_rules.core.entities import Character, Someone
from mc_rules.core.facts import Fought
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World


def current(world: World) -> Battle | None:
    """Returns the battle that is being played just now."""
    return world.one(Battle)


def under_way(world: World) -> Battle:
    """Returns the current battle, or refuses if there is none."""
    battle = current(world)
    if battle is None:
        raise Refusal("There is no battle under way.")
    return battle


def draft(play: Play) -> Battle:
    """Returns the current battle, and starts one if there is none."""
    return current(play) or play.add(play.game.own(Battle)())


def holding(world: World, someone: int) -> Battle | None:
    """Returns the battle that someone is in."""
    return next((battle for battle in world.all(Battle) if someone in battle.sides), None)


def fighters(world: World) -> list[Someone]:
    """Lists everyone in the current battle, in the order in which they came in."""
    battle = current(world) or Battle()
    return [world.get(id_, Someone) for id_ in battle.sides]


def in_sight(world: World) -> list[Someone]:
    """Lists those in the current battle, apart from any who fight offstage."""
    battle = current(world) or Battle()
    return [world.get(id_, Someone) for id_ in battle.in_sight]


def is_offstage(world: World, someone: int) -> bool:
    battle = holding(world, someone)
    return battle is not None and someone in battle.offstage


def side_number(world: World, who: Someone) -> int | None:
    """Returns the number of someone's side, from 1, or None if they are in no battle."""
    battle = holding(world, who.id)
    return battle.number_of(battle.sides[who.id]) if battle else None


def facing(world: World, who: Someone) -> list[Someone]:
    """Lists the living whom someone faces, in the order in which they were paired. The dead face nobody."""
    battle = holding(world, who.id)
    if battle is None or who.dead:
        return []
    opposite = [world.get(pair.opposite(who.id), Someone) for pair in battle.pairs if pair.has(who.id)]
    return [other for other in opposite if not other.dead]


def couples(world: World) -> list[tuple[Someone, Someone]]:
    """Lists the pairs of the living in the current battle. The latest to act lead, and in each pair a PC."""
    found = []
    for pair in (current(world) or Battle()).pairs:
        one, other = world.get(pair.first, Someone), world.get(pair.second, Someone)
        if isinstance(other, Character) and not isinstance(one, Character):
            one, other = other, one
        if not (one.dead or other.dead):
            found.append((one, other))
    return sorted(found, key=lambda couple: -max(who.acted for who in couple))


def longest_waiting(world: World) -> Character | None:
    """Returns the PC in the battle who acted longest ago, if there are several."""
    pcs = [who for who in fighters(world) if isinstance(who, Character) and who.here]
    return min(pcs, key=lambda who: who.acted) if len(pcs) > 1 else None


def at_hand(world: World) -> list[Someone]:
    """Lists everyone in the scene who could fight, the PCs first, whether or not they are in the battle."""
    able = [who for who in threats.in_the_scene(world) if hooks_of(world).can_fight(world, who)]
    return [*world.here(Character), *able]


def bystanders(world: World) -> list[Someone]:
    """Lists those at hand who are not in the battle."""
    return [who for who in at_hand(world) if not holding(world, who.id)]


def fought(world: World) -> Fought:
    """Returns the facts of an event in the current battle."""
    return Fought(sides=(current(world) or Battle()).in_sight)


def add_to_toll(play: Play, who: Someone, amount: int) -> None:
    """Counts what someone has suffered, if they are in a battle. Its end tells of the total."""
    if battle := holding(play, who.id):
        battle.toll[who.id] = battle.toll.get(who.id, 0) + amount
