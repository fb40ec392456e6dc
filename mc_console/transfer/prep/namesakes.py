"""Telling which of two things with one name is which, when their file is imported again."""

from collections.abc import Callable, Sequence
from itertools import count, takewhile

from mc_console.transfer.prep.found import FoundThing, checksum
from mc_rules.core.story import Imported
from mc_rules.core.words import caseless

FINGERPRINT = "facts"
"""The key under which an import's record keeps a thing's fingerprint."""
_MOST_COMPARED = 50


def fingerprint(thing: FoundThing) -> str:
    """Returns a short checksum for each of a thing's facts, by which it can be known again after an edit."""
    return " ".join(checksum(fact.text)[:4] for fact in thing.facts[:100])


def _likeness(thing: FoundThing, record: Imported | None) -> int:
    if record is None:
        return 0
    shared = set(fingerprint(thing).split()) & set(record.values.get(FINGERPRINT, "").split())
    return len(shared)


def _names(first: str, known: Callable[[str], object], least: int) -> list[str]:
    """Lists Nyx, Nyx 2 and so on: at least `least` of them, and as many more as were imported before."""
    numbered = ((number, f"{first} {number}") for number in count(2))
    return [
        first,
        *(name for _, name in takewhile(lambda each: each[0] <= least or known(each[1]), numbered)),
    ]


def renumbered(things: Sequence[FoundThing], records: dict[str, Imported]) -> list[FoundThing]:
    """Gives each thing the number that it had before, even if its file's rows have since moved or gone.

    `records` holds what earlier imports remember, by the name without case.
    """
    groups: dict[str, list[FoundThing]] = {}
    for thing in things:
        if thing.kind not in ("note", "move"):
            groups.setdefault(caseless(thing.namesake or thing.name), []).append(thing)
    renamed = {}
    for key, group in groups.items():
        had_namesakes = key in records and (len(group) > 1 or f"{key} 2" in records)
        if not had_namesakes or f"{key} 2" in groups or len(group) > _MOST_COMPARED:
            continue
        first = group[0].namesake or group[0].name
        names = _names(first, lambda name: caseless(name) in records, len(group))
        pairs = [(thing, name) for thing in group for name in names]
        pairs.sort(key=lambda pair: -_likeness(pair[0], records.get(caseless(pair[1]))))
        for thing, name in pairs:
            if id(thing) not in renamed and name in names:
                names.remove(name)
                renamed[id(thing)] = thing.model_copy(
                    update={"name": name, "namesake": "" if name == first else first}
                )
    return [renamed.get(id(thing), thing) for thing in things]
