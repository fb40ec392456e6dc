"""The lines that begin a scene, cut between scenes, and bring people in and out."""

from collections.abc import Callable
from functools import partial

from mc_console.line import kinds
from mc_console.line.kinds import ANYONE, Scope
from mc_console.line.parsing import names
from mc_console.line.verbs import Verb, keyed, maybe, rest, word
from mc_console.story.verbs.scene_words import OTHER_SCENE, SETTING
from mc_console.story.verbs.story_kinds import PLACE
from mc_rules.campaign import presence
from mc_rules.core.entities import Character, Someone
from mc_rules.story import cutting, scenes

_verb = partial(Verb, group="The story")


def _is_in_the_scene(wanted: bool) -> Callable[[Scope], bool]:
    def is_offered(scope: Scope) -> bool:
        who, scene = scope.who, presence.current_scene(scope.world)
        if isinstance(who, Character) and (scene is None or not who.here):
            return False
        is_there = isinstance(who, Someone) and scene is not None and presence.is_in(scene, who)
        return is_there == wanted

    return is_offered


def _is_split(scope: Scope) -> bool:
    return bool(presence.waiting_scenes(scope.world))


def _has_stale(scope: Scope) -> bool:
    return any(not scope.who or each.who == scope.who.id for each in scenes.stale(scope.world))


def scene_verb(help_: str, example: str) -> Verb:
    """Makes a game's `scene`. `help_` says what else a new scene means in that game."""
    return _verb(
        "scene", cutting.set_scene, "New scene",
        "Says where we are and who is there, or gives a title. PCs who are left out stay where they were, "
        f"and naming their place cuts back to them. {help_}".strip(),
        example,
        (keyed("at", PLACE, "Where"), keyed("company", ANYONE, "Who is there", "with", many=True),
         rest("setting", SETTING, "Or a title")),
        first_look=names.not_a_sentence,
    )  # fmt: skip


def scene_verbs(pc: str) -> list[Verb]:
    """Lists every line about scenes but `scene` itself.

    For the examples, `pc` is in the demo and has hold.
    """
    split = f"scene at=Mill\nscene at=Well {pc}"
    which = (rest("setting", OTHER_SCENE, "Its place or title, or who is there"),)
    return [
        _verb("back", cutting.go_back, "Cut back to a scene",
              "Cuts to a scene that waits, by its place, its title or someone in it. By itself, it cuts to "
              "the one that was last left.", f"{split}\nback to the mill", which,
              offered=_is_split, first_look=names.passing_over("to", "at", "in", "with")),
        _verb("meanwhile", cutting.meanwhile, "Cut to the others",
              "Cuts to the PCs who are not in this scene, at a place. By itself, it cuts to those who have "
              "waited longest.", f"{split}\nmeanwhile at the mill", which,
              offered=_is_split, first_look=names.passing_over("back", "over", "at", "in", "with")),
        _verb("resume", cutting.resume, "Resume the last session's scenes",
              "Takes up the scenes that the last session closed on. `resume no` ends them.",
              "scene at=Mill\nsession close\nsession start\nresume",
              (maybe("goes_on", kinds.YES_NO, "Take them up"),),
              offered=lambda scope: bool(presence.suspended_scenes(scope.world))),
        _verb("enters", scenes.enter, "Bring into the scene", "They join the scene, and a threat is met.",
              "npc Spy\nspy enters", (), Someone, offered=_is_in_the_scene(False)),
        _verb("rejoin", scenes.enter, "Go to someone's scene", "They go to the scene that the other is in.",
              f"{split}\nnpc Spy\nspy rejoin {pc}", (word("friend", ANYONE, "Whom they join"),), Someone,
              offered=_is_split),
        _verb("exits", scenes.depart, "Take out of the scene", "They have gone, though the scene goes on.",
              "npc Spy\nspy enters\nspy exits", (), Someone, offered=_is_in_the_scene(True)),
        *_lapsing_verbs(None, ""),
        *_lapsing_verbs(Character, f"{pc} "),
    ]  # fmt: skip


def _lapsing_verbs(subject: type[Character] | None, lead: str) -> list[Verb]:
    stale = "Hold and bonuses from before this scene"
    return [
        _verb("lapse", scenes.lapse, "Let old hold and bonuses lapse", f"{stale} end.", f"scene\n{lead}lapse",
              (), subject, fixed={"lapses": True}, offered=_has_stale),
        _verb("retain", scenes.lapse, "Keep old hold and bonuses", f"{stale} stay.", f"scene\n{lead}retain",
              (), subject, fixed={"lapses": False}, offered=_has_stale),
    ]  # fmt: skip
