"""Cleaning, matching and joining words, the same way everywhere."""

import re
import sys
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import TypeVar

from anyascii import anyascii

from mc_rules.core import limits
from mc_rules.core.refusals import Ambiguous, Refusal, Unknown

T = TypeVar("T")

_ESCAPES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
_SPACES = re.compile(r"[\t\n\r\v\f\x85\xa0\u2000-\u200a\u2028\u2029\u202f\u3000]")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_LOOKALIKES = str.maketrans("’‘−–“”", "''--\"\"")
_ACCENTS = re.compile(r"[\u0300-\u036f]")
# Other scripts are left as they are, or a search for "tie" would find 鉄.
_LATIN_LETTER = re.compile(r"[\u00e0-\u00f6\u00f8-\u02af\u1e00-\u1eff]")
_IRREGULAR = {"is": "are", "has": "have", "was": "were"}
_MOST_LISTED = 8
_NEAR_IN_A_FILE = 72


def clean(text: str) -> str:
    """The text as one line, with no control characters or escape sequences, and with accents composed."""
    if not text.isprintable():  # Nearly all text is, and opening a campaign cleans all of it.
        text = _UNPRINTABLE.sub("", _SPACES.sub(" ", _ESCAPES.sub("", text)))
    return unicodedata.normalize("NFC", text)


def clean_lines(text: str) -> str:
    """Like `clean`, but keeps the line breaks."""
    return "\n".join(map(clean, re.split(r"\r\n?|\n", text)))


@lru_cache(maxsize=16384)
def caseless(text: str) -> str:
    """Returns the form in which two names or ids are compared. Zoë and ZOË are the same, and Zoe is not."""
    return " ".join(unicodedata.normalize("NFC", text.casefold()).translate(_LOOKALIKES).split())


def _plain_letter(letter: re.Match[str]) -> str:
    return anyascii(letter[0]).lower()


@lru_cache(maxsize=16384)
def fold(text: str) -> str:
    """Returns the form for searching: `caseless`, with plain letters, so that Zoë is zoe and Søren soren."""
    text = caseless.__wrapped__(text)
    if text.isascii():
        return text
    unaccented = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text)))
    return _LATIN_LETTER.sub(_plain_letter, unaccented) or text


@lru_cache(maxsize=16384)
def _unpunctuated(text: str) -> str:
    """Returns the text without case, spaces or punctuation, so that `ice-cold` finds "Ice cold"."""
    return re.sub(r"[\s\-_,:'.]", "", caseless(text).replace("&", "and")) or caseless(text)


@lru_cache(maxsize=16384)
def _bare(text: str) -> str:
    return fold(_unpunctuated(text))


def slug(text: str) -> str:
    return re.sub(r"[\W_]+", "-", caseless(text).replace("'", "")).strip("-")


class _Spellings:
    """A list of names, indexed so that a keystroke need not go through a thousand of them."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.bare = [_bare(name) for name in names]

    @cached_property
    def _sorted(self) -> list[int]:
        return sorted(range(len(self.names)), key=self.bare.__getitem__)

    @cached_property
    def by_word(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name in self.names:
            for word in dict.fromkeys(fold(name).split()):
                found.setdefault(word, []).append(name)
        return found

    def between(self, first: str, last: str) -> list[str]:
        """The names whose bare spelling sorts from `first` to `last`, in their own order."""
        places = self._sorted
        key = self.bare.__getitem__
        found = places[bisect_left(places, first, key=key) : bisect_right(places, last, key=key)]
        return [self.names[place] for place in sorted(found)]

    def starting(self, bare: str) -> list[str]:
        return self.between(bare, bare + chr(sys.maxunicode))


_indexed = lru_cache(maxsize=32)(_Spellings)


class Names(dict[str, int]):
    """Names with their bearers' ids. It is never changed, so it keeps its index at hand."""

    @cached_property
    def spellings(self) -> _Spellings:
        return _indexed(tuple(self))


def _spellings(known: Iterable[str]) -> _Spellings:
    return known.spellings if isinstance(known, Names) else _indexed(tuple(known))


def exactly(word: str, known: Iterable[str]) -> list[str]:
    """The names that `word` spells in full. A closer spelling wins, so Soren and Søren can both be named."""
    if not (names := _spellings(known).between(_bare(word), _bare(word))):
        return []
    for form in (caseless, _unpunctuated, _bare):
        wanted = form(word)
        if found := [name for name in names if form(name) == wanted]:
            return found
    return []


def but_for_the(word: str, known: Iterable[str]) -> list[str]:
    """The names that `word` would spell in full if a leading "the" were put on or taken off."""
    first, _, rest = word.strip().partition(" ")
    if first.lower() == "the":
        return exactly(rest, known) if rest else []
    return [name for name in exactly(f"the {word}", known) if slug(name).startswith("the-")]


