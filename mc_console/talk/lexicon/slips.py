"""Telling a slip of the fingers from another word."""

from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA, Levenshtein

from mc_console.talk.lexicon.words import FAR, NEAR

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {key: (row, place + row / 2) for row, keys in enumerate(_ROWS) for place, key in enumerate(keys)}
_SOUND_ALIKE = ("aeiouy", "szc", "ck")
_LONG = 7
"""From this length, few English words are one letter apart."""


def nearest(typed: str, known: Sequence[str]) -> list[str]:
    """The known words that are fewest edits away: one edit, or two in a long word."""
    if not 3 <= len(typed) <= 24:
        return []
    most = 2 if len(typed) >= _LONG else 1
    found = process.extract(typed, known, scorer=OSA.distance, score_cutoff=most, limit=8)
    return [word for word, edits, _ in found if edits == found[0][1]]


def likeness(typed: str, meant: str) -> tuple[int, bool]:
    """NEAR for what fingers do and FAR otherwise, and whether it could hardly be another word."""
    if sorted(typed) == sorted(meant) or _undoubled(typed) == _undoubled(meant):
        return NEAR, True
    edits = Levenshtein.editops(meant, typed)
    if len(meant) >= _LONG:
        return (NEAR if typed[0] == meant[0] or len(edits) == 1 else FAR), len(edits) == 1
    if len(edits) > 1 or len(meant) < 4 or typed[0] != meant[0]:
        return FAR, False
    edit = next(iter(edits))
    how, place, typed_place = edit.tag, edit.src_pos, edit.dest_pos
    if how == "delete":
        return NEAR, True
    wrong = typed[typed_place]
    if how == "insert":
        beside = meant[max(place - 1, 0) : place + 1]
        return (NEAR if any(_neighbours(wrong, key) for key in beside) else FAR), False
    alike = any(wrong in group and meant[place] in group for group in _SOUND_ALIKE)
    return (NEAR if alike or _neighbours(wrong, meant[place]) else FAR), False


def _undoubled(word: str) -> list[str]:
    return [letter for at, letter in enumerate(word) if letter != word[at - 1 : at]]


def _neighbours(one: str, other: str) -> bool:
    if one not in _KEYS or other not in _KEYS:
        return False
    return all(abs(a - b) <= 1 for a, b in zip(_KEYS[one], _KEYS[other], strict=True))
