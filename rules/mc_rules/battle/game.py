"""What a game gains by having battles."""

from collections.abc import Iterable

from mc_rules.battle import battles, companions, leaving, staging
from mc_rules.battle.entities import BATTLE, Battle
from mc_rules.battle.hooks import BattleHooks
from mc_rules.core.entities import Entity, Someone
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.story import Scene
from mc_rules.story.noticing import StoryGame


class BattleGame(BattleHooks, StoryGame):
    """A game that has battles. It lists `Battle`, or its own subclass, in `entities` and in `public`."""

    triggers = (*StoryGame.triggers, BATTLE)
    durations = (*StoryGame.durations, BATTLE)
    fighting = (BATTLE,)

    def after_step(self, play: Play, arguments: Iterable[object]) -> None:
        staging.follow(play)
        companions.follow(play)
        super().after_step(play, arguments)

    def changes_scene(self, play: Play, who: Someone, old: Scene | None, new: Scene | None) -> None:
        staging.change_scene(play, who, new)
        super().changes_scene(play, who, old, new)

    def scene_ends(self, play: Play, scene: Scene, sequel: Scene | None) -> None:
        staging.end_scene(play, scene)
        super().scene_ends(play, scene, sequel)

    def forget(self, play: Play, who: Someone) -> None:
        leaving.leave(play, who)
        super().forget(play, who)

    def on_stage(self, world: World) -> dict[int, bool]:
        fought = battles.with_a_scene(world, world.peek(Battle))
        fighting = [id_ for battle in fought for id_ in battle.in_sight]
        return super().on_stage(world) | dict.fromkeys(fighting, True)

    def seen_part(self, world: World, entity: Entity) -> Entity | None:
        if not (isinstance(entity, Battle) and entity.offstage):
            return super().seen_part(world, entity)
        seen = entity.in_sight
        shown = {
            "sides": seen,
            "order": [side for side in entity.side_names if side in seen.values()],
            "pairs": [pair for pair in entity.pairs if pair.first in seen and pair.second in seen],
            "toll": {id_: toll for id_, toll in entity.toll.items() if id_ not in entity.offstage},
            "offstage": [],
        }
        return entity.model_copy(update=shown) if seen else None
