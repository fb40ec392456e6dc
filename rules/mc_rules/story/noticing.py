"""What the story notices in every step, whatever its rule: who is met, where, and what players may learn."""

from collections.abc import Iterable, Iterator

from mc_rules.campaign import presence, sessions
from mc_rules.core.business import Roll
from mc_rules.core.dice import BANDS
from mc_rules.core.entities import Character, Named, Prepared, Someone, Threat
from mc_rules.core.events import Event
from mc_rules.core.facts import Scored
from mc_rules.core.game import Game
from mc_rules.core.play import Play
from mc_rules.core.story import Scene
from mc_rules.moves import departures, moment
from mc_rules.moves.picking import Choice
from mc_rules.story import audience, clues, cutting, holding_back, news, notes, rewording, scenes, witnesses

NOTICED = ("met", "first_seen", "last_seen", "told", "last_known", "seen_hurt")
"""The fields of a threat that are noticed, and that no line sets outright."""
_ONLY_TALK = (*notes.IN_THE_LOG, clues.LEARNED, news.NEWS, scenes.SCENE, scenes.MEETING, scenes.ARRIVAL)
"""The kinds of event that name someone, and are no dealing with them."""


class StoryGame(Game):
    """A game whose every step is watched for the story."""

    def after_step(self, play: Play, arguments: Iterable[object]) -> None:
        if play.campaign.closed != play.before.campaign.closed:
            cutting.suspend(play)
        departures.follow(play)
        moment.note_letters(play)
        sessions.record_standing(play)
        _follow_changes(play)
        _notice_turned_rolls(play)
        typed = list(dict.fromkeys(_ids(list(arguments))))
        _notice_ties(play)
        _notice_dealings(play, typed)
        _notice_the_stage(play, typed)
        witnesses.name_who_meets(play)
        audience.keep_offstage(play, _ONLY_TALK)
        audience.follow_precedent(play)
        _notice_hurts(play)
        news.pass_on(play, (*_ONLY_TALK, *play.game.binding))
        departures.follow_known_deaths(play)
        witnesses.mark_apart(play)
        rewording.notice_other_tellings(play)
        clues.keep_as_told(play)
        holding_back.guard(play, arguments)
        audience.own_up(play)


def keep_secrets(play: Play) -> None:
    """Sees that an import, which is no step, tells the players nothing."""
    news.keep_all_back(play)
    clues.keep_as_told(play)
    audience.follow_precedent(play)
    holding_back.guard(play, ())


def _ids(argument: object) -> Iterator[int]:
    """Yields the ids of the people in one of a rule's arguments."""
    if isinstance(argument, Someone):
        yield argument.id
    elif isinstance(argument, Choice) and argument.subject is not None:
        yield argument.subject
    elif isinstance(argument, list):
        yield from (id_ for each in argument for id_ in _ids(each))


def _follow_changes(play: Play) -> None:
    """Carries a rename into notes, notes the scene in which something is made, and sees the gone out."""
    for named in play.touched(Named):
        was = play.state.entities.get(named.id)
        if isinstance(was, Named) and was.name != named.name:
            notes.follow_rename(play, was, named.name)
        if was is None and isinstance(named, Prepared) and not named.formerly and scenes.current(play).began:
            named.made_in = scenes.sighting(play, scenes.current(play))
        if isinstance(named, Threat) and (named.away or named.removed):
            scenes.leave(play, named)


def _notice_turned_rolls(play: Play) -> None:
    """Records the help or interference that has put a roll in another band."""
    for event in play.events:
        facts = event.facts if "band" in event.data else None
        roll = play.find(facts.roll, Roll) if isinstance(facts, Scored) else None
        if roll is None or roll.thrown is None or not roll.aids:
            continue
        alone = roll.thrown.band or play.game.score(play, roll.model_copy(update={"aids": []}))[1]
        shift = BANDS.index(roll.band) - BANDS.index(alone)
        if turning := [aid.source for aid in roll.aids if aid.amount * shift > 0]:
            event.data["turned_by"] = turning


