"""Finding menu items by a few typed letters."""

from collections.abc import Sequence

from mc_console.view.rows import Item
from mc_rules.words import fold, nearest


def search(items: Sequence[Item], query: str) -> Sequence[Item]:
    """The best first, and in the menu's own order among equals. Failing all, those that it may misspell."""
    if not (wanted := fold(query)):
        return items
    ranked = [(rank, at) for at, item in enumerate(items) if (rank := _rank(item, wanted)) is not None]
    if ranked:
        return [items[at] for _, at in sorted(ranked)]
    near = nearest(wanted, {word for item in items for word in (item.label, *item.label.split())}, cutoff=70)
    return [item for item in items if any(word in item.label for word in near)]


def _rank(item: Item, wanted: str) -> int | None:
    label, words = fold(item.label), wanted.split()
    if label.startswith(wanted):
        return 0 if label == wanted else 1
    if all(f" {word}" in f" {label}" for word in words):
        return 2
    both = f" {label} {fold(item.note)}"
    if all(f" {word}" in both for word in words):
        return 3
    if all(word in both for word in words):
        return 4
    letters = iter(label)
    return 5 if all(letter in letters for letter in "".join(words)) else None
