"""Cleaning, matching and joining words, the same way everywhere."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from mc_rules.core.refusals import Ambiguous, Refusal, Unknown

T = TypeVar("T")

_ESCAPES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
_SPACES = re.compile(r"[\t\n\r\v\f\x85\xa0\u2000-\u200a\u2028\u2029\u202f\u3000]")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_LOOKALIKES = str.maketrans("’‘−–“”", "''--\"\"")
_MOST_LISTED = 8


def clean(text: str) -> str:
    """One line of text that cannot steer a terminal, with accents composed one way."""
    if text.isascii() and text.isprintable():  # Nearly all text, and opening a campaign cleans all of it.
        return text
    text = _UNPRINTABLE.sub("", _SPACES.sub(" ", _ESCAPES.sub("", text)))
    return unicodedata.normalize("NFC", text)


@lru_cache(maxsize=16384)
def fold(text: str) -> str:
    """What two spellings of the same name have in common."""
    return " ".join(unicodedata.normalize("NFC", text.casefold()).translate(_LOOKALIKES).split())


@lru_cache(maxsize=16384)
def _bare(text: str) -> str:
    """Without spaces, punctuation or accents, so that `ice-cold` finds "Ice cold" and `eowyn` Éowyn."""
    letters = unicodedata.normalize("NFD", fold(text).replace("&", "and"))
    return unicodedata.normalize("NFC", re.sub(r"[\s\-_,:'.\u0300-\u036f]", "", letters)) or fold(text)


def slug(text: str) -> str:
    return re.sub(r"[\W_]+", "-", fold(text).replace("'", "")).strip("-")


def exactly(word: str, known: Iterable[str]) -> list[str]:
    names = list(known)
    folded, bare = fold(word), _bare(word)
    return [n for n in names if fold(n) == folded] or [n for n in names if _bare(n) == bare]


def starting(word: str, known: Iterable[str]) -> list[str]:
    """Failing all else, a leading "the" may be left off."""
    names, bare = list(known), _bare(word)
    after_the = (
        name for name in names if _bare(name).startswith(f"the{bare}") and slug(name).startswith("the-")
    )
    return [name for name in names if _bare(name).startswith(bare)] or list(after_the)


def nearest(word: str, known: Iterable[str], cutoff: int = 50) -> list[str]:
    from rapidfuzz import fuzz, process  # Only a mistake needs it, so launch does not pay for it.

    found = process.extract(
        word, list(known), scorer=fuzz.ratio, processor=_bare, limit=3, score_cutoff=cutoff
    )
    return [name for name, score, _ in found if score >= found[0][1] - 10]


def unknown(word: str, known: Iterable[str], what: str) -> Unknown:
    names = list(known)
    message = f"“{word}” is not {what}."
    if near := nearest(word, names):
        return Unknown(f"{message} Nearest: {', '.join(near)}.")
    return Unknown(f"{message} Try {_some(names)}." if names else message)


def ambiguous(word: str, candidates: list[str]) -> Ambiguous:
    return Ambiguous(f"“{word}” could be {_some(candidates)}.")


def match(word: str, known: Mapping[str, T], what: str) -> T:
    """An exact match, or else the only thing that starts with `word`."""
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


def _some(names: list[str]) -> str:
    rest = len(names) - _MOST_LISTED
    return listed([*names[:_MOST_LISTED], f"{rest} more"] if rest > 1 else names, "or")


def listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
