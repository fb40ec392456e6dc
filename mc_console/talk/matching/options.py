"""Options and buttons, found by their numbers or by any of their own words."""

from collections.abc import Sequence
from itertools import islice, product
from typing import NamedTuple

from mc_console.line.kinds import Scope, Suggestion
from mc_console.talk.lexicon.vocabulary import Vocabulary
from mc_console.talk.lexicon.words import FAR, Word, english
from mc_console.talk.matching.match import SEPARATORS, Match
from mc_console.talk.matching.values import choices_of, could_be
from mc_console.talk.phrases import Wording
from mc_rules.core.entities import Named, Someone

_MOST_TIED = 4
STRONG = 2
"""The evidence of an option's own word, or of two words of its text."""
_NOT = "not"


class _Hits(NamedTuple):
    """The words of a clause that are among one option's."""

    places: frozenset[int]
    evidence: int
    share: float
    """How much of the option's text was said."""


def telling_stems(vocabulary: Vocabulary, text: str) -> frozenset[str]:
    """Returns the stems of a text, with every negation as one."""
    return frozenset(_NOT if stem in english("negations") else stem for stem in vocabulary.stems_of(text))


def _wording(match: Match, choice: Suggestion) -> Wording:
    vocabulary, option = match.vocabulary, choice.option
    others = " ".join((*(option.also if option else ()), *vocabulary.answers.get(choice.word, ())))
    text = f"{option.text} {option.put}" if option else choice.note
    keys = frozenset(vocabulary.stems_of(choice.word))
    return Wording(keys, telling_stems(vocabulary, text), telling_stems(vocabulary, others))


def stem_for(who: Named) -> str:
    """Returns what stands for someone's name among the words of a label."""
    return f"@{who.id}"


def stems_in(word: Word) -> set[str]:
    if word.sort == "number":
        return {word.text}
    if word.people:
        return {*map(stem_for, word.people), *([word.stem] if word.text == "everyone" else [])}
    if word.is_in("negations"):
        return {_NOT}
    return {word.stem, *(word.means if word.distance < FAR else ())}


def _hits(match: Match, wording: Wording, places: Sequence[int]) -> _Hits:
    found, evidence, said = set[int](), 0, set[str]()
    for at in places:
        stems, word = stems_in(match.words[at]), match.words[at]
        is_key = stems & wording.keys or any(could_be(match, at, key) for key in wording.keys)
        if not (is_key or stems & wording.text or stems & wording.also):
            continue
        found.add(at)
        if said.isdisjoint(stems) and word.sort != "number":
            if is_key or (stems & wording.also and not word.is_in("small")):
                evidence += STRONG + bool(is_key)
            elif not (word.is_in("small") or word.is_in("answering")):
                evidence += 1
        said |= stems
    if _NOT in wording.text - said and said.isdisjoint(wording.keys):
        evidence -= 1  # To say that they do is not to pick that they do not.
    return _Hits(frozenset(found), max(evidence, 0), len(said & wording.text) / max(len(wording.text), 1))


def _rank(hits: _Hits) -> tuple[int, int, float]:
    return len(hits.places) + hits.evidence, hits.evidence, hits.share


def _in_text(match: Match) -> list[int]:
    """Lists the free words that could be from an option's text. A bare number is likelier its place."""
    return [
        at
        for at in match.free("word", "number")
        if match.words[at].sort == "word" or match.words[at].signed or _is_followed_by_a_word(match, at)
    ]


def _is_followed_by_a_word(match: Match, at: int) -> bool:
    following = match.words[at + 1 : at + 2]
    return any(word.sort == "word" and word.text not in ("and", "then") for word in following)


def _but_for_other_options(match: Match, word: str, wordings: dict[str, Wording]) -> _Hits:
    """Finds an option's words. Another's own word that a comma or "and" sets apart is left to that one."""
    wording = wordings[word]
    keys = {key for each in wordings.values() for key in each.keys} - wording.keys
    places = _hits(match, wording, _in_text(match)).places

    def is_anothers(at: int) -> bool:
        is_apart = all(_is_parted(match, at, other) for other in places - {at})
        return is_apart and len(places) > 1 and not keys.isdisjoint(stems_in(match.words[at]))

    return _hits(match, wording, [at for at in sorted(places) if not is_anothers(at)])


def _as_likely(match: Match, left: list[Suggestion], hits: dict[str, _Hits], best: _Hits) -> list[Suggestion]:
    """Lists the options that fit best. If none's own word is said, a rival whose word is goes first."""

    def has_its_word(choice: Suggestion) -> bool:
        keys = _wording(match, choice).keys
        return any(not keys.isdisjoint(stems_in(match.words[at])) for at in hits[choice.word].places)

    found = [each for each in left if hits[each.word] == best]
    if any(map(has_its_word, found)):
        return found
    rivals = [each for each in left if hits[each.word].places & best.places and has_its_word(each)]
    return [*rivals, *found]