def starting(word: str, known: Iterable[str]) -> list[str]:
    """The names that begin with `word`. If there are none, a leading "the" may have been left off."""
    names = _spellings(known)
    found = names.starting(_bare(word))
    if not found:
        return [name for name in names.starting(f"the{_bare(word)}") if slug(name).startswith("the-")]
    if word.isascii():
        return found
    # Whoever types an accent means it: `sø` is Søren, and not Sorrel as well.
    accented = [name for name in found if _unpunctuated(name).startswith(_unpunctuated(word))]
    return accented or found


def with_word(word: str, known: Iterable[str]) -> list[str]:
    """The names that have `word` as one of their words."""
    return list(_spellings(known).by_word.get(fold(word), ()))


def nearest(word: str, known: Iterable[str], cutoff: int = 50) -> list[str]:
    if len(_bare(word)) < 2:  # One letter is near everything or nothing.
        return []
    from rapidfuzz import fuzz, process  # It would slow the launch.

    names = _spellings(known)
    found = process.extract(_bare(word), names.bare, scorer=fuzz.ratio, limit=3, score_cutoff=cutoff)
    return [names.names[place] for _, score, place in found if score >= found[0][1] - 10]


def unknown(word: str, known: Iterable[str], what: str) -> Unknown:
    names = list(known)
    otherwise = f"Try {_some(names)}." if names else ""
    return Unknown(f"“{word}” is not {what}.", word, nearest(word, names), otherwise)


def misspelt(word: str, known: Iterable[str], what: str) -> Unknown:
    """Returns `unknown` for a word in a file, where only a close match is worth suggesting."""
    names = list(dict.fromkeys(known))
    otherwise = f"Try {_some(names)}." if names else ""
    return Unknown(f"“{word}” is not {what}.", word, nearest(word, names, _NEAR_IN_A_FILE), otherwise)


def ambiguous(word: str, candidates: list[str]) -> Ambiguous:
    return Ambiguous(f"“{word}” could be {_some(candidates)}.", word, candidates)


def match(word: str, known: Mapping[str, T], what: str) -> T:
    """Returns what `word` names in full, or else the only thing that it begins.

    Raises `Refusal` if neither.
    """
    if not word.strip():
        raise Refusal(f"Nothing was given for {what}.")
    found = exactly(word, known) or starting(word, known)
    if not found:
        raise unknown(word, known, what)
    # An id and a name often mean the same thing, which is then listed once.
    meanings = [name for at, name in enumerate(found) if all(known[name] != known[n] for n in found[:at])]
    if len(meanings) > 1:
        raise ambiguous(word, meanings)
    return known[found[0]]


@lru_cache(maxsize=16384)
def _letters(name: str) -> str:
    return re.sub(r"\W", "", fold(name))


def _some(names: list[str]) -> str:
    """Lists the first few names, and counts the rest. An id and its name are listed once."""
    by_letters = {_letters(name): name for name in names}
    shown = list(by_letters.values())
    rest = len(shown) - _MOST_LISTED
    if rest > 1:
        shown = [*shown[:_MOST_LISTED], f"{rest} more"]
    return listed(shown, "or")


def listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def opens_with(text: str, words: str) -> bool:
    return bool(re.match(rf"{re.escape(caseless(words))}(?!\w)", caseless(text)))


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def capital(text: str) -> str:
    """Raises the text's first letter. `str.capitalize` would also lower the names in it."""
    return text[:1].upper() + text[1:]


def with_article(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def as_plural(words: str) -> str:
    """Makes the verb that opens some words plural: "is hurt" becomes "are hurt", and "flies" "fly"."""
    verb = re.split(r"\W", words, maxsplit=1)[0]
    rest = words.removeprefix(verb)
    if verb in _IRREGULAR:
        return _IRREGULAR[verb] + rest
    if verb.endswith("ies") and len(verb) > len("dies"):
        return f"{verb[:-3]}y{rest}"
    if verb.endswith(("sses", "shes", "ches", "xes", "oes")):
        return verb[:-2] + rest
    return verb.removesuffix("s") + rest


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def count(number: int, one: str, many: str = "") -> str:
    """Returns a number with its noun, such as "2 lines". Give `many` if the plural does not just add an s."""
    plural = many or f"{one}s"
    return f"{number} {one if number == 1 else plural}"


def first_free(name: str, taken: Container[str]) -> str:
    """Returns a name if it is free, or else "Nyx 2", "Nyx 3" or the like. `taken` holds caseless names."""
    free, number = name, 1
    while caseless(free) in taken:
        number += 1
        free = f"{name[: limits.NAME - 5]} {number}"
    return free
