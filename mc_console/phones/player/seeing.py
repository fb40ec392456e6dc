"""Each viewer's projection, and what was drawn from it, kept for as long as it stays true.

Every phone is drawn again after every line, so only what has changed is worked out afresh.
"""

from collections.abc import Callable, Container, Hashable, Iterator
from functools import cached_property, lru_cache
from typing import Any, TypeVar, cast

from mc_console.line.grammar import Grammar
from mc_console.store.changes import FieldChange
from mc_console.store.log import Log, LogEntry
from mc_console.store.search import Wanted
from mc_console.view.common.context import ReadOnlyTable
from mc_console.view.common.phone_parts import PhoneParts
from mc_console.view.common.projection import Projection, SeenLog
from mc_console.view.common.questions import Question
from mc_rules.campaign import presence, secrecy
from mc_rules.campaign.secrecy import Viewer
from mc_rules.campaign.sessions import last_session
from mc_rules.campaign.watching import Watch
from mc_rules.core.entities import Character
from mc_rules.core.state import Change, World

T = TypeVar("T")

LONGEST_SESSION = 1000
"""Of a session with more entries than this, a phone's recap tells only the last `_RETOLD`."""
_RETOLD = 200


class SeatSight:
    """One viewer's projection, with the grammar and the game's parts that draw from it."""

    def __init__(self, seen: Projection, grammar: Grammar, parts: PhoneParts) -> None:
        self.seen, self.grammar, self.parts = seen, grammar, parts

    @cached_property
    def world(self) -> World:
        """Returns the projection, turned so that the current scene is the one that the viewer's PC is in.

        Whatever reads the current scene, such as its people, its danger or its battle, then reads theirs.
        """
        world = self.seen.world
        who, current = world.find(self.seen.viewer.pc, Character), presence.current_scene(world)
        if who is None or current is None or not who.in_play:
            return world
        own = presence.scene_of(world, who)
        if own is current:
            return world
        changes = [
            Change(current.id, current, current.model_copy(update={"waiting_since": world.state.number}))
        ]
        if own:
            changes.append(Change(own.id, own, own.model_copy(update={"waiting_since": None})))
        state = world.state.drafted(changes)
        state.recent = world.state.recent
        return World(state, world.content, world.game)

    @cached_property
    def new_character(self) -> Question:
        return self.parts.new_character(self.seen.world)


class _BoundedLog(SeenLog):
    """The table waits while a recap is told, so a phone's has a limit."""

    def with_changes(
        self, session: int, without: Container[str] = ()
    ) -> Iterator[tuple[LogEntry, list[FieldChange]]]:
        newest = self._log.newest(Wanted(session), LONGEST_SESSION + 1)
        if len(newest) <= LONGEST_SESSION:
            return super().with_changes(session, without)
        return (
            (entry, [change for change in self.changes(entry.number) if change.stored_as not in without])
            for entry in self.among(reversed(newest[:_RETOLD]))
        )


class Watcher:
    """Follows one table, and keeps what has been drawn from it."""

    def __init__(self, table: ReadOnlyTable) -> None:
        self.world: World = table.world
        self.log: Log = table.log
        self.parts, self.retelling = table.views.for_phones(), table.views.retelling
        self.grammar = Grammar(table.grammar.verbs, table.grammar.lines)
        """A grammar indexes the moves of the world that it last read, so projections have their own."""
        self.turn = 0
        """It goes up whenever the table changes."""
        self.past_changes = 0
        """It goes up whenever an entry is amended, or the story of a session that is over changes."""
        self._watch, self._length, self._latest = Watch(), len(self.log), self.world.state.latest
        self._kept: dict[Hashable, tuple[object, Any]] = {}

    @property
    def names_lost(self) -> int:
        return self._watch.names_lost

    def follow(self) -> None:
        if not self._watch.follow(self.world):
            return
        self.turn += 1
        low, high = sorted((self._latest, self.world.state.latest))
        past = last_session(self.world)
        turned = self.log.entries(range(high, low, -1))
        if any(each.revises or (each.session <= past and self._changes_its_story(each)) for each in turned):
            self.past_changes += 1
        self._length, self._latest = len(self.log), self.world.state.latest

    def _changes_its_story(self, entry: LogEntry) -> bool:
        """An entry does if it was undone or redone, or if it is new and players see something in it."""
        return entry.number <= self._length or not entry.private

    def kept(self, key: Hashable, sources: object, make: Callable[[], T]) -> T:
        """Returns what `make` gave for this key before, or calls it again if `sources` differ from then."""
        if key not in self._kept or self._kept[key][0] != sources:
            self._kept[key] = sources, make()
        found: T = self._kept[key][1]
        return found

    def forget(self, key: Hashable) -> None:
        del self._kept[key]

    def sight(self, viewer: Viewer) -> SeatSight:
        if viewer.is_mc:
            raise ValueError("A phone is never the MC.")

        def projected() -> SeatSight:
            clocks = self.kept("clocks", self.turn, secrecy.Sight(self.world, viewer).clocks)
            world = self._watch.seen_world(self.world, viewer)
            return SeatSight(
                Projection(viewer, world, _BoundedLog(self, viewer), clocks), self.grammar, self.parts
            )

        return self.kept(viewer, self.turn, projected)


@lru_cache(maxsize=1)
def _watcher_of(table: Any, grammar: Grammar) -> Watcher:
    """A table gets a new grammar whenever its packs change, and then this starts afresh."""
    return Watcher(table)


def watcher(table: ReadOnlyTable) -> Watcher:
    """Returns the table's watcher, brought up to date."""
    found = _watcher_of(cast(Hashable, table), table.grammar)
    found.follow()
    return found
