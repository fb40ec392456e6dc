"""Whether an event stands clear of the story in its own clause, so that the story cannot change its sense."""

from itertools import groupby, takewhile

from mc_console.talk.lexicon.words import Word, cut
from mc_console.talk.matching import text
from mc_console.talk.matching.match import SEPARATORS, Match
from mc_console.talk.matching.matcher import is_story
from mc_console.talk.matching.options import open_options_in
from mc_console.talk.vetoes.rolls import is_a_roll

_DEFINITE = ("the", "that", "those", "this", "his", "her", "their", "my", "your")
_A_SHORT_ANSWER = 2
"""The most words that may stand around an option of which only one word is said."""


def _runs(match: Match) -> list[list[int]]:
    """Lists each unbroken run of unexplained words that tells some story."""
    places = range(len(match.clause.words))
    runs = (list(run) for is_left, run in groupby(places, lambda at: at in match.left) if is_left)
    return [run for run in runs if any(is_story(match.words[at]) for at in run)]


def _is_an_aside(match: Match, run: list[int]) -> bool:
    """Whether a run only says where, how or why, as "in the shoulder" and "to pay the toll" do."""
    words = [match.words[at] for at in run]
    if all(_is_bland(word) for word in words if is_story(word)):
        return True
    last = max(at for at in match.used if at < len(match.clause.words))
    if run[0] > last:
        return _leads_to_an_aside(match.clause.line[match.words[last].end :]) or match.words[last].owns
    if run[0] < min(match.head, match.subject_at or 0) or run[0] == 0:
        return False
    is_bought = match.words[run[0] - 1].is_in("buying") and words[-1].text == "for"
    has_a_verb = any(word.text in ("is", "has") for word in words)
    return (words[0].is_in("prepositions") or words[0].text == "like" or is_bought) and not has_a_verb


def _leads_to_an_aside(tail: str) -> bool:
    """Reads the first word as it was typed, since "of" and the like are left out of a clause's words."""
    first = next(word for word in cut(tail) if word.sort != "mark" and word.text not in ("each", "apiece"))
    return first.is_in("prepositions") or first.is_in("reasons") or first.text.endswith("ing")


def _is_bland(word: Word) -> bool:
    """Whether a word says only when or how, and so cannot turn an event into another."""
    return word.text.endswith("ly") or any(map(word.is_in, ("times", "violence", "keeping")))


def _is_the_cause(match: Match, run: list[int]) -> bool:
    """Whether a run is what does it to the subject, as in `a beam comes down on rue for 2 harm`."""
    if match.subject_at is None or run[-1] > match.subject_at:
        return False
    if run[0] == 0 and run[-1] + 1 == match.head < match.subject_at:
        return not match.words[0].is_in("prepositions")  # As in `the flood deals 2 harm to rue`.
    before = match.words[: match.subject_at]
    is_the_doer = match.phrase.has("who") and match.agent == match.subjects
    if (is_the_doer or before[0].is_in("prepositions")) and before[-1].text not in SEPARATORS:
        return False  # The story says when or whether, as in `in the war rue took 2 harm`.
    has_another_verb = any(word.text in ("is", "has", "to") for word in before)
    return not (has_another_verb or any(word.people or word.namesakes for word in before))


def tangled(match: Match) -> list[Word]:
    """Finds story before or among the words of some bookkeeping, or that follows with no word to join it."""
    if is_a_roll(match) or match.evidence or text.makes_something(match):
        return []
    runs = [run for run in _runs(match) if not (_is_an_aside(match, run) or _is_the_cause(match, run))]
    return [match.words[at] for run in runs for at in run]


def subject_in_an_aside(match: Match) -> list[Word]:
    """Finds the "ama" of `rue, fearing for ama, rolls 5`, who ends an aside and does not begin the event."""
    at = match.subject_at
    if not at or at + 1 >= match.head or match.words[at + 1].text != ",":
        return []
    aside = takewhile(lambda word: word.sort != "mark", reversed(match.words[:at]))
    return [match.words[at]] if any(word.text.endswith(("ing", "ed")) for word in aside) else []


def scattered(match: Match) -> list[Word]:
    """Finds a phrase's word that belongs to an earlier clause, as in `a log rolls by, rue suffers 3 harm`."""
    before = range(match.subject_at or 0)
    commas = [at for at in before if match.words[at].text in (",", ".")]
    has_story = any(at in match.left and is_story(match.words[at]) for at in before)
    if not (commas and has_story and max(match.spoken, default=0) > commas[-1]):
        return []
    return [match.words[at] for at in match.spoken if at < commas[-1]]


def amount_spoken_of(match: Match) -> list[Word]:
    """Finds an amount that is on a sheet already, as in `her 2 xp` or `Rue's -1 ongoing`."""
    at = match.amount_at
    if at is None or not match.words[at].is_spoken:
        return []
    is_owned = at > 0 and match.words[at - 1].owns and match.words[at - 1].people
    is_definite = match.word_before(at) in _DEFINITE and not (match.phrase.sign or match.others)
    return [match.words[at]] if is_owned or is_definite else []


def answer_in_story(match: Match) -> list[Word]:
    """Finds what makes an option's word part of some story: another option, subject, or many words."""
    if not match.evidence or match.phrase.parts or not match.listed or match.throw.values:
        return []
    if rivals := open_options_in(match, [match.words[at] for at in match.left]):
        return rivals
    first, words = min(match.listed), match.clause.words
    if first == 1 and 0 in match.left and is_story(words[0]) and match.word_before(0) == "the":
        return words[:1]
    around = [word for at, word in enumerate(words) if at not in match.listed and word.sort == "word"]
    is_chosen = any(word.is_in("choosing") for word in around)
    return around if len(match.listed) == 1 and len(around) > _A_SHORT_ANSWER and not is_chosen else []
