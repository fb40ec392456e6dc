"""What is wrong with words that a match took as a name, or as free text."""

from mc_console.talk.lexicon.words import Word, stem_of
from mc_console.talk.matching import text
from mc_console.talk.matching.match import Match
from mc_console.talk.matching.placing import THINGS
from mc_console.talk.matching.values import choices_of
from mc_console.talk.vetoes.shape import story
from mc_rules.campaign.mentions import is_everyday
from mc_rules.core.entities import Character, Threat
from mc_rules.core.words import fold


def odd_text(match: Match) -> list[Word]:
    """Finds a name or a reason that holds someone's name or a verb of ours, or that is out of its place."""
    if match.phrase.has("rest") or match.phrase.key:
        return []
    words = [match.words[at] for at in sorted(match.prose) if match.words[at].sort != "quoted"]
    if text.makes_something(match):
        return words if len(words) == 1 and _may_be_a_value(match, words[0]) else []
    if not any(param.kind.naming and param.name in match.filled for param in match.params):
        return words if _is_more_than_a_reason(match, words) else []
    if any(word.people or word.namesakes or word.is_in("never_in_a_name") for word in words):
        return words
    is_among_its_words = words and min(match.prose) < max(match.spoken, default=0)
    return words if is_among_its_words else []


def _may_be_a_value(match: Match, word: Word) -> bool:
    """Whether a description of one word is the start of a listed word, as "sm" is of a size."""
    listed = (param for param in match.params if param.kind.takes == "word" and param.alone)
    return any(each.word.startswith(word.text) for param in listed for each in choices_of(match, param))


def _is_more_than_a_reason(match: Match, words: list[Word]) -> bool:
    """Whether a text is just a PC, or holds a verb that could take the same amount or is the line's own."""
    if len(words) == 1 and any(isinstance(who, Character) for who in words[0].people or words[0].namesakes):
        return True
    verbs = [verb for word in words for verb in match.clause.phrases.verbs(word.text)]
    is_counting = (verb.params and verb.params[0].kind.takes == "count" and verb.subject for verb in verbs)
    return any(is_counting) or any(verb is match.phrase.verb for verb in verbs)


def name_as_an_adjective(match: Match) -> list[Word]:
    """Finds the "salt" of `the salt pork`, where it was taken for a name that only begins so."""
    for at, word in enumerate(match.clause.words[:-1]):
        threats = [who for who in word.people if isinstance(who, Threat)]
        is_its_start = len(threats) == 1 and fold(threats[0].name).startswith(f"{word.text} ")
        is_alone = is_its_start and word.is_spoken and match.typed(at, at) == word.text
        if is_alone and at in match.used and match.words[at + 1] in story(match):
            return [word]
    return []


def noun_like_a_name(match: Match) -> list[Word]:
    """Finds the "cart" of `takes the cart`, which only resembles a name such as Carters."""
    for at, word in enumerate(match.clause.words):
        is_a_likeness = word.is_someone and word.distance and match.word_before(at) in ("the", "a", "an")
        if is_a_likeness and at in match.used and not match.is_capitalised(at):
            parts = {stem_of(part) for who in word.people for part in fold(who.name).split()}
            is_an_extra = at != match.subject_at and word.people != match.others
            if stem_of(word.text) not in parts and (is_an_extra or story(match) or is_everyday(word.text)):
                return [word]
    return []


def has_no_name(match: Match) -> bool:
    at = match.subject_at
    if at is None or not text.makes_something(match):
        return False
    word = match.words[at]
    if "name in lower case" in match.guesses:
        return bool(word.means and not word.distance) or word.is_in("no_names") or word.is_in("everyday")
    return at < match.head and match.phrase.own_name


def has_a_doubtful_name(match: Match) -> bool:
    """ "New gang arrives" names nobody, but `new gang reavers 3 harm` does."""
    has_more = len(match.filled) > 1 and not match.prose
    return "name in lower case" in match.guesses and not (match.clause.to_a_bot or has_more)


def may_have_another_name(match: Match) -> list[Word]:
    """Finds a capitalised word after a new name in lower case, as in `new place tonight: Thornwick`."""
    at = match.subject_at
    if at is None or not text.makes_something(match) or match.is_capitalised(at):
        return []
    later = (word for each, word in enumerate(match.clause.words) if each > at and each not in match.listed)
    return [word for word in later if word.capital and not word.people]


def makes_what_it_names(match: Match) -> bool:
    """A phrase about a front that exists is not one for making a front, though the verbs share a word."""
    return text.makes_something(match) and any(match.phrase.has(place) for place in THINGS)


def moves_something_new(match: Match) -> list[Word]:
    """Finds the name of a clock or the like that an everyday sentence would make, only to move it."""
    takes_a_change = any(param.kind.takes == "change" for param in match.params)
    takes_a_name = any(param.kind.naming and param.name in match.filled for param in match.params)
    words = [match.words[at] for at in match.prose] if takes_a_change and takes_a_name else []
    is_plainly_a_name = match.clause.to_a_bot or any(w.capital or w.sort == "quoted" for w in words)
    return [] if match.phrase.own_name and is_plainly_a_name else words
