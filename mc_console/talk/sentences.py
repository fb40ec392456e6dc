"""Whole sentences that stand for a strict line, such as `I wonder whether Sarl will live`.

A phrase is found anywhere in a clause, in any order. A sentence is matched from its first word to its last,
so it can carry free text as it was typed. The packs list them under `[talk.sentences]`.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from mc_console.line.draft import JOINER
from mc_console.line.parsing.arguments import Incomplete
from mc_console.line.parsing.everyday import word_list
from mc_console.line.parsing.short_forms import only_one_called
from mc_console.line.parsing.titles import bearer
from mc_console.line.tokens import quote
from mc_console.talk.lexicon.words import stem_of
from mc_console.talk.meaning import highest
from mc_console.talk.search import Search
from mc_rules.campaign import clocks
from mc_rules.core.entities import Character, Named, Someone, Threat
from mc_rules.core.refusals import Refusal
from mc_rules.core.story import Clue, Front, Place
from mc_rules.core.words import exactly

_WORD = re.compile(r"['’]s\b|\w+(?:-\w+|['’](?!s\b)\w+)*")
_PLACE = re.compile(r"\{([^{}]+)\}")
_NAMED: dict[str, type[Named]] = {
    "who": Someone,
    "other": Someone,
    "pc": Character,
    "npc": Threat,
    "place": Place,
    "elsewhere": Place,
    "clue": Clue,
    "front": Front,
}
_FREE = ("text", "rest", "thing")
_LONGEST_NAME, _LONGEST_SENTENCE = 5, 30
_Words = Sequence[re.Match[str]]
_Filled = dict[str, str]
"""By place: how a strict line writes what stands there."""


class _Part(NamedTuple):
    stems: frozenset[str]
    place: str
    optional: bool


class Fit(NamedTuple):
    lines: tuple[str, ...]
    """Strict lines that would play."""
    offered: bool
    has_story: bool
    """Whether they leave out some of the sentence's free text."""


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    return stem_of(re.sub("['’]", "", word.lower()))


@lru_cache(maxsize=1024)
def _parts(sentence: str) -> tuple[_Part, ...]:
    parts = []
    for piece in sentence.lstrip("?").split():
        said = piece.strip("[]{}")
        words = (w for each in said.split("|") for w in (word_list(each[1:]) if each[:1] == "@" else [each]))
        parts.append(_Part(frozenset(map(_stem, words)), said if "{" in piece else "", piece[0] == "["))
    return tuple(parts)


def _written(search: Search, part: _Part, text: str) -> str:
    """Returns how a strict line writes some words, or nothing if they cannot stand for this part."""
    if kind := _NAMED.get(part.place):
        title, _, name = text.partition(" ")
        who = only_one_called(search.world, text)
        if not who and title.lower() in (*word_list("titles"), "the"):
            who = only_one_called(search.world, name)
        return search.grammar.name(who) if isinstance(who, kind) and "," not in text else ""
    if part.place == "name":
        words = text.split()
        is_a_name = all(word[0].isupper() for word in words) and words[-1].lower() not in word_list("small")
        return text if is_a_name and not bearer(search.world, text, whole=True) else ""
    if part.place == "clock":
        running = (clock.name for _, clock in clocks.running(search.world))
        return next(map(quote, exactly(text, running)), "")
    if part.place == "n":
        return text if text.isdecimal() or text.lower() in word_list("numbers") else ""
    return text if part.place in _FREE or _stem(text) in part.stems else ""


def _fillings(search: Search, parts: Sequence[_Part], words: _Words) -> Iterator[_Filled]:
    """Yields each way that some parts take up all of some words. Marks between words are passed over."""
    if not parts:
        if not words:
            yield {}
        return
    part = parts[0]
    longest = _LONGEST_NAME if part.place in (*_NAMED, "name", "clock") else 1
    for length, last in enumerate(words if part.place in _FREE else words[:longest], 1):
        if written := _written(search, part, search.line[words[0].start() : last.end()]):
            for others in _fillings(search, parts[1:], words[length:]):
                yield {part.place: written, **others}
    if part.optional:
        yield from _fillings(search, parts[1:], words)


def _would_play(search: Search, lines: Sequence[str], is_offered: bool) -> bool:
    """Whether some lines would do something. A sure sentence may lack a part, which is asked for."""
    try:
        draft = search.start.then(search.grammar, lines, highest)
    except Refusal as refusal:
        return isinstance(refusal, Incomplete) and not is_offered
    if draft.calls[-1].verb.at_table:
        return not draft.calls[-1].arguments  # No pack may make a sentence name a file.
    tells_the_table = any(not event.private for event in draft.events[len(search.start.events) :])
    return tells_the_table or len(draft.changes) > len(search.start.changes)


def _fit(search: Search, meaning: str, sentence: str, filled: _Filled) -> Fit | None:
    places = _PLACE.findall(meaning)
    left_out = " ".join(text for place, text in filled.items() if place in _FREE and place not in places)
    if re.search(r"\d", left_out) or not filled.keys() >= set(places):
        return None
    is_doubted = not (word_list("conditions") | word_list("negations")).isdisjoint(
        _stem(word) for place in _FREE for word in _WORD.findall(filled.get(place, ""))
    )
    lines = tuple(_PLACE.sub(lambda place: filled[place[1]], each) for each in meaning.split(JOINER))
    is_offered = sentence.startswith("?") or is_doubted
    return Fit(lines, is_offered, bool(left_out)) if _would_play(search, lines, is_offered) else None


def _for_whoever(search: Search, meaning: str, filled: _Filled) -> list[_Filled]:
    """Where a line needs a PC and its sentence names none, each of them is tried."""
    if "{pc}" not in meaning or "pc" in filled:
        return [filled]
    return [filled | {"pc": search.grammar.name(who)} for who in search.world.here(Character)]


def _fits(search: Search, meaning: str, sentence: str, fillings: Iterator[_Filled]) -> list[Fit]:
    """Returns what a sentence means by the first of its fillings that would play."""
    for filled in fillings:
        fits = (_fit(search, meaning, sentence, each) for each in _for_whoever(search, meaning, filled))
        if found := [fit for fit in fits if fit]:
            return found
    return []


def fitting(search: Search) -> list[Fit]:
    """Lists what the line means by each of the packs' sentences that it fits, with the sure ones first."""
    words = list(_WORD.finditer(search.line))
    if len(words) > _LONGEST_SENTENCE or re.search(r'["“”;=+?\n]', search.line):
        return []
    stems, found = {_stem(word[0]) for word in words}, []
    for meaning, sentences in search.phrases.vocabulary.sentences.items():
        for sentence in sentences:
            parts = _parts(sentence)
            needed = (part for part in parts if not part.optional and part.place[:1] in ("", "@"))
            if all(part.stems & stems for part in needed):
                found += _fits(search, meaning, sentence, _fillings(search, parts, words))
    return sorted(found, key=lambda fit: fit.offered)
