"""A campaign's own words, which stand for others before a line is read."""

from collections.abc import Mapping
from functools import lru_cache

from mc_console.talk.lexicon.names import NameFinder
from mc_console.talk.lexicon.vocabulary import Vocabulary
from mc_console.talk.lexicon.words import Word, cut

_cut = lru_cache(maxsize=1024)(cut)


class Aliases:
    def __init__(self, vocabulary: Vocabulary, aliases: Mapping[str, str]) -> None:
        self._stem = vocabulary.stem
        self._meanings = {self._stems(_cut(word)): _cut(meaning) for word, meaning in aliases.items()}
        self._longest = max(map(len, self._meanings), default=0)

    def _stems(self, words: list[Word]) -> tuple[str, ...]:
        return tuple(word.text if word.sort == "quoted" else self._stem(word.text) for word in words)

    def applied(self, words: list[Word], names: NameFinder) -> list[Word]:
        """The longest alias wins, and someone's name wins over any."""
        done, at = list[Word](), 0
        while at < len(words):
            runs = (words[at : at + length] for length in range(self._longest, 0, -1))
            said = next((run for run in runs if self._stems(run) in self._meanings), None)
            if said is None or said[0].sort == "quoted" or names.whole(words, at):
                done, at = [*done, words[at]], at + 1
                continue
            meaning = self._meanings[self._stems(said)]
            done += [word._replace(start=said[0].start, end=said[-1].end) for word in meaning]
            at += len(said)
        return done
