"""A campaign and its log as one viewer may know them. Whatever players see is drawn from this alone.

The rules of what is hidden are in `mc_rules.campaign.secrecy`. This file applies them to the log.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from mc_console.store.changes import FieldChange, lean
from mc_console.store.log import Log, LogEntry
from mc_rules.campaign import secrecy
from mc_rules.campaign.secrecy import Viewer
from mc_rules.core.entities import Clock, CustomMove, Entity, Prepared
from mc_rules.core.state import World


class Source(Protocol):
    @property
    def world(self) -> World: ...

    @property
    def log(self) -> Log: ...


class SeenLog:
    """The standing entries in which a viewer sees something. They are read only when asked for."""

    def __init__(self, source: Source, viewer: Viewer) -> None:
        self._log, self._world, self._viewer = source.log, source.world, viewer

    def _seen_entry(self, entry: LogEntry) -> LogEntry | None:
        if entry.undone or self._viewer.is_mc:
            return None if entry.undone else entry
        seen = (secrecy.seen_event(self._world, self._viewer, event) for event in entry.events)
        events = tuple(event for event in seen if event)
        if entry.dice is None and secrecy.is_between_npcs(self._world, events):
            return None  # Format 1 did not record who was in the scene.
        # The typed line can hold anything, so a player's copy of the entry has none.
        return LogEntry(entry.number, entry.session, "", events) if events else None

    def _seen(self, numbers: Iterable[int]) -> Iterator[LogEntry]:
        return filter(None, map(self._seen_entry, self._log.entries(numbers)))

    def with_changes(
        self, session: int, without: Container[str] = ()
    ) -> Iterator[tuple[LogEntry, list[FieldChange]]]:
        """A session's entries, oldest first, each with what it changed, apart from the kinds in `without`."""
        for entry, changes in self._log.whole_session(session, without):
            if seen := self._seen_entry(entry):
                yield seen, self._seen_changes(changes)

    def latest(self, look_back: int) -> Iterator[LogEntry]:
        """Newest first, from among the log's last `look_back` entries."""
        return self._seen(range(len(self._log), max(len(self._log) - look_back, 0), -1))

    def changes(self, number: int) -> list[FieldChange]:
        """What an entry changed. An entry that the viewer cannot see changed nothing."""
        return self._seen_changes(self._log.changes(number)) if any(self._seen([number])) else []

    def _seen_changes(self, changes: list[FieldChange]) -> list[FieldChange]:
        return changes if self._viewer.is_mc else list(filter(None, map(self._seen_change, changes)))

    def _seen_change(self, change: FieldChange) -> FieldChange | None:
        kind = self._world.game.stored.get(change.stored_as)
        if kind and change.field and secrecy.is_public(self._world, kind):
            now = self._world.find(change.id, kind)
            is_kept_back = now and not secrecy.seen_entity(self._world, self._viewer, now)
            before, after = (
                secrecy.seen_value(self._world, change.field, each) for each in (change.before, change.after)
            )
            is_seen = before != after and not is_kept_back and secrecy.shows_change(kind, change.field)
            return change._replace(before=before, after=after) if is_seen else None
        # Of any other kind, a viewer learns at most that one came or went. Prep comes and goes unseen.
        if not kind or change.field or issubclass(kind, Prepared | CustomMove):
            return None
        before, after = self._seen_data(kind, change.before), self._seen_data(kind, change.after)
        return change._replace(before=before, after=after) if before or after else None

    def _seen_data(self, kind: type[Entity], data: dict[str, Any] | None) -> dict[str, Any] | None:
        seen = secrecy.seen_entity(self._world, self._viewer, kind.model_validate(data)) if data else None
        return lean(seen) if seen else None


@dataclass(frozen=True)
class Projection:
    """It has no grammar, so a renderer cannot reach previews, completions or refusals."""

    viewer: Viewer
    world: World
    log: SeenLog
    clocks: Sequence[Clock] = ()
    """The clocks that are shown to the players."""


def project(source: Source, viewer: Viewer) -> Projection:
    """What `viewer` may know just now. Project again after the campaign changes."""
    seen = secrecy.seen_world(source.world, viewer)
    return Projection(viewer, seen, SeenLog(source, viewer), secrecy.shown_clocks(source.world))
