"""Taking players' notes out of the log. Format 2 made each one an entry, which the MC's undo could reach.

The entries stay, as a record of what was written, but they no longer change anything.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from mc_console.store.diaries import DiaryNote
from mc_rules.core.story import DiaryEntry

Changes = Sequence[Sequence[Any]]


def notes(standing: Iterable[Mapping[str, Any]], undone: Iterable[Changes]) -> list[DiaryNote]:
    """Returns the notes that stand, with the words that only redo could have brought back.

    `undone` holds the changes of each entry that a player sent and that waits for redo, oldest first.
    """
    found = {data["id"]: dict(data) for data in standing}
    for changes in undone:
        for id_, stored_as, field, _, after in changes:
            if stored_as != DiaryEntry.stored_as or not after:
                continue
            if not field:
                found[id_] = dict(after)
            elif id_ in found:
                found[id_][field] = after
    return [DiaryNote.model_validate(data) for data in found.values()]


def without_notes(entry: Mapping[str, Any]) -> dict[str, Any]:
    """Returns an entry, and any versions that it replaced, with no changes to notes."""
    cleared = dict(entry)
    if entry.get("changes"):
        cleared["changes"] = [change for change in entry["changes"] if change[1] != DiaryEntry.stored_as]
    if entry.get("replaced"):
        cleared["replaced"] = [without_notes(version) for version in entry["replaced"]]
    return cleared