def _threats(play: Play, ids: Iterable[int]) -> list[Threat]:
    found = (play.find(id_, Threat) for id_ in dict.fromkeys(ids))
    return [who for who in found if who and not who.removed]


def _named_in(events: Iterable[Event]) -> list[int]:
    return [id_ for event in events for id_ in event.who]


def _has_a_pc(play: Play, ids: Iterable[int]) -> bool:
    return any(isinstance(play.state.entities.get(id_), Character) for id_ in ids)


def _notice_ties(play: Play) -> None:
    """Makes known whoever a PC is openly bound to."""
    for event in play.events:
        if event.kind in play.game.binding and not event.private and _has_a_pc(play, event.who):
            for who in _threats(play, event.who):
                who.met = True


def _notice_hurts(play: Play) -> None:
    """Notes each threat whose hurt is told to the table. An event that names two people is only the blow."""
    for event in play.events:
        if event.kind in play.game.hurting and not event.private and len(event.who) == 1:
            for who in _threats(play, event.who):
                who.seen_hurt = True


def _scene_of_the_step(play: Play, ids: Iterable[int]) -> Scene | None:
    """Returns the scene of the first PC who takes part in a step, or with no PC, the current one."""
    pcs = [pc for id_ in ids if (pc := play.find(id_, Character))]
    theirs = [scene for pc in pcs if (scene := presence.scene_of(play, pc))]
    if theirs:
        return theirs[0]
    return None if any(pc.here for pc in pcs) else presence.current_scene(play)


def _follow_into_a_scene(play: Play, typed: list[int]) -> None:
    """Takes a PC who is in no scene into that of the threat whom they deal with."""
    theirs = [presence.scene_of(play, who) for who in _threats(play, typed)]
    if scene := next(filter(None, theirs), None):
        for pc in presence.pcs_in_no_scene(play):
            if pc.id in typed:
                scenes.send(play, pc, scene)


def _notice_dealings(play: Play, typed: list[int]) -> None:
    """Brings whoever shares a public step with a PC into that PC's scene.

    Someone who is already met joins only if the line names them. So settling an old roll, or ending a fight,
    does not drag them into the next scene. Nor does sending something to them where they are.
    """
    public = [event for event in play.events if not event.private]
    deeds = [event for event in public if event.kind not in (*_ONLY_TALK, *play.game.binding)]
    doers = _named_in(deeds)
    bound = _named_in(event for event in public if event.kind in play.game.binding)
    typed = [id_ for id_ in typed if id_ in doers or id_ not in bound]
    everyone = [*typed, *doers]
    if not (deeds and _has_a_pc(play, everyone)):
        return
    _follow_into_a_scene(play, typed)
    in_person = _named_in(event for event in deeds if event.kind not in play.game.sent)
    scene = _scene_of_the_step(play, everyone)
    only_sent_to = (who for who in _threats(play, doers) if who.id not in in_person)
    far_off = [who.id for who in only_sent_to if _is_far_from(play, who, scene)]
    typed = [id_ for id_ in typed if id_ not in far_off]
    hurt = _named_in(event for event in deeds if event.kind in play.game.hurting)
    _bring_on_stage(play, everyone, typed, hurt)


def _is_far_from(play: Play, who: Threat, scene: Scene | None) -> bool:
    """Whether a threat is in some other scene, or is to be found at some other place."""
    if scene is None:
        return False
    if theirs := presence.scene_of(play, who):
        return theirs.id != scene.id
    return None not in (who.at, scene.place) and who.at != scene.place


def _bring_on_stage(play: Play, everyone: list[int], typed: list[int], hurt: list[int]) -> None:
    """Has the threats of a step join its scene. One who is known, and only `hurt` by it, is merely seen."""
    scene = _scene_of_the_step(play, everyone)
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
    if not come:
        return
    scene = _scene_of_the_step(play, [*typed, *come]) or presence.current_scene(play)
    for who in _threats(play, come):
        if on_stage[who.id]:
            scenes.join(play, who, presence.scene_of(play, who) or scene)
        else:
            who.met = True
    for pc in presence.pcs_in_no_scene(play):
        if scene and pc.id in come and on_stage[pc.id]:
            scenes.send(play, pc, scene)