def _by_words(match: Match, choices: Sequence[Suggestion], most: int) -> dict[int, list[Suggestion]]:
    """Takes options by their words, the best first. Options that fit equally are listed together."""
    wordings = {each.word: _wording(match, each) for each in choices}
    left, picked = list(choices), dict[int, list[Suggestion]]()
    while left and len(picked) < most:
        hits = {each.word: _but_for_other_options(match, each.word, wordings) for each in left}
        best = max(hits.values(), key=_rank)
        is_all_said = best.share == 1 and len(best.places) > 1
        if not is_all_said and best.evidence < (STRONG if picked else 1):
            break
        picked[min(best.places)] = _as_likely(match, left, hits, best)
        left = [each for each in left if each not in picked[min(best.places)]]
        match.evidence += max(best.evidence, STRONG if is_all_said else 0)
        match.take(*best.places)
        match.listed |= best.places
    return picked


def _by_numbers(match: Match, choices: Sequence[Suggestion], said: set[str]) -> dict[int, list[Suggestion]]:
    """Takes options by their places in the list, unless their words have been said as well."""
    numbered = {each.note.partition(".")[0]: each for each in choices}
    picked = {}
    for at in match.free("number"):
        word = match.words[at]
        counts_something = not match.phrase.parts and _is_followed_by_a_word(match, at)
        if word.sign in ("", "face", "dash") and not counts_something:
            match.take(at)
            choice = numbered.get(word.text, Suggestion(""))
            if choice.word not in said:
                if said and match.typed(at, at).lower().endswith("question"):
                    match.guesses.add("ordinal")  # It may only be the first that they ask.
                picked[at] = [choice._replace(word=word.text)]
    return picked


def _is_parted(match: Match, one: int, other: int) -> bool:
    return any(word.text in SEPARATORS for word in match.words[min(one, other) : max(one, other)])


def _about_whom(match: Match, at: int, choice: Suggestion) -> str:
    """Returns the end of `protect:ama`, where an option is about someone and the nearest name is theirs."""
    if choice.option is None or choice.option.subject == "none":
        return ""
    chooser = match.head - 1 if match.spoken else None  # In `rue picks 2`, the option is not about Rue.
    named = [
        place
        for place in match.free("people")
        if len(people := match.words[place].people) == 1
        and people != match.subjects
        and place != chooser
        and isinstance(people[0], Someone)
    ]
    if not named:
        return ""
    nearest = min(named, key=lambda place: (_is_parted(match, place, at), place < at, abs(place - at)))
    match.take(nearest)
    return f":{match.clause.grammar.name(match.words[nearest].people[0])}"


def fill_options(match: Match) -> None:
    for param in match.unfilled("option", forms=("word", "after")):
        choices = choices_of(match, param)
        picked = _by_words(match, choices, len(choices) if param.many else 1)
        if param.many:
            picked |= _by_numbers(match, choices, {each[0].word for each in picked.values()})
        written = [
            [choice.word + _about_whom(match, at, choice) for choice in tied]
            for at, tied in sorted(picked.items())
        ]
        if written:
            texts = (choice.option.text for tied in picked.values() for choice in tied if choice.option)
            match.is_a_question = any(text.endswith("?") for text in texts)
            match.give(param, *map(" ".join, islice(product(*written), _MOST_TIED)))


def _open_choices(match: Match) -> list[Suggestion]:
    """Lists the options of the latest roll, and of those of whoever opens the clause."""
    scopes = [Scope(match.clause.world, who) for who in (None, *match.words[0].people[:1])]
    kinds = [verb.params[0].kind for verb in match.clause.phrases.verbs("pick")[:1]]
    return [each for kind in kinds for scope in scopes for each in kind.suggest(scope)]


def open_options_in(match: Match, words: Sequence[Word]) -> list[Word]:
    """Finds those of some words that are the own word of an option that is open."""
    keys = {key for each in _open_choices(match) for key in _wording(match, each).keys}
    return [word for word in words if word.sort == "word" and word.stem in keys]


def fill_button(match: Match) -> None:
    """Takes the words of the button that a phrase stands for."""
    if button := match.phrase.button:
        places = _in_text(match)
        if match.unfilled("dice"):  # A number is then a die, though the button's row has it too.
            places = [at for at in places if match.words[at].sort != "number" or match.words[at].signed]
        hits = _hits(match, button.wording, [*places, *match.free("people")])
        is_all_said = all(
            any(key in stems_in(match.words[at]) for at in hits.places) for key in button.wording.keys
        )
        match.evidence = hits.evidence if is_all_said else min(hits.evidence, STRONG - 1)
        match.take(*hits.places)
        match.listed |= hits.places
