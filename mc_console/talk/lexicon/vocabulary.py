"""The words that table talk knows: everyday English, and those of the game's packs."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import islice, takewhile
from pathlib import Path
from typing import Any

import tomli

import mc_content
from mc_console.line.parsing.everyday import EVERYDAY, word_list
from mc_console.talk.lexicon import slips
from mc_console.talk.lexicon.words import EXACT, FAR, LOOSE, Word, cut, stem_of
from mc_rules.core.pack_format import Talk

_GRAMMAR = "against target about over amount called named level rate as except now then use"
"""Words that the reader itself looks for, which no list may happen to hold."""
_SHORTEST_NUMBER_SLIP = 5
"""A shorter word that is nearly a number, such as "seen" or "fur", is only itself."""
_VOWEL = re.compile("(?<=.)[aeiou]")


@cache
def _english() -> Talk:
    text = Path(mc_content.__file__).with_name("talk.toml").read_text(encoding="utf-8")
    return Talk.model_validate(tomli.loads(text)["talk"])


@lru_cache(maxsize=8192)
def only(stem: str) -> frozenset[str]:
    """Shared, since thousands of words and phrases hold a set of one stem, and a set is large."""
    return frozenset({stem})


class Vocabulary:
    def __init__(self, talk: Talk) -> None:
        english = _english()
        self._unstemmed = {*english.unstemmed, *talk.unstemmed}
        self._spellings: dict[str, str] = {}
        """Every known word as it is written, with its stem."""
        self._stems: set[str] = set()
        self._phrased: dict[str, tuple[str, ...]] = {}
        self._taught: set[str] = set()
        self._without_vowels: dict[str, tuple[str, ...]] = {}
        self._sorted: list[str] = []
        self._learn(_GRAMMAR)
        self.fillers = self._learn(*english.fillers, *talk.fillers)
        self.openings = self._learn(*english.openings, *talk.openings)
        self.doubts = self._learn(*english.doubts, *talk.doubts)
        self.rolling = self._learn(*english.rolling, *talk.rolling)
        self.before_dice = self._learn(*english.before_dice, *talk.before_dice)
        self.carried = {self.stem(word) for word in (*word_list("carried"), *talk.carried)}
        """They are not learned, so that no name or slip is ever taken for one."""
        self.phrases = _together(english.phrases, talk.phrases)
        self.sentences = _together(english.sentences, talk.sentences)
        self.changes = _together(english.changes, talk.changes)
        self.beside = _together(english.beside, talk.beside)
        self.answers = _together(english.answers, talk.answers)
        self.rewrites: dict[tuple[str, ...], list[Word]] = {}
        for meant, variants in (*english.words.items(), *talk.words.items()):
            for variant in variants:
                self.rewrites[tuple(self._spell(cut(variant)))] = [self.known(word) for word in cut(meant)]
        self.units: dict[str, frozenset[str]] = {}
        """By their first letter, the verbs that take nothing but a change."""
        self.longest = max(map(len, self.rewrites))
        self.first_words = {stems[0] for stems in self.rewrites if stems}

    def stem(self, text: str) -> str:
        return text if text in self._unstemmed else stem_of(text)

    def _spell(self, words: Iterable[Word]) -> list[str]:
        """Learns some words, and returns their stems."""
        return [stem for word in words for stem in self.known(word).means or (word.text,)]

    def _learn(self, *texts: str) -> frozenset[str]:
        return frozenset(stem for text in texts for stem in self._spell(cut(text)))

    def known(self, word: Word) -> Word:
        """Learns a word, and returns it with its meaning."""
        if word.sort != "word":
            return word
        stem = self.stem(word.text)
        if word.text not in self._spellings or stem not in self._stems:
            self._spellings[word.text] = stem
            self._spellings.setdefault(f"{word.text}s", stem)
            self._stems.add(stem)
            for spelling in (word.text, f"{word.text}s"):
                consonants = _VOWEL.sub("", spelling)
                self._without_vowels[consonants] = (*self._without_vowels.get(consonants, ()), stem)
            self._sorted = []
        return word._replace(means=only(stem), stem=stem)

    def _stemmed(self, word: Word) -> Word:
        return word._replace(means=frozenset({self.stem(word.text)})) if word.sort == "word" else word

    def phrased(self, text: str) -> tuple[str, ...]:
        """Like `stems_of`, and learns the words. No line may teach any: it would read differently later."""
        if text not in self._taught:
            self._taught.add(text)
            self._learn(text)
        return self.stems_of(text)

    def stems_of(self, text: str) -> tuple[str, ...]:
        """The words of a phrase or a listed word, as a line that held them would be read."""
        if text not in self._phrased:
            words = self.rewritten([self._stemmed(word) for word in cut(text) if word.sort != "mark"])
            stems = (next(iter(word.means), word.text) for word in words)
            self._phrased[text] = tuple(stem for stem in stems if stem not in self.fillers)
        return self._phrased[text]

    def exactly(self, word: Word) -> Word:
        """Returns a word with its stem, and with its meaning if it is known just as it is typed."""
        if word.sort != "word":
            return word
        if (stem := self.stem(word.text)) not in self._stems:
            stem = self._spellings.get(word.text, stem)
        return word._replace(means=only(stem) if stem in self._stems else word.means, stem=stem)

    def run_together(self, word: Word) -> list[Word]:
        """Parts a chat bot's command, such as `addxp`, into two known words. Any other word stays whole."""
        if word.sort != "word" or self.exactly(word).means:
            return [word]
        for at in range(2, len(word.text) - 1):
            one = word._replace(text=word.text[:at], end=word.start + at)
            other = word._replace(text=word.text[at:], start=word.start + at, capital=False)
            if self.exactly(one).means and self.exactly(other).means:
                return [one, other]
        return [word]

    def roughly(self, word: Word, beside_a_number: bool) -> Word:
        """An unknown word as the start of known ones, or a slip of them.

        A number shows that a line is bookkeeping. With none it may be story, so a likeness must be closer.
        """
        self._sorted = self._sorted or sorted(self._spellings)
        text = word.text
        following = islice(self._sorted, bisect_left(self._sorted, text), None)
        starts = takewhile(lambda known: known.startswith(text), following)
        cut_short = len(text) >= 3 and text not in EVERYDAY
        stems = {self._spellings[known] for known in starts} - self.fillers if cut_short else set()
        stems.update(self._without_vowels.get(text, ()) if len(text) >= 3 else ())
        found = dict.fromkeys(stems, LOOSE if beside_a_number or len(text) > 3 else FAR)
        for typed in dict.fromkeys((text, stem_of(text))):
            for known in slips.nearest(typed, self._sorted):
                distance, plain = slips.likeness(typed, known)
                if not (plain and typed == text):
                    distance = max(distance, LOOSE) if beside_a_number else FAR
                stem = self._spellings[known]
                found[stem] = min(distance, found.get(stem, FAR))
        best = min(found.values(), default=EXACT)
        likely = frozenset(stem for stem, distance in found.items() if distance <= max(best, LOOSE))
        return word._replace(means=likely, distance=best)

    def rewritten(self, words: list[Word]) -> list[Word]:
        """With each of the packs' `words` put in place of its variants, the longest first."""
        done, at = list[Word](), 0
        while at < len(words):
            length, meant = self._rewrite(words[at : at + self.longest])
            said = words[at : at + length]
            start, end, distance = said[0].start, said[-1].end, max(word.distance for word in said)
            if meant and distance and meant[0].sort == "number" and end - start < _SHORTEST_NUMBER_SLIP:
                meant = None
            placed = [word._replace(start=start, end=end, distance=distance) for word in meant or ()]
            placed = [word._replace(owns=said[-1].owns) for word in placed]
            if distance and length == len(placed) == 1 and placed[0].sort == "word":
                # It may yet be a listed word, as typed.
                placed = [placed[0]._replace(text=said[0].text, stem=said[0].stem)]
            done += said if meant is None else placed
            at += length
        return done

    def _rewrite(self, words: list[Word]) -> tuple[int, list[Word] | None]:
        runs: list[tuple[str, ...]] = [()]
        found: tuple[int, list[Word] | None] = 1, None
        for length, word in enumerate(words, 1):
            stems = sorted(word.means)[:4] or ([word.text] if word.sort == "number" and not word.sign else [])
            runs = [(*run, stem) for run in runs for stem in stems if run or stem in self.first_words][:16]
            meanings = [self.rewrites[run] for run in runs if run in self.rewrites]
            if meanings and length == 1 and len(word.means) > 1:
                found = 1, self._each_meaning(word)
            elif meanings:
                found = length, meanings[0]
            if not runs:
                break
        return found

    def _each_meaning(self, word: Word) -> list[Word]:
        """For a rough word that could be several: it keeps every meaning that is one word."""
        meant = [self.rewrites.get((stem,), [word._replace(means=only(stem))]) for stem in word.means]
        stems = frozenset(stem for words in meant if len(words) == 1 for stem in words[0].means)
        return [word._replace(means=stems)]


def _together(*tables: Mapping[Any, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    keys = dict.fromkeys(key for table in tables for key in table)
    return {key: tuple(each for table in tables for each in table.get(key, ())) for key in keys}
