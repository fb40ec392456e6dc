"""Who is in which scene. This only reads the scenes: `mc_rules.story` changes them.

A scene is *current*, *waiting* while the table is with other PCs, or *suspended* between sessions. The first
two are *open*. Nobody is in two open scenes, and a PC can be in none.
"""

from mc_rules.core.entities import Character, Prepared, Someone, Threat
from mc_rules.core.state import World
from mc_rules.core.story import Scene


def open_scenes(world: World) -> list[Scene]:
    return [scene for scene in world.all(Scene) if not scene.suspended]


def current_scene(world: World) -> Scene | None:
    return next((scene for scene in open_scenes(world) if scene.waiting_since is None), None)


def waiting_scenes(world: World) -> list[Scene]:
    """Lists the open scenes that the table has turned from. The one that has waited longest is first."""
    waiting = [scene for scene in open_scenes(world) if scene.waiting_since is not None]
    return sorted(waiting, key=lambda scene: _last_played(world, scene))


def _last_played(world: World, scene: Scene) -> int:
    return max([scene.waiting_since or 0, *(who.acted for who in pcs_in(world, scene))])


def suspended_scenes(world: World) -> list[Scene]:
    """Lists the scenes that a session closed on. The one that was current is first."""
    suspended = [scene for scene in world.all(Scene) if scene.suspended]
    return sorted(suspended, key=lambda scene: scene.waiting_since is not None)


def is_in(scene: Scene, who: Someone) -> bool:
    if isinstance(who, Character):
        return who.here and (scene.whole_party or who.id in scene.present)
    return who.id in scene.present


def pcs_in(world: World, scene: Scene) -> list[Character]:
    return [who for who in world.all(Character) if is_in(scene, who)]


def scene_of(world: World, who: Someone) -> Scene | None:
    """Returns the open scene that someone is in."""
    return next((scene for scene in open_scenes(world) if is_in(scene, who)), None)


def is_elsewhere(world: World, who: Someone) -> bool:
    """Whether someone is in a scene that waits."""
    scene = scene_of(world, who)
    return scene is not None and scene.waiting_since is not None


def pcs_at_hand(world: World) -> list[Character]:
    """Lists the PCs in the current scene, or with no scene, all whose players have come."""
    scene = current_scene(world)
    return pcs_in(world, scene) if scene else world.here(Character)


def pcs_in_no_scene(world: World) -> list[Character]:
    return [who for who in world.here(Character) if scene_of(world, who) is None]


def is_in_sight(world: World, who: Prepared) -> bool:
    """Whether the players would see what becomes of a threat or a place just now."""
    if not who.met:
        return False
    if not isinstance(who, Threat):
        return any(scene.place == who.id for scene in open_scenes(world))
    if who.pinned or scene_of(world, who) or world.game.on_stage(world).get(who.id):
        return True
    return who.id in world.game.retinue(world) or _is_met_outside_any_scene(world, who)


def shows_hurt(world: World, who: Threat) -> bool:
    """Whether the players can see how hurt a threat is outside a fight."""
    return who.seen_hurt and scene_of(world, who) is not None


def _is_met_outside_any_scene(world: World, who: Threat) -> bool:
    """Whether a PC has dealt with a threat outside any scene, since the last scene or session began."""
    scene, seen = current_scene(world), who.last_seen
    since = max(world.campaign.closed, scene.began if scene else 0, who.left)
    return seen is not None and not seen.scene and seen.entry > since and not who.away
