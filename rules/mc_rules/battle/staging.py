"""Keeping each battle with its scene, and its people in that scene."""

from mc_rules.battle import battles, leaving
from mc_rules.battle.entities import Battle
from mc_rules.campaign import presence
from mc_rules.core.entities import Character, Someone
from mc_rules.core.play import Play
from mc_rules.core.story import Scene
from mc_rules.story import scenes


def follow(play: Play) -> None:
    """Gives each battle its scene, and brings in whoever this step added to one from somewhere else."""
    for battle in play.peek(Battle):
        if battle.scene is None:
            _give_a_scene(play, play.get(battle.id, Battle))
    for battle in play.touched(Battle):
        before, scene = play.before.find(battle.id, Battle) or Battle(), battles.scene_of(play, battle)
        for who in battles.in_sight(play, battle):
            if scene and who.id not in before.in_sight and not presence.is_in(scene, who):
                _bring(play, who, scene)


def _give_a_scene(play: Play, battle: Battle) -> None:
    """Ties a battle to a scene. One from an older save is part of the scene that this step found."""
    is_new = battle.number == play.number
    was = presence.current_scene(play.before)
    if was and not is_new:
        battle.scene = was.id
    elif is_new or not scenes.current(play).began:
        battle.scene = scenes.draft(play).id
    if not play.find(battle.scene, Scene):
        leaving.finish(play, battle)


def _bring(play: Play, who: Someone, scene: Scene) -> None:
    if not isinstance(who, Character):
        scenes.move(play, who, scene)
    elif who.here:
        scenes.send(play, who, scene)


def change_scene(play: Play, who: Someone, new: Scene | None) -> None:
    """Takes someone who has gone to another scene, or to none, out of the battle that they leave behind."""
    for battle in play.all(Battle):
        if who.id in battle.sides and battles.scene_of(play, battle) is not new:
            leaving.leave(play, who, is_moved_on=True)


def end_scene(play: Play, scene: Scene) -> None:
    for battle in play.all(Battle):
        if battle.scene == scene.id:
            leaving.finish(play, battle)
