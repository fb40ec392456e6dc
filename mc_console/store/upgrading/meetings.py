"""Works out who had been met, which format 1 did not record: anyone named in public with a PC.

Each meeting is added to what its entry changed, so that undo, redo and `amend` treat it as they do a new one.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from mc_console.store.changes import FieldChange
from mc_console.store.schema import STANDING
from mc_rules.campaign import mentions
from mc_rules.core.entities import Character, Threat, entry_of
from mc_rules.core.events import Event

_UNMET = {"met": False, "first_seen": None, "last_seen": None}


class Meetings:
    """Follows a format 1 log, oldest first, without the entries that redo no longer reaches."""

    def __init__(self, records: Iterable[tuple[str, Mapping[str, Any]]]) -> None:
        """`records` are the entities as they stand, each with its `stored_as`."""
        self._kinds: dict[int, str] = {}
        self._names: dict[str, int] = {}
        self._so_far: dict[int, dict[str, Any]] = {}
        self.standing: dict[int, dict[str, Any]] = {}
        """The fields to give each threat that has been met."""
        for stored_as, data in records:
            self._add(stored_as, data)

    def _add(self, stored_as: str, data: Mapping[str, Any]) -> None:
        if stored_as in (Character.stored_as, Threat.stored_as) and isinstance(data.get("id"), int):
            self._kinds[data["id"]] = stored_as
            if not data.get("removed"):
                self._names[str(data.get("name"))] = data["id"]

    def follow(
        self, number: int, session: int, status: str, events: Sequence[Event], made: Sequence[FieldChange]
    ) -> list[FieldChange]:
        """Returns what an entry changed, with any meetings. `made` is what it is recorded to have changed."""
        for each in made:
            if not each.field and isinstance(each.after, dict) and each.id not in self._kinds:
                self._add(each.stored_as, each.after)
        named = self._named_in_public(events)
        changes = list(made)
        if Character.stored_as in map(self._kinds.get, named):
            for id_ in dict.fromkeys(named):
                if self._kinds.get(id_) == Threat.stored_as and entry_of(id_) <= number:
                    seen = self._see(id_, {"session": session, "entry": number}, status == STANDING)
                    changes = _with(changes, seen)
        return changes

    def _named_in_public(self, events: Sequence[Event]) -> list[int]:
        public = [event for event in events if not event.private]
        named = [id_ for event in public for id_ in event.who]
        # Format 1 did not tag a note with names of several words.
        notes = (event.text for event in public if event.kind == "note")
        return named + [each.id for text in notes for each in mentions.find(self._names, text)]

    def _see(self, id_: int, now: dict[str, int], stands: bool) -> list[FieldChange]:
        """Returns what seeing a threat changes, which is nothing if it was already seen this session."""
        was = self._so_far.get(id_, _UNMET)
        if was["last_seen"] and was["last_seen"].get("session", 0) == now["session"]:
            return []
        now = {key: value for key, value in now.items() if value}
        self._so_far[id_] = fields = {"met": True, "first_seen": was["first_seen"] or now, "last_seen": now}
        if stands:
            self.standing[id_] = fields
        changed = (field for field in fields if fields[field] != was[field])
        return [FieldChange(id_, Threat.stored_as, field, was[field], fields[field]) for field in changed]


def _with(changes: list[FieldChange], seen: list[FieldChange]) -> list[FieldChange]:
    """Adds a meeting to an entry's changes. A threat that the same entry makes gets it from the start."""
    for place, each in enumerate(changes):
        if seen and each.id == seen[0].id and not each.field and isinstance(each.after, dict):
            made = each._replace(after=each.after | {change.field: change.after for change in seen})
            return [*changes[:place], made, *changes[place + 1 :]]
    return [*changes, *seen]
