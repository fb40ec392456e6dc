"""A campaign and its log as one viewer may know them. Whatever players see is drawn from this alone.

The rules of what is hidden are in `mc_rules.campaign.secrecy`. This file applies them to the log.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Protocol

from mc_console.store.changes import FieldChange
from mc_console.store.log import Log, LogEntry
from mc_console.store.search import Wanted
from mc_rules.campaign import secrecy
from mc_rules.campaign.secrecy import Sight, Viewer
from mc_rules.core.business import Business, Clash
from mc_rules.core.entities import Clock
from mc_rules.core.state import World
from mc_rules.story import scenes

_FURTHEST = 500
"""How many entries are read at most, in looking for the latest that a viewer sees."""


class Projectable(Protocol):
    @property
    def world(self) -> World: ...

    @property
    def log(self) -> Log: ...


class SeenLog:
    """The standing entries in which a viewer sees something. They are read only when asked for."""

    def __init__(self, source: Projectable, viewer: Viewer) -> None:
        self._log, self._world, self._viewer = source.log, source.world, viewer
        self._sight = Sight(source.world, viewer)

    def _seen_entry(self, entry: LogEntry) -> LogEntry | None:
        if entry.undone or self._viewer.is_mc:
            return None if entry.undone else entry
        seen = (self._sight.event(event, entry.number) for event in entry.events)
        events = tuple(event for event in seen if event)
        # The typed line can hold anything, so a player's copy of the entry has none.
        return LogEntry(entry.number, entry.session, "", events) if events else None

    def among(self, numbers: Iterable[int]) -> Iterator[LogEntry]:
        return filter(None, map(self._seen_entry, self._log.entries(numbers)))

    def shows(self, number: int) -> bool:
        return any(self.among([number]))

    def with_changes(
        self, session: int, without: Container[str] = ()
    ) -> Iterator[tuple[LogEntry, list[FieldChange]]]:
        """A session's entries, oldest first, each with what it changed, apart from the kinds in `without`."""
        for entry, changes in self._log.whole_session(session, without):
            if seen := self._seen_entry(entry):
                yield seen, self._seen_changes(changes)

    def latest(self, look_back: int) -> Iterator[LogEntry]:
        """Yields the last `look_back` entries that the viewer sees, newest first.

        Private entries are not counted, or the MC's prep would push play off the players' screens.
        """
        return islice(self.among(range(len(self._log), max(len(self._log) - _FURTHEST, 0), -1)), look_back)

    def last_cut(self) -> int:
        """Returns the entry in which the table last turned to a scene, or 0. It always does so openly."""
        return next(iter(self._log.newest(Wanted(kind=scenes.SCENE), 1)), 0)

    def changes(self, number: int) -> list[FieldChange]:
        """What an entry changed. An entry that the viewer cannot see changed nothing."""
        return self._seen_changes(self._log.changes(number)) if self.shows(number) else []

    def _seen_changes(self, changes: list[FieldChange]) -> list[FieldChange]:
        return changes if self._viewer.is_mc else list(filter(None, map(self._seen_change, changes)))

    def _seen_change(self, change: FieldChange) -> FieldChange | None:
        kind = self._world.game.stored.get(change.stored_as)
        if kind is None:
            return None
        if change.field:
            if not secrecy.shows_change(kind, change.field):
                return None
            before, after = (self._sight.value(change.field, each) for each in (change.before, change.after))
            return change._replace(before=before, after=after) if before != after else None
        # Of anything else, a viewer learns at most that a piece of business came or went, and whether it was
        # open.
        if not issubclass(kind, Business | Clash):
            return None
        before, after = (each and {"open": each.get("open", False)} for each in (change.before, change.after))
        return change._replace(before=before, after=after)


@dataclass(frozen=True)
class Projection:
    """It has no grammar, so a renderer cannot reach previews, completions or refusals."""

    viewer: Viewer
    world: World
    log: SeenLog
    clocks: Sequence[Clock] = ()
    """The clocks that are shown to the players."""


def project(source: Projectable, viewer: Viewer) -> Projection:
    """What `viewer` may know just now. Project again after the campaign changes."""
    sight = Sight(source.world, viewer)
    return Projection(viewer, sight.world(), SeenLog(source, viewer), sight.clocks())
