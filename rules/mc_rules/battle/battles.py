"""Finding a battle, and the people in it. Each scene can have one, which is suspended along with it."""

from collections.abc import Iterable, Sequence

from mc_rules.battle.entities import Battle
from mc_rules.battle.hooks import hooks_of
from mc_rules.campaign import presence, threats
from mc_rules.core.entities import Character, Someone
from mc_rules.core.facts import Fought
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.story import Scene
from mc_rules.story import cutting, scenes


def scene_of(world: World, battle: Battle) -> Scene | None:
    return presence.current_scene(world) if battle.scene is None else world.find(battle.scene, Scene)


def with_a_scene(world: World, battles: Iterable[Battle]) -> list[Battle]:
    """Leaves out a battle whose scene is unknown. Players are not shown a suspended scene."""
    known = {None, *(scene.id for scene in world.peek(Scene))}
    return [battle for battle in battles if battle.scene in known]


def going_on(world: World) -> list[Battle]:
    """Lists the battles of the current scene and of those that wait, but none that is suspended."""
    battles = with_a_scene(world, world.all(Battle))
    return [battle for battle in battles if not (scene_of(world, battle) or Scene()).suspended]


def holding(world: World, someone: int) -> Battle | None:
    """Returns the battle that someone is in, unless it is suspended."""
    return next((battle for battle in going_on(world) if someone in battle.sides), None)


def scene_around(world: World, *everyone: Someone | None) -> Scene | None:
    """Returns the scene in which these people would fight.

    It is that of a PC among them, or else of any who is fighting already, or else the current one. The
    current scene wins over one that waits.
    """
    here, people = presence.current_scene(world), [who for who in everyone if who]
    theirs = [presence.scene_of(world, who) for who in people if isinstance(who, Character)]
    if not any(theirs):
        theirs = [scene_of(world, battle) for who in people if (battle := holding(world, who.id))]
    known = [scene for scene in theirs if scene]
    return here if here in known or not known else known[0]


def around(world: World, *everyone: Someone | None) -> Battle | None:
    """Returns the battle of the scene in which these people would fight."""
    scene = scene_around(world, *everyone)
    return next((battle for battle in going_on(world) if scene_of(world, battle) is scene), None)


def current(world: World) -> Battle | None:
    """Returns the battle of the current scene."""
    return around(world)


def _resume_for(play: Play, people: Sequence[Someone]) -> None:
    """Takes up a suspended battle's scene, if two or more of its people fight on before any scene is set."""
    if len(people) < 2 or scenes.current(play).began or around(play, *people):
        return
    for battle in play.all(Battle):
        scene = scene_of(play, battle)
        if scene and scene.suspended and all(who.id in battle.sides for who in people):
            cutting.go_back(play, cutting.Setting(company=tuple(who.id for who in people)))
            return


def draft(play: Play, *everyone: Someone | None) -> Battle:
    """Returns the battle in which these people would fight, and starts one if there is none."""
    _resume_for(play, [who for who in everyone if who])
    if battle := around(play, *everyone):
        return battle
    scene = scene_around(play, *everyone)
    return play.add(play.game.own(Battle)(scene=scene.id if scene else None))


def fighters(world: World) -> list[Someone]:
    """Lists everyone in the current battle, in the order in which they came in."""
    battle = current(world) or Battle()
    return [world.get(id_, Someone) for id_ in battle.sides]


def in_sight(world: World, battle: Battle | None) -> list[Someone]:
    """Lists those in a battle, apart from any who fight offstage."""
    return [world.get(id_, Someone) for id_ in battle.in_sight] if battle else []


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


def at_hand(world: World, scene: Scene | None) -> list[Someone]:
    """Lists everyone in a scene who could fight, the PCs first, whether or not they are in its battle."""
    if scene is None or scene is presence.current_scene(world):
        pcs, near = presence.pcs_at_hand(world), threats.in_the_scene(world)
    else:
        pcs, near = presence.pcs_in(world, scene), scenes.present(world, scene)
    return [*pcs, *(who for who in near if not who.dead and hooks_of(world).can_fight(world, who))]


def bystanders(world: World, *near: Someone | None) -> list[Someone]:
    """Lists those who are in no battle, in the scene around some people or else in the current one."""
    return [who for who in at_hand(world, scene_around(world, *near)) if not holding(world, who.id)]


def fought(battle: Battle | None) -> Fought | None:
    """Returns the facts of an event in a battle. An event outside any has none."""
    return Fought(sides=battle.in_sight) if battle else None


def add_to_toll(play: Play, who: Someone, amount: int) -> None:
    """Counts what someone has suffered, if they are in a battle. Its end tells of the total."""
    if battle := holding(play, who.id):
        battle.toll[who.id] = battle.toll.get(who.id, 0) + amount
