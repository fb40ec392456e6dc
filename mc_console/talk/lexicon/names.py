"""Finding people by a name, the start of one or a slip of one, without going through everyone."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, takewhile

from mc_console.talk.lexicon import slips
from mc_console.talk.lexicon.words import EXACT, FAR, NEAR, Word, cut

_LONGEST = 6
_MOST = 6
"""A word that could be more people than this names nobody."""
_indexes: list["NameFinder"] = []


@lru_cache(maxsize=8192)
def _parts(name: str) -> tuple[tuple[str, ...], int]:
    """A name's words, and how many of them name its owner, as in "Brunt's war-band"."""
    words = [part for word in cut(name) for part in (cut(word.text) if word.sort == "quoted" else [word])]
    words = [word for word in words if word.sort != "mark"]
    owner = next((at + 1 for at, word in enumerate(words[:-1]) if word.owns), 0)
    return tuple(word.text for word in words), owner


class NameFinder:
    def __init__(self, names: dict[str, int]) -> None:
        self.ids = names
        self._whole: dict[str, list[str]] = {}
        self._by_word: dict[str, list[str]] = {}
        self._owned: dict[str, list[str]] = {}
        for name in names:
            words, owner = _parts(name)
            self._whole.setdefault("".join(words), []).append(name)
            if owner > 1 and words[0] == "the":  # Its owner's words are not looked up one by one.
                self._whole.setdefault("".join(words[1:]), []).append(name)
            if owner:
                self._owned.setdefault("".join(words[:owner]), []).append(name)
            for word in dict.fromkeys(words[owner:]):
                if not word.isdecimal():
                    self._by_word.setdefault(word, []).append(name)
        self._sorted = sorted(self._by_word)

    def whole(self, words: Sequence[Word], at: int) -> list[tuple[int, str]]:
        """Each whole name that starts at this word, with its length in words. The longest is first."""
        if words[at].sort == "quoted":
            text = "".join(_parts(words[at].text)[0])
            return [(1, name) for name in self._whole.get(text) or self._few(self._by_word.get(text, []))]
        found, text = [], ""
        for length, word in enumerate(words[at : at + _LONGEST], 1):
            if word.sort == "word" or (word.sort == "number" and not word.sign):
                text += word.text
                found += [(length, name) for name in self._whole.get(text, ())]
            elif word.text != "." or length == 1:
                break
        return found[::-1]

    def partly(self, words: Sequence[Word], at: int) -> tuple[int, list[str], int]:
        """Whose name some words are part of: how many words, the names, and how near a likeness it is."""
        names, distance = self._with_word(words[at].text)
        length = 1
        for word in words[at + 1 : at + _LONGEST]:
            used = {each.text for each in words[at : at + length]}
            narrowed = [name for name in names if _continues(name, word, used)]
            if not narrowed or words[at + length - 1].owns:
                break
            names, length = narrowed, length + 1
        return length, self._few(names), distance

    def starts(self, word: Word) -> bool:
        following = self._sorted[(at := bisect_left(self._sorted, word.text)) : at + 1]
        return len(word.text) > 1 and any(each.startswith(word.text) for each in following)

    def is_word(self, text: str) -> bool:
        return text in self._by_word

    def with_word(self, text: str) -> list[str]:
        return self._by_word.get(text, [])[: _MOST * 50]

    def owned_by(self, owner: str) -> list[tuple[str, tuple[str, ...]]]:
        """The names such as "Brunt's war-band", each with its words after the owner's."""
        found = self._owned.get("".join(_parts(owner)[0]), [])
        return [(name, _parts(name)[0][_parts(name)[1] :]) for name in found]

    def _with_word(self, text: str) -> tuple[list[str], int]:
        if text in self._by_word:
            return self._by_word[text][: _MOST * 50], EXACT
        following = islice(self._sorted, bisect_left(self._sorted, text), None)
        starts = list(islice(takewhile(lambda word: word.startswith(text), following), _MOST + 1))
        near = starts or slips.nearest(text, self._sorted)
        # People's names are rare words, so any one edit is a slip unless the name is very short.
        far = not starts and any(
            (len(word) < 4 or word[0] != text[0]) and slips.likeness(text, word)[0] == FAR for word in near
        )
        names = [name for word in near for name in self._by_word[word][: _MOST * 50]]
        return list(dict.fromkeys(names)), FAR if far else NEAR

    @staticmethod
    def _few(names: list[str]) -> list[str]:
        return names if len(names) <= _MOST else []


def _continues(name: str, word: Word, used: set[str]) -> bool:
    words, owner = _parts(name)
    later = [each for each in words[owner + 1 :] if each not in used]
    if word.sort != "word" or word.means:
        return word.sort in ("word", "number") and not word.sign and word.text in later
    text = word.text
    return any(each.startswith(text) for each in later) or bool(later and slips.nearest(text, later))


def indexed(names: dict[str, int]) -> NameFinder:
    """The state makes a new `names` only when one changes. The table's and a draft's are both kept."""
    index = next((each for each in _indexes if each.ids is names), None) or NameFinder(names)
    _indexes[:] = [index, *(each for each in _indexes if each is not index)][:3]
    return index
