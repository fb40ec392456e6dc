"""Where the rest of a sentence casts doubt on which roll it makes, or at whom."""

from itertools import pairwise

from mc_console.talk.lexicon.words import Word
from mc_console.talk.matching.match import Match
from mc_console.talk.matching.people import has_a_use_for_a_target, takes_a_target
from mc_console.talk.matching.placing import TOWARD
from mc_console.talk.plans import Plan


def target_unknown(plan: Plan) -> list[Word]:
    """Finds the "him" of `rue flies at him, 9`, where nothing says who that is."""
    return [word for reading in plan.readings if (word := pronoun_at_nobody(reading.match))]


def pronoun_at_nobody(match: Match) -> Word | None:
    """Finds a pronoun where a roll's target should be. An "it" is one only after a word of violence."""
    move = match.phrase.move
    if not (
        move and match.spoken and takes_a_target(match) and has_a_use_for_a_target(match.clause.world, move)
    ):
        return None
    is_violent = any(match.words[at].is_in("violence") for at in match.spoken)
    after = max(match.spoken) + 1
    following = [word for word in match.clause.words[after : after + 2] if word.text not in TOWARD]
    pronouns = ("him", "her", "them", "it") if is_violent else ("him", "her", "them")
    return next((word for word in following[:1] if word.text in pronouns and not word.people), None)


def roll_in_story(plan: Plan) -> bool:
    """Whether a sentence with some story has a roll that names no move, or that has no dice."""
    is_awaited = any(each.match.phrase.awaited and each.is_a_roll for each in plan.readings)
    return plan.has_story and (is_awaited or plan.lacks_dice)


def unsuited_move(plan: Plan) -> list[Word]:
    """Finds one everyday word that was taken for a move, which the rules then warn against."""
    if not any(event.kind == "warning" for event in plan.draft.events):
        return []
    rolls = [reading.match for reading in plan.readings if reading.is_a_roll]
    said = [(each, [each.words[at] for at in each.spoken]) for each in rolls if not each.phrase.own_name]
    return [word for each, words in said for word in words[:1] if not _is_of_its_name(each, words)]


def _is_of_its_name(match: Match, words: list[Word]) -> bool:
    return any(word.means & match.phrase.beside for word in words if not word.is_in("small"))


def rolled_twice(plan: Plan) -> bool:
    """Whether one person would make two rolls, where the second may only be the sum of the first."""
    rollers = [reading.subjects for reading in plan.readings if reading.is_a_roll]
    return any(one == other for one, other in pairwise(rollers))
