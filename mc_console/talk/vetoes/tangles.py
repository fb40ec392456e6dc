"""Whether an event stands clear of the story in its own clause, so that the story cannot change its sense."""

from itertools import groupby, pairwise

from mc_console.talk.lexicon.words import Word, cut
from mc_console.talk.matching import text
from mc_console.talk.matching.match import SEPARATORS, Match
from mc_console.talk.matching.matcher import is_story
from mc_console.talk.vetoes.rolls import is_a_roll
from mc_console.talk.vetoes.shape import story
from mc_rules.core.entities import Character
from mc_rules.core.words import fold

_BETWEEN_FACES = ("and", "plus", "then")
_DEFINITE = ("the", "that", "those", "this", "his", "her", "their", "my", "your")
_A_SHORT_ANSWER = 2
"""The most words that may stand around an option of which only one word is said."""


def _runs(match: Match) -> list[list[int]]:
    """Lists each unbroken run of unexplained words that tells some story."""
    places = range(len(match.clause.words))
    runs = (list(run) for is_left, run in groupby(places, lambda at: at in match.left) if is_left)
    return [run for run in runs if any(is_story(match.words[at]) for at in run)]


def _is_an_aside(match: Match, run: list[int]) -> bool:
    """Whether a run only says where, how or why, as "in the shoulder" and "stitching him up" do."""
    words = [match.words[at] for at in run]
    if all(_is_bland(word) for word in words if is_story(word)):
        return True
    last = max(at for at in match.used if at < len(match.clause.words))
    if run[0] < last:
        has_a_verb = any(word.text in ("is", "has") for word in words)
        return (
            words[0].is_in("prepositions") or words[0].text == "like" or _is_bought(match, run)
        ) and not has_a_verb
    tail = cut(match.clause.line[match.words[last].end :])
    first = next(word for word in tail if word.sort != "mark")
    is_joined = (
        first.is_in("prepositions")
        or first.is_in("reasons")
        or first.text == "to"
        or first.text.endswith("ing")
    )
    return is_joined or match.words[last].owns


def _is_bought(match: Match, run: list[int]) -> bool:
    return match.words[run[0] - 1].is_in("buying") and match.words[run[-1]].text == "for"


def _is_bland(word: Word) -> bool:
    """Whether a word says only when or how, and so cannot turn an event into another."""
    return word.text.endswith("ly") or any(map(word.is_in, ("times", "violence", "keeping")))


def _is_the_cause(match: Match, run: list[int]) -> bool:
    """Whether a run is what does it to the subject, as in `a beam comes down on rue for 2 harm`."""
    if match.subject_at is None or run[-1] > match.subject_at:
        return False
    before = match.words[: match.subject_at]
    is_the_doer = match.phrase.has("who") and match.agent == match.subjects
    if is_the_doer and before[-1].text not in SEPARATORS:
        return False  # The story says when or whether, as in `in the war rue took 2 harm`.
    has_another_verb = any(word.text in ("is", "has", "to") for word in before)
    return not (has_another_verb or any(word.people or word.namesakes for word in before))


def tangled(match: Match) -> list[Word]:
    """Finds story before or among the words of some bookkeeping, or that follows with no word to join it."""
    if is_a_roll(match) or match.evidence or text.makes_something(match):
        return []
    runs = [run for run in _runs(match) if not (_is_an_aside(match, run) or _is_the_cause(match, run))]
    return [match.words[at] for run in runs for at in run]


def across_clauses(match: Match) -> list[Word]:
    """Finds an "and" between the words of a phrase, where each side of it has a story of its own."""
    if is_a_roll(match) or len(match.spoken) < 2 or not story(match):
        return []
    between = range(min(match.spoken), max(match.spoken))
    if not any(at > between[-1] or match.words[at - 1].text in SEPARATORS for at in match.left if at):
        return []
    return [match.words[at] for at in between if match.words[at].text in SEPARATORS and at not in match.used]


