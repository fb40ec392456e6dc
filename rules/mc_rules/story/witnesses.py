"""Who was there: a step is never told as the whole party's, or as a scene's, when it was not."""

from collections.abc import Iterable

from mc_rules.campaign import presence
from mc_rules.core.entities import Character, Someone, Threat
from mc_rules.core.events import APART, MET_BY, Event
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.story import Place
from mc_rules.core.words import listed
from mc_rules.story import scenes


def _people(world: World, events: Iterable[Event]) -> list[Someone]:
    ids = dict.fromkeys(id_ for event in events for id_ in event.who)
    return [who for id_ in ids if (who := world.find(id_, Someone))]


def _who_meets(play: Play, who: Threat) -> list[Character]:
    """Lists the PCs in a threat's scene. Outside any, those of the step and whoever is with them."""
    if scene := presence.scene_of(play, who):
        return presence.pcs_in(play, scene)
    acting = [pc for pc in _people(play, play.events) if isinstance(pc, Character)]
    if presence.current_scene(play):
        return acting
    return [pc for pc in play.here(Character) if any(pc.at == each.at for each in acting)]


def name_who_meets(play: Play) -> None:
    """Words a meeting as that of the PCs who are there, if they are not the whole party.

    It waits for the end of the step, since a new scene's people come in one at a time.
    """
    for event in play.events:
        if event.kind != scenes.MEETING:
            continue
        who = play.get(event.who[0], Threat)
        pcs = _who_meets(play, who)
        if pcs and any(pc not in pcs for pc in play.here(Character)):
            subject = f"{listed(pc.name for pc in pcs)} {'meet' if len(pcs) > 1 else 'meets'}"
            event.text = scenes.meeting(subject, who, play.find(event.who[-1], Place))
            event.data[MET_BY] = [pc.id for pc in pcs]


def _are_outside(world: World, events: Iterable[Event]) -> bool:
    """Whether a scene is being played, and these events are of a PC and of nobody who is in any scene."""
    people = _people(world, events)
    has_a_pc = any(isinstance(who, Character) for who in people)
    is_in_a_scene = any(presence.scene_of(world, who) for who in people)
    return has_a_pc and bool(scenes.current(world).began) and not is_in_a_scene


def mark_apart(play: Play) -> None:
    """Flags what a PC does or suffers outside every scene, so that no scene's story takes it in."""
    public = [event for event in play.events if not event.private]
    if _are_outside(play.before, public) and _are_outside(play, public):
        for event in public:
            event.data[APART] = 1
