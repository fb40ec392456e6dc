"""Declaring a death, and recording who caused it."""

from mc_rules.campaign import presence, secrecy
from mc_rules.core.entities import Blame, Someone, Threat
from mc_rules.core.facts import Deed
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal


def blame(play: Play, who: Someone, by: Someone | None, is_grave: bool) -> None:
    """Notes who has just hurt someone, if they could die of it."""
    is_anothers_doing = by is not None and by.id != who.id
    who.struck_down = Blame(by=by.id, entry=play.number) if by and is_anothers_doing and is_grave else None


def _killer(play: Play, who: Someone) -> Someone | None:
    """Finds whoever struck someone down, if that was in this scene and this session."""
    scene = presence.scene_of(play, who) or presence.current_scene(play)
    since = max(play.campaign.closed, scene.began if scene else 0)
    return (
        play.find(who.struck_down.by, Someone) if who.struck_down and who.struck_down.entry > since else None
    )


def declare(play: Play, who: Someone, by: Someone | None = None) -> None:
    """Marks someone dead. A killer whom the players cannot see is the MC's secret, unless a PC is killed."""
    if isinstance(who, Threat) and who.dead and "dead" in who.last_known:
        untold = who.does("is already dead, but the players do not know.")
        raise Refusal(f"{untold} To tell them: reveal {who.name}")
    if who.dead:
        raise Refusal(who.does("is already dead."))
    killer = by or _killer(play, who)
    who.dead, who.struck_down = True, None
    if isinstance(who, Threat):
        who.pinned = False
    play.say("death", who.does("dies"), who, facts=Deed(deed="dies"))
    if killer and killer.id != who.id:
        is_unseen = isinstance(killer, Threat) and not presence.is_in_sight(play, killer)
        is_secret = secrecy.is_hidden(play, killer.id) or (is_unseen and isinstance(who, Threat))
        text = f"{who.does('was')} killed by {killer.name}"
        play.say("killing", text, killer, who, private=is_secret, facts=Deed(deed="kills"))
