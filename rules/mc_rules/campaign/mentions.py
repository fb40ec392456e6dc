"""Finding the names in a free text."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from mc_rules.core.entities import Named
from mc_rules.core.state import World
from mc_rules.core.words import caseless, fold

_WORD = re.compile(r"\w+")
_EPITHET = re.compile(r",| the | of ")


class Mention(NamedTuple):
    start: int
    end: int
    id: int
    name: str
    """The name, or the other name, that the text spells in full or in short."""


class _Spelling(NamedTuple):
    words: tuple[str, ...]
    id: int
    name: str
    is_short: bool


def _words(text: str) -> tuple[str, ...]:
    return tuple(map(fold, _WORD.findall(text)))


@lru_cache(maxsize=4)
def _spellings(names: tuple[tuple[str, int], ...]) -> dict[str, list[_Spelling]]:
    """By first word, longest first. "Oss the Steward" is also "Oss", if that could be nobody else."""
    every = [_Spelling(_words(name), id_, name, False) for name, id_ in names]
    short: dict[tuple[str, ...], list[_Spelling]] = {}
    for name, id_ in names:
        words = _words(_EPITHET.split(name)[0])
        words = words[1:] if words[:1] == ("the",) else words
        short.setdefault(words, []).append(_Spelling(words, id_, name, True))
    every += [found[0] for found in short.values() if len({each.id for each in found}) == 1]
    index: dict[str, list[_Spelling]] = {}
    for each in sorted(every, key=lambda each: -len(each.words)):
        if each.words:
            index.setdefault(each.words[0], []).append(each)
    return index


def find(names: dict[str, int], text: str) -> Iterator[Mention]:
    """The longest name wins. Case and accents make no difference, except that a short form has a capital."""
    index, found = _spellings(tuple(names.items())), list(_WORD.finditer(text))
    words, at = _words(text), 0
    while at < len(words):
        fitting = [
            each
            for each in index.get(words[at], ())
            if words[at : at + len(each.words)] == each.words
            and not (each.is_short and found[at][0].islower())
        ]
        if not fitting:
            at += 1
            continue
        start, at = found[at].start(), at + len(fitting[0].words)
        end = found[at - 1].end()
        # Where Zoe and Zoë both exist, the spelling tells them apart.
        best = next(
            (each for each in fitting if caseless(each.name) == caseless(text[start:end])), fitting[0]
        )
        yield Mention(start, end, best.id, best.name)


def named_in(world: World, text: str) -> list[Named]:
    """Everyone and everything that a text names, once each. They are shared: do not change them."""
    ids = dict.fromkeys(mention.id for mention in find(world.state.names, text))
    return [thing for id_ in ids if isinstance(thing := world.state.entities[id_], Named)]
