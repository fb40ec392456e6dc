"""What the story notices in every step, whatever its rule: who is met, and what must stay offstage."""

from collections.abc import Iterable, Iterator

from mc_rules.campaign import presence, secrecy
from mc_rules.core.entities import Character, Named, Prepared, Someone, Threat
from mc_rules.core.events import Event
from mc_rules.core.game import Game
from mc_rules.core.play import Play
from mc_rules.core.story import Scene
from mc_rules.moves import departures, moment
from mc_rules.moves.picking import Choice
from mc_rules.story import clues, cutting, holding_back, notes, scenes

NOTICED = ("met", "first_seen", "last_seen", "told")
"""The fields of a threat that are noticed, and that no line sets outright."""
_ONLY_TALK = (*notes.IN_THE_LOG, clues.LEARNED, scenes.SCENE, scenes.ARRIVAL)
"""The kinds of event that can name someone without bringing them into the scene."""


class StoryGame(Game):
    """A game whose every step is watched for the story."""

    def after_step(self, play: Play, arguments: Iterable[object]) -> None:
        if play.campaign.closed != play.before.campaign.closed:
            cutting.suspend(play)
        departures.follow(play)
        moment.note_letters(play)
        _follow_changes(play)
        typed = list(dict.fromkeys(_ids(list(arguments))))
        _notice_dealings(play, typed)
        _notice_the_stage(play, typed)
        _keep_offstage(play)
        keep_secrets(play, arguments)


def keep_secrets(play: Play, arguments: Iterable[object] = ()) -> None:
    """Sees that a step or an import tells the players only what it says that it does."""
    clues.keep_as_told(play)
    _follow_precedent(play)
    holding_back.guard(play, arguments)


def _follow_precedent(play: Play) -> None:
    """Gives no event of an entry that is played again a wider audience than it had."""
    if not (precedent := play.state.precedent):
        return
    for place, event in enumerate(play.events):
        of_its_kind = [each for each in precedent if each.kind == event.kind]
        alike = [each for each in of_its_kind if each.who[:1] == event.who[:1]]
        play.events[place] = event.narrowed_to(alike or precedent)


def _ids(argument: object) -> Iterator[int]:
    if isinstance(argument, Someone):
        yield argument.id
    elif isinstance(argument, Choice) and argument.subject is not None:
        yield argument.subject
    elif isinstance(argument, list):
        yield from (id_ for each in argument for id_ in _ids(each))


def _follow_changes(play: Play) -> None:
    for thing in play.touched(Named):
        was = play.state.entities.get(thing.id)
        if isinstance(was, Named) and was.name != thing.name:
            notes.follow_rename(play, was, thing.name)
        if was is None and isinstance(thing, Prepared) and not thing.formerly and scenes.current(play).began:
            thing.made_in = scenes.sighting(play, scenes.current(play))
        if isinstance(thing, Threat) and (thing.away or thing.removed):
            scenes.leave(play, thing)


def _threats(play: Play, ids: Iterable[int]) -> list[Threat]:
    found = (play.find(id_, Threat) for id_ in dict.fromkeys(ids))
    return [who for who in found if who and not who.removed]


def _has_a_pc(play: Play, ids: Iterable[int]) -> bool:
    return any(isinstance(play.state.entities.get(id_), Character) for id_ in ids)


def _scene_of_the_step(play: Play, ids: Iterable[int]) -> Scene | None:
    """Returns the scene of the first PC who takes part in a step, or with no PC, the current one."""
    pcs = [pc for id_ in ids if (pc := play.find(id_, Character))]
    theirs = [scene for pc in pcs if (scene := presence.scene_of(play, pc))]
    if theirs:
        return theirs[0]
    return None if any(pc.here for pc in pcs) else presence.current_scene(play)


def _follow_into_a_scene(play: Play, typed: list[int]) -> None:
    """Takes a PC who is in no scene into that of the threat whom they deal with."""
    everyone = [play.get(id_, Someone) for id_ in typed]
    theirs = [presence.scene_of(play, who) for who in everyone if isinstance(who, Threat)]
    if scene := next(filter(None, theirs), None):
        for pc in presence.pcs_in_no_scene(play):
            if pc.id in typed:
                scenes.send(play, pc, scene)


def _notice_dealings(play: Play, typed: list[int]) -> None:
    """Brings whoever shares a public step with a PC into that PC's scene.

    Someone who is already met joins only if the line names them. So settling an old roll, or ending a fight,
    does not drag them into the next scene.
    """
    deeds = [event for event in play.events if not event.private and event.kind not in _ONLY_TALK]
    everyone = [*typed, *(id_ for event in deeds for id_ in event.who)]
    if not (deeds and _has_a_pc(play, everyone)):
        return
    _follow_into_a_scene(play, typed)
    scene = _scene_of_the_step(play, everyone)
    hurt = [id_ for event in deeds if event.kind in play.game.hurting for id_ in event.who]
    for who in _threats(play, everyone):
        has_just_left = who.left == play.number
        if not who.met or (who.id in typed and not has_just_left):
            scenes.join(play, who, scene)
        elif who.id in hurt:
            scenes.see(play, who, presence.scene_of(play, who) or scene)


def _notice_the_stage(play: Play, typed: list[int]) -> None:
    """Brings whoever has just entered a fight into its scene. Someone newly tied to a PC is only known."""
    on_stage = play.game.on_stage(play)
    before = play.game.on_stage(play.before) if on_stage else {}
    come = [id_ for id_, is_fighting in on_stage.items() if before.get(id_) != is_fighting]
    scene = _scene_of_the_step(play, [*typed, *come]) or presence.current_scene(play)
    for who in _threats(play, come):
        if on_stage[who.id]:
            scenes.join(play, who, presence.scene_of(play, who) or scene)
        else:
            who.met = True
    for pc in presence.pcs_in_no_scene(play):
        if scene and pc.id in come and on_stage[pc.id]:
            scenes.send(play, pc, scene)


def _keep_offstage(play: Play) -> None:
    """Makes private whatever concerns the unmet, or passes between NPCs of whom one is not in the scene."""
    public = [event for event in play.events if not event.private]
    for event in public:
        if secrecy.is_hidden(play, event.data.get("names")):
            event.private = True
    ids = list(dict.fromkeys(id_ for event in public for id_ in event.who))
    if not (named := [who for id_ in ids if (who := play.find(id_, Threat))]):
        return
    unmet = [who for who in named if not who.met]
    if _has_a_pc(play, ids) or all(event.kind in (*_ONLY_TALK, scenes.MEETING) for event in public):
        hidden = [event for event in public if any(who.id in event.who for who in unmet)]
    else:
        hidden = public if unmet or _is_behind_their_backs(play, named, public) else []
    for event in hidden:
        event.private = True


def _is_behind_their_backs(play: Play, named: list[Threat], events: list[Event]) -> bool:
    on_stage = play.game.on_stage(play) | play.game.on_stage(play.before)
    absent = {
        who.id for who in named if not (who.pinned or on_stage.get(who.id) or presence.scene_of(play, who))
    }
    dealings = (event for event in events if len(set(event.who)) > 1 and event.kind not in _ONLY_TALK)
    return any(absent.intersection(event.who) for event in dealings)
