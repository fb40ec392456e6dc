"""Finding the names in a free text."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import tomli

import mc_content
from mc_rules.core.entities import Named, Prepared
from mc_rules.core.state import World
from mc_rules.core.story import Discovery
from mc_rules.core.words import caseless, fold

UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U0002ffff"
)
"""The letters of scripts in which a name runs on into the words around it. Each counts as a word."""
_WORD = rf"[{UNSPACED}]|[^\W{UNSPACED}]+"
"""Its ranges are slow to compile, so that is left to its first use."""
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


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    return tuple(map(fold, re.findall(_WORD, text)))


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
    index, found = _spellings(tuple(names.items())), list(re.finditer(_WORD, text))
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


@cache
def _word_lists() -> dict[str, frozenset[str]]:
    lists = tomli.loads(Path(mc_content.__file__).with_name("everyday.toml").read_text("utf-8"))
    return {key: frozenset(words.split()) for key, words in lists.items()}


def is_everyday(text: str) -> bool:
    """Whether a text is made only of ordinary English words, their plurals and numbers."""
    lists = _word_lists()
    return all(
        word.isdecimal()
        or any(form in each for form in (word, word.removesuffix("s")) for each in lists.values())
        for word in _words(text)
    )


def is_small_talk(text: str) -> bool:
    """Whether a text is made only of words such as "of" and "the", which never stand for a name."""
    return all(word in _word_lists()["small"] for word in _words(text))


def short_forms(name: str) -> list[str]:
    """Lists the words of someone's name by which a line could find them."""
    parts = (part.strip("\"'“”‘’«»(),.") for part in re.split(r"[\s·・]+", name))
    # In "Marca's scout", the first word is someone else's name.
    own = (part for part in parts if not fold(part).endswith("'s"))
    return [
        part
        for part in own
        if len(part) > 1 and not part.isdecimal() and fold(part) not in _word_lists()["small"]
    ]


class _Bearers:
    """Everyone and everything, by each run of words that could mean them."""

    def __init__(self, names: Mapping[str, int], people: Mapping[str, int]) -> None:
        self.names = names
        self.whole: dict[tuple[str, ...], set[int]] = defaultdict(set)
        self.partly: dict[tuple[str, ...], set[int]] = defaultdict(set)
        for name, id_ in names.items():
            words = _words(name)
            self.whole[words].add(id_)
            if words[0:1] == ("the",) and len(words) > 1:
                self.partly[words[1:]].add(id_)
            for form in short_forms(name) if name in people else []:
                self.partly[_words(form)].add(id_)
        self.longest = max(map(len, self.whole), default=0)
        self.first_words = {words[0] for words in (*self.whole, *self.partly) if words}

    def of(self, words: tuple[str, ...]) -> set[int]:
        return self.whole.get(words) or self.partly.get(words) or set()


_bearers: list[_Bearers] = []
"""The latest index. A state makes its names afresh only when one of them changes."""


def _bearers_in(world: World) -> _Bearers:
    """Another state often has the same names, as when `amend` plays the log again."""
    names = world.state.names
    if not _bearers or (_bearers[0].names is not names and _bearers[0].names != names):
        _bearers[:] = [_Bearers(names, world.state.people)]
    _bearers[0].names = names
    return _bearers[0]


def _is_an_unfound_clue(who: Named) -> bool:
    return isinstance(who, Discovery) and not who.met


def could_mean(world: World, text: str, within_clues: bool = False) -> Iterator[tuple[str, list[Named]]]:
    """Finds each name in a text, whole or in part, with everyone whom it could mean.

    A name that is an everyday word counts only with its capital. With `within_clues`, the name of a clue
    that is not yet found is passed over, so that any name inside it counts.
    """
    bearers, words = _bearers_in(world), _words(text)
    aliases = {_words(word): _words(meaning) for word, meaning in world.campaign.aliases.items()}
    if not aliases and bearers.first_words.isdisjoint(words):
        return
    found, at = list(re.finditer(_WORD, text)), 0
    while at < len(words):
        length = 1
        for tried in range(min(bearers.longest, len(words) - at), 0, -1):
            run, said = words[at : at + tried], text[found[at].start() : found[at + tried - 1].end()]
            ids = bearers.of(run) or bearers.of(aliases.get(run, ()))
            meant = [world.get(id_, Named) for id_ in sorted(ids)]
            if within_clues and all(map(_is_an_unfound_clue, meant)):
                continue
            if meant and not (said.islower() and is_everyday(said)):
                yield said, meant
                length = tried
                break
        at += length


def unmet_in(world: World, text: str) -> list[Prepared]:
    """Lists the people, places and fronts that a text would tell the table of."""
    unmet: dict[int, Prepared] = {}
    for _, bearers in could_mean(world, text, within_clues=True):
        hidden = [each for each in bearers if isinstance(each, Prepared) and not each.met]
        if len(hidden) == len(bearers):  # Otherwise it can be taken to mean someone whom they know.
            unmet |= {each.id: each for each in hidden if not isinstance(each, Discovery)}
    return list(unmet.values())
