"""The start and end of a session, and the experience that it earns."""

from mc_rules.campaign import sessions
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import listed
from mc_rules.games.mythos_world import conditions, sheets
from mc_rules.games.mythos_world.content import pack
from mc_rules.games.mythos_world.entities import Investigator, Resisted

TICK = "tick_"
"""Starts the name of a question's argument, so that a pack's word cannot collide with `who`."""


def start(play: Play) -> None:
    if sessions.start_session(play):
        _turn_the_page(play)


def end(play: Play) -> None:
    """A session that was closed with no ending has had its diseases worsen already."""
    campaign = play.campaign
    closed = campaign.phase == "between" and campaign.session > 0 and campaign.ended != campaign.session
    if sessions.end_session(play) and not closed:
        _worsen_diseases(play)


def close(play: Play) -> None:
    sessions.close_session(play)
    if play.campaign.ended != play.campaign.session:
        _worsen_diseases(play)
    _turn_the_page(play)


def _worsen_diseases(play: Play) -> None:
    for who in play.all(Investigator):
        if who.in_play:
            conditions.run_their_course(play, who)


def _turn_the_page(play: Play) -> None:
    play.delete(*play.all(Resisted))
    for who in play.all(Investigator):
        if who.in_play and play.campaign.phase == "between" and (missed := owed(play, who)):
            play.warn(f"{who.name} took no experience for this session's {listed(missed)}.")
        who.gained, who.earned = [], []


def owed(world: World, who: Investigator) -> list[str]:
    """The questions that play has already answered, and that have not paid out yet."""
    return [q.word for q in pack(world).questions if q.word in who.gained and q.word not in who.earned]


def earn(play: Play, who: Investigator, **ticked: bool) -> None:
    """With no question named, those that play has already answered."""
    words = [name.removeprefix(TICK) for name in ticked] or owed(play, who)
    if not words:
        raise Refusal(f"Say what earned it: {listed((q.word for q in pack(play).questions), 'or')}.")
    new = [word for word in words if word not in who.earned]
    if again := [word for word in words if word not in new]:
        message = f"{who.name} has already earned this session's experience for {listed(again)}."
        if not new:
            raise Refusal(message)
        play.warn(message)
    who.earned += new
    sheets.mark_experience(play, who, len(new), ", ".join(new))


def unearn(play: Play, who: Investigator, question: str) -> None:
    if question in who.earned:
        who.earned.remove(question)
        sheets.mark_experience(play, who, -1, question)
    elif question in who.gained:
        play.say("xp", f"{who.name} takes no experience for this session's {question}", who)
    else:
        raise Refusal(f"{who.name} has earned nothing for {question} this session.")
    who.gained = [word for word in who.gained if word != question]
