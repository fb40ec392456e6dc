"""The steps that start and end a session, and the experience that its questions earn."""

from collections.abc import Iterable

from mc_rules.campaign import people, sessions
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Move, Option
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import listed
from mc_rules.games.generic.charter import Chartered
from mc_rules.games.generic.entities import GenericPc
from mc_rules.games.generic.format import SessionStep, pack
from mc_rules.moves import settling
from mc_rules.sheet import thresholds

TICK = "tick_"
"""Starts the name of a question's argument, so that a pack's word cannot collide with `who`."""


def _game(play: Play) -> Chartered:
    assert isinstance(play.game, Chartered)
    return play.game


def end(play: Play) -> None:
    """Ends the session and takes its last steps, unless closing it has taken them already."""
    campaign = play.campaign
    closed = campaign.phase == "between" and campaign.session > 0 and campaign.ended != campaign.session
    played_since = sessions.played_unstarted(play)
    if sessions.end_session(play) and (played_since or not closed):
        _game(play).session_ends(play)


def close(play: Play) -> None:
    sessions.close_session(play)
    if play.campaign.ended != play.campaign.session:
        _game(play).session_ends(play)
    _game(play).turn_the_page(play)


def take_steps(play: Play, steps: Iterable[SessionStep]) -> None:
    for step in steps:
        thresholds.run_for_table(play, step.effects, step.name)
        if not step.move or play.campaign.phase == "between":
            continue
        for who in play.here(GenericPc):
            if (move := play.move(step.move)) in play.moves_of(who):
                people.offer_move(play, who, move)


def forget_answers(play: Play) -> None:
    for who in play.all(GenericPc):
        if who.in_play and play.campaign.phase == "between" and (missed := owed(play, who)):
            play.warn(f"{who.name}'s experience for this session's {listed(missed)} was never ticked.")
        who.gained, who.earned, who.declined = [], [], False


def owed(world: World, who: GenericPc) -> list[str]:
    """Returns the questions that play has already answered, and that have not paid out yet."""
    return [q.word for q in pack(world).questions if q.word in who.gained and q.word not in who.earned]


def earn(play: Play, who: GenericPc, **ticked: bool) -> None:
    """Answers yes to some questions, or with none named, to those that play has already answered."""
    questions = {question.word: question for question in pack(play).questions}
    words = [name.removeprefix(TICK) for name in ticked] or owed(play, who)
    if not words:
        raise Refusal(f"Say what earned it: {listed(questions, 'or')}.")
    new = [word for word in words if word not in who.earned]
    if again := [word for word in words if word not in new]:
        message = f"{who.name} has already earned this session's experience for {listed(again)}."
        if not new:
            raise Refusal(message)
        play.warn(message)
    who.earned += new
    if plain := [word for word in new if not questions[word].effects]:
        play.game.mark_experience(play, who, len(plain), ", ".join(plain))
    for word in new:
        if questions[word].effects:
            _reward(play, who, questions[word])


def _reward(play: Play, who: GenericPc, question: Option) -> None:
    """Runs a question's own effects. A pool is the table's, so it changes with the first yes alone."""
    is_first = all(question.word not in each.earned for each in play.all(GenericPc) if each.id != who.id)
    effects = [each for each in question.effects if is_first or not thresholds.is_on_a_pool(play, each)]
    if not effects:
        play.say("xp", f"{who.name} answers yes to {question.word} too", who)
    settling.run(play, effects, Cause(Move(name=question.word), who))


def earn_nothing(play: Play, who: GenericPc) -> None:
    """Answers no to every question that has not paid out."""
    if who.declined and not owed(play, who):
        raise Refusal(f"{who.name} has already answered.")
    who.declined, who.gained = True, [word for word in who.gained if word in who.earned]
    play.say("xp", f"{who.name} answers no to {'the other' if who.earned else 'all the'} questions", who)


def has_answered(world: World, who: GenericPc) -> bool:
    return bool(who.earned or who.declined) and not owed(world, who)


def unearn(play: Play, who: GenericPc, question: str) -> None:
    if question in who.earned:
        who.earned.remove(question)
        if any(each.word == question and each.effects for each in pack(play).questions):
            play.say("xp", f"{who.name} takes back the answer to {question}", who)
            play.warn("What that answer did stands. Undo takes it back too.")
        else:
            play.game.mark_experience(play, who, -1, question)
    elif question in who.gained:
        play.say("xp", f"{who.name} takes no experience for this session's {question}", who)
    else:
        raise Refusal(f"{who.name} has earned nothing for {question} this session.")
    who.gained = [word for word in who.gained if word != question]
