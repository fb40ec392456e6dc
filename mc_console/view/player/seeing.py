"""One viewer's projection, kept for as long as the table stays as it is."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from mc_console.line.grammar import Grammar
from mc_console.view.common.context import ReadOnlyTable
from mc_console.view.common.phone_parts import PhoneParts, Player
from mc_console.view.common.projection import Projection, project
from mc_console.view.common.questions import Question
from mc_console.view.player.asking import Asking
from mc_rules.campaign.secrecy import Viewer
from mc_rules.core.entities import Character

T = TypeVar("T")


class Memory:
    """Keeps what was made for a key until what it was made from is no longer the same."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, Any]] = {}

    def kept(self, key: Hashable, sources: object, make: Callable[[], T]) -> T:
        """Entities are never changed in place, so comparing tuples of them mostly stops at identity."""
        if key not in self._kept or self._kept[key][0] != sources:
            self._kept[key] = sources, make()
        found: T = self._kept[key][1]
        return found


_memories: WeakKeyDictionary[Grammar, Memory] = WeakKeyDictionary()


def memory(table: ReadOnlyTable) -> Memory:
    """A table gets a new grammar whenever its packs change, and so a new memory."""
    return _memories.get(table.grammar) or _memories.setdefault(table.grammar, Memory())


def grammar_for_players(table: ReadOnlyTable) -> Grammar:
    """A grammar indexes the moves of the world that it last read, so projections get one of their own."""
    return memory(table).kept("grammar", (), lambda: Grammar(table.grammar.verbs, table.grammar.lines))


class Sight:
    def __init__(self, seen: Projection, grammar: Grammar, parts: PhoneParts) -> None:
        self.seen, self.grammar, self.parts = seen, grammar, parts

    @cached_property
    def asking(self) -> Asking | None:
        """None for a viewer with no character."""
        who = self.seen.world.find(self.seen.viewer.pc, Character)
        return (
            Asking(Player(self.seen.world, who, self.grammar), self.parts)
            if who and not who.removed
            else None
        )

    @cached_property
    def new_character(self) -> Question:
        return self.parts.new_character(self.seen.world, self.grammar)

    def find(self, id_: str) -> Question | None:
        if self.seen.viewer.pc is None:
            return self.new_character if id_ == self.new_character.id else None
        return self.asking.find(id_) if self.asking else None


def sight(table: ReadOnlyTable, viewer: Viewer) -> Sight:
    if viewer.is_mc:
        raise ValueError("A phone is never the MC.")
    return Sight(project(table, viewer), grammar_for_players(table), table.views.for_phones())
