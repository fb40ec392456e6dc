"""The scene: its danger, and the fears that are resisted in it."""

from mc_rules.campaign import people, presence, threats
from mc_rules.core.business import Boon
from mc_rules.core.entities import Someone
from mc_rules.core.play import Play
from mc_rules.core.refusals import Ambiguous, Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Scene
from mc_rules.core.terms import Adjustment
from mc_rules.core.words import listed
from mc_rules.games.mythos_world.entities import Horror, Investigator, MythosScene, Resisted
from mc_rules.story import scenes as story_scenes


def current(world: World) -> MythosScene:
    scene = presence.current_scene(world)
    return scene if isinstance(scene, MythosScene) else MythosScene()


def draft(play: Play, who: Someone | None = None) -> MythosScene:
    """Returns the scene that someone is in, or else the current one."""
    scene = (presence.scene_of(play, who) if who else None) or story_scenes.draft(play)
    assert isinstance(scene, MythosScene)
    return scene


def change_encounter(play: Play, who: Someone, old: Scene | None, new: Scene | None) -> None:
    """Ends all that someone had for their last encounter, and offers a PC their moves for the next."""
    if old is not None or (new is not None and new.began == play.number):
        for fear in resisted_by(play, who):
            if fear.lasts == "encounter":
                lapse(play, fear)
        play.delete(*(boon for boon in play.all(Boon) if boon.lasts == "battle" and boon.who == who.id))
    if new is not None and isinstance(who, Investigator):
        people.offer_triggered(play, who, "battle")


def danger(play: Play, change: Adjustment, around: Someone | None = None) -> None:
    scene = draft(play, around)
    if change.on(scene.danger) < 0:
        raise Refusal(f"Danger is {scene.danger}, and cannot fall below 0.")
    scene.danger = change.on(scene.danger)
    play.say("danger", f"Danger is now {scene.danger}", danger=scene.danger)


def frightening(world: World, pc: Someone) -> Horror | None:
    """Finds the threat that a fear is about where the line names none: the one in the PC's scene."""
    if presence.is_elsewhere(world, pc):
        groups = [story_scenes.present(world, presence.scene_of(world, pc))]
    else:
        groups = [threats.in_the_scene(world, joined=False), threats.in_the_scene(world)]
    for group in groups:
        found = [who for who in group if isinstance(who, Horror) and who.fear and not who.dead]
        if len(found) > 1:
            names = listed((who.name for who in found), "or")
            raise Ambiguous(f"Fear of which: {names}? Put its name after the move, or else say of=WHAT.")
        if found:
            return found[0]
    return None


def resisted_by(world: World, who: Someone) -> list[Resisted]:
    return [fear for fear in world.all(Resisted) if fear.who == who.id]


def fright(world: World, fear: Resisted) -> str:
    return fear.about or ("this fear" if fear.other is None else world.name(fear.other))


def describe(world: World, fear: Resisted) -> str:
    alike = " and the like" if fear.lasts == "session" else ""
    return f"resists {fright(world, fear)}{alike} for the {fear.lasts}"


def lapse(play: Play, fear: Resisted) -> None:
    who = play.get(fear.who, Someone)
    play.say("fear", f"{who.name} no longer resists {fright(play, fear)}", who)
    play.delete(fear)
