"""Rows that are kept from one drawing to the next, for as long as all that they read stays the same.

A line changes few entities, and never changes one in place. So most rows need not be made again.
"""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast
from weakref import WeakKeyDictionary

from mc_console.line.grammar import Grammar
from mc_console.view.common.context import ReadOnlyTable, View
from mc_console.view.common.rows import Row
from mc_rules.core.entities import Entity
from mc_rules.core.state import E, State, T, World

P = ParamSpec("P")
R = TypeVar("R", bound=Row | tuple[object, ...])

_MOST = 100
"""How many results are kept for each function, which is more than a pane has in sight."""


class _Reads:
    def __init__(self) -> None:
        self.by_id: dict[int, Entity | None] = {}
        self.by_kind: dict[type[Entity], object] = {}
        self.answers: dict[Callable[[World], object], object] = {}
        self.are_all_noted = True

    def hold_in(self, world: World) -> bool:
        state = world.state
        return (
            all(state.entities.get(id_) is was for id_, was in self.by_id.items())
            and all(state.all(kind) is was for kind, was in self.by_kind.items())
            and all(question(world) == was for question, was in self.answers.items())
        )


class _WatchedWorld(World):
    """Notes each entity and list that is asked for. Rows that read the state itself are never kept."""

    def __init__(self, world: World) -> None:
        self._world, self.content, self.game, self.reads = world, world.content, world.game, _Reads()

    @property
    def state(self) -> State:  # type: ignore[override]
        self.reads.are_all_noted = False
        return self._world.state

    def find(self, id_: int | None, kind: type[E]) -> E | None:
        if id_ is None:
            return None
        found = self.reads.by_id[id_] = self._world.state.entities.get(id_)
        return found if isinstance(found, kind) else None

    def standing(self, kind: type[E]) -> list[E]:
        found = self.reads.by_kind[kind] = self._world.state.all(kind)
        return found

    def asked(self, question: Callable[[World], T]) -> T:
        answer = self.reads.answers[question] = question(self._world)
        return answer


class _WatchedTable:
    """Nor are rows kept that read more of the table than its world and its words, such as the log."""

    def __init__(self, table: ReadOnlyTable) -> None:
        self._table, self.grammar, self.views = table, table.grammar, table.views
        self.world = _WatchedWorld(table.world)

    def __getattr__(self, name: str) -> Any:
        self.world.reads.are_all_noted = False
        return getattr(self._table, name)


class _Kept(NamedTuple):
    rows: Any
    reads: _Reads
    arguments: object
    """They are known by their identity, which must not pass to anything else."""


def reused(make: Callable[Concatenate[View, P], R]) -> Callable[Concatenate[View, P], R]:
    """For a function that makes rows, or what they list, from a view and some entities, numbers or words."""
    # A table has a new grammar whenever its packs change.
    by_grammar: WeakKeyDictionary[Grammar, dict[Hashable, _Kept]] = WeakKeyDictionary()

    @wraps(make)
    def reusing(view: View, /, *args: P.args, **named: P.kwargs) -> R:
        table = view.table
        if named or isinstance(table, _WatchedTable):  # The outer function needs to know of its reads.
            return make(view, *args, **named)
        given = (each if isinstance(each, int | str | frozenset) else (id(each),) for each in args)
        key, known = (
            (view.width, view.brief, view.query, bool(view.keys), *given),
            by_grammar.setdefault(table.grammar, {}),
        )
        found = known.pop(key, None)
        if found is None or not found.reads.hold_in(table.world):
            watched = _WatchedTable(table)
            rows = make(replace(view, table=cast(ReadOnlyTable, watched)), *args, **named)
            found = _Kept(rows, watched.world.reads, args)
        if found.reads.are_all_noted:
            known[key] = found
            if len(known) > _MOST:
                del known[next(iter(known))]
        return cast(R, found.rows)

    return reusing