def amount_spoken_of(match: Match) -> list[Word]:
    """Finds an amount that is on a sheet already, as in `her 2 xp` or `Rue's -1 ongoing`."""
    at = match.amount_at
    if at is None or not match.words[at].is_spoken:
        return []
    is_owned = at > 0 and match.words[at - 1].owns and match.words[at - 1].people
    is_definite = match.word_before(at) in _DEFINITE and not (match.phrase.sign or match.others)
    return [match.words[at]] if is_owned or is_definite else []


def odd_text(match: Match) -> list[Word]:
    """Finds a name or a reason that holds someone's name or a verb of ours, or that is out of its place."""
    if text.makes_something(match) or match.phrase.has("rest") or match.phrase.key:
        return []
    words = [match.words[at] for at in sorted(match.prose) if match.words[at].sort != "quoted"]
    if not any(param.kind.naming and param.name in match.filled for param in match.params):
        return words if _is_more_than_a_reason(match, words) else []
    if any(word.people or word.namesakes or word.is_in("never_in_a_name") for word in words):
        return words
    is_among_its_words = words and min(match.prose) < max(match.spoken, default=0)
    return words if is_among_its_words and match.words[min(match.prose)].text.endswith("ed") else []


def _is_more_than_a_reason(match: Match, words: list[Word]) -> bool:
    """Whether a text is just a PC, or holds a verb that could take the same amount or is the line's own."""
    if len(words) == 1 and any(isinstance(who, Character) for who in words[0].people or words[0].namesakes):
        return True
    verbs = [verb for word in words for verb in match.clause.phrases.verbs(word.text)]
    is_counting = (verb.params and verb.params[0].kind.takes == "count" and verb.subject for verb in verbs)
    return any(is_counting) or any(verb is match.phrase.verb for verb in verbs)


def faces_apart(match: Match) -> list[Word]:
    """Finds two numbers that were taken as the faces of one throw, though other words come between them."""
    faces = [
        at for at in match.throw.places if match.words[at].sort == "number" and not match.words[at].signed
    ]
    for one, other in pairwise(faces[: len(match.throw.values)]):
        between = match.words[one + 1 : other]
        if any(word.sort != "mark" and word.text not in _BETWEEN_FACES for word in between):
            return [match.words[one], match.words[other]]
    return []


def name_as_an_adjective(match: Match) -> list[Word]:
    """Finds the "salt" of `the salt pork`, where it was taken for a name that only begins so."""
    for at, word in enumerate(match.clause.words[:-1]):
        is_its_start = len(word.people) == 1 and fold(word.people[0].name).startswith(f"{word.text} ")
        is_alone = is_its_start and word.is_spoken and match.typed(at, at) == word.text
        if is_alone and at in match.used and match.words[at + 1] in story(match):
            return [word]
    return []


def target_in_another_clause(match: Match) -> list[Word]:
    """Finds the "ama" of `while ama sleeps, rue reads the room, 9`."""
    before = match.words[: match.subject_at or 0] if is_a_roll(match) and story(match) else []
    for at, word in enumerate(before):
        if word.people == match.others != () and any(each.text == "," for each in before[at:]):
            return [word]
    return []


def move_as_a_noun(match: Match) -> list[Word]:
    """Finds a move's one word in `runs like a cat, cool 9`, where a stat is named that could be all the roll."""
    if not is_a_roll(match) or len(match.spoken) != 1 or "stat" not in match.filled or not story(match):
        return []
    return [match.words[match.head]] if match.word_before(match.head) in ("a", "an", "the") else []


def answer_in_story(match: Match) -> list[Word]:
    """Finds what makes an option's word part of some story: another subject, or many words around it."""
    if not match.evidence or match.phrase.parts or not match.listed or match.throw.values:
        return []
    first, words = min(match.listed), match.clause.words
    if first == 1 and 0 in match.left and is_story(words[0]) and match.word_before(0) == "the":
        return words[:1]
    around = [word for at, word in enumerate(words) if at not in match.listed and word.sort == "word"]
    is_chosen = any(word.is_in("choosing") for word in around)
    return around if len(match.listed) == 1 and len(around) > _A_SHORT_ANSWER and not is_chosen else []
