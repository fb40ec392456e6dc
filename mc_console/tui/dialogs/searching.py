"""Finding menu items by a few typed letters."""

import re
from collections.abc import Sequence

from mc_console.view.common.rows import MenuItem
from mc_rules.core.words import fold, nearest

_WORD = re.compile(r"[\w'-]+")


def search(items: Sequence[MenuItem], query: str) -> Sequence[MenuItem]:
    """Returns the items that match, best first. If none does, returns those that the query may misspell."""
    if not (wanted := fold(query)):
        return items
    ranked = [(rank, at) for at, item in enumerate(items) if (rank := _rank(item, wanted)) is not None]
    if ranked:
        return [items[at] for _, at in sorted(ranked)]
    near = nearest(wanted, {word for item in items for word in (item.label, *item.label.split())}, cutoff=70)
    return [item for item in items if any(word in item.label for word in near)]


def _rank(item: MenuItem, wanted: str) -> int | None:
    """Says how well an item matches, from 0 for the best, or None if it does not."""
    label = fold(item.label)
    words = wanted.split()
    if wanted in (label, item.also.partition(" ")[0]):
        return 0
    if label.startswith(f"{wanted} "):
        return 1
    named = f" {' '.join(_WORD.findall(f'{label} {fold(item.also)}'))} "
    if all(f" {word} " in named for word in words):
        return 2
    if label.startswith(wanted):
        return 3
    if all(f" {word}" in named for word in words):
        return 4
    both = f" {label} {fold(item.note)}"
    if all(f" {word}" in both for word in words):
        return 5
    if all(word in both for word in words):
        return 6
    if item.inside and all(f" {word}" in f"{both} {fold(item.inside)}" for word in words):
        return 7 if wanted in fold(item.inside) else 8
    # Last of all come the labels that have the query's letters in order, with any others between them.
    letters = iter(label)
    return 9 if all(letter in letters for letter in "".join(words)) else None
