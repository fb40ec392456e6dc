"""A campaign as it stands, and the read-only view that rules and panes share."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from mc_rules.core.entities import (
    CAMPAIGN_ID,
    IDS_PER_ENTRY,
    Campaign,
    Character,
    CustomMove,
    Entity,
    Named,
    Someone,
)
from mc_rules.core.events import Event
from mc_rules.core.pack_format import Content, Move
from mc_rules.core.words import Names

if TYPE_CHECKING:
    from mc_rules.core.game import Game

E = TypeVar("E", bound=Entity)
T = TypeVar("T")
C = TypeVar("C", bound=Character)

RECENT = 5
NOT_LOADED = "not-loaded"
"""The tag of the blank that stands in for a move whose pack has gone."""
GRANTED = "granted"
"""Stands in for the move behind hold that the MC simply gave."""


class Change(NamedTuple):
    id: int
    before: Entity | None
    after: Entity | None


class State:
    """Entities by id. They are shared and never changed in place: a step replaces them."""

    def __init__(self, entities: Iterable[Entity], number: int = 1, recent: Iterable[int] = ()) -> None:
        self.number = number
        """The number that the next log entry will have."""
        self.recent = tuple(recent)
        """The numbers of the last few entries of play: not those undone or struck, nor amendments."""
        self.latest = max(self.recent, default=0)
        """The number of the last entry that stands, of any kind."""
        self.made = 0
        """How many ids the next entry has used, in the draft of a line of several statements."""
        self.precedent: Sequence[Event] = ()
        """The events that an entry had, while `amend` plays it again.

        Players are shown no more than these.
        """
        self.entities: dict[int, Entity] = {}
        self._kinds: dict[type[Entity], dict[int, Entity]] = {}
        self._lists: dict[type[Entity], list[Entity]] = {}
        self._names: Names | None = None
        self._people: Names | None = None
        self.apply(Change(entity.id, None, entity) for entity in entities)

    def apply(self, changes: Iterable[Change]) -> None:
        for id_, before, after in changes:
            held = self.entities.get(id_)
            if after is not None:
                self.entities[id_] = after
                self._kinds.setdefault(type(after), {})[id_] = after
            elif before is not None:
                del self.entities[id_]
                del self._kinds[type(before)][id_]
            # A cached list is mended if the entity only changed, and otherwise is made again when wanted.
            keeps_its_place = type(after) is type(held) and _removed(after) == _removed(held)
            for kind in [kind for kind in self._lists if isinstance(after or before, kind)]:
                listed = self._lists.pop(kind)
                if after and keeps_its_place:
                    self._lists[kind] = [after if each is held else each for each in listed]
            if _listed_as(before) != _listed_as(after):
                self._names = None
                self._people = None

    def drafted(self, changes: Sequence[Change]) -> State:
        """Returns a copy with the start of the next entry applied, to play the rest of that entry on."""
        draft = copy(self)
        draft.entities = dict(self.entities)
        draft._lists = dict(self._lists)
        draft._kinds = {kind: dict(group) for kind, group in self._kinds.items()}
        draft.recent = (*self.recent, self.number)[-RECENT:]
        made = (id_ for id_, before, _ in changes if before is None)
        draft.made = max((id_ % IDS_PER_ENTRY + 1 for id_ in made), default=0)
        draft.apply(changes)
        return draft

    def all(self, kind: type[E]) -> list[E]:
        """Returns the entities of a kind, oldest first. The list is shared, so do not change it."""
        if kind not in self._lists:
            groups = [group for stored, group in self._kinds.items() if issubclass(stored, kind)]
            found = [e for group in groups for e in group.values() if not _removed(e)]
            found.sort(key=lambda entity: entity.id)
            # An import's later ids are higher than those of any later entry.
            is_mixed = bool(found) and found[-1].number != found[-1].id // IDS_PER_ENTRY
            self._lists[kind] = sorted(found, key=lambda entity: entity.number) if is_mixed else found
        return self._lists[kind]  # type: ignore[return-value]

    @property
    def names(self) -> dict[str, int]:
        """Every name in use, other names included, with its bearer's id."""
        if self._names is None:
            self._names = Names((name, each.id) for each in self.all(Named) for name in each.every_name)
        return self._names

    @property
    def people(self) -> dict[str, int]:
        """The part of `names` that belongs to PCs and threats."""
        if self._people is None:
            self._people = Names((name, each.id) for each in self.all(Someone) for name in each.every_name)
        return self._people


def _removed(entity: Entity | None) -> bool:
    return isinstance(entity, Named) and entity.removed


def _listed_as(entity: Entity | None) -> tuple[str, ...] | None:
    return entity.every_name if isinstance(entity, Named) and not entity.removed else None


@cache
def _stat_roll(key: str, stat: str) -> Move:
    """Returns the move that rolls a bare stat. It is cached, because reading a line asks for every one."""
    return Move(id=key, name=f"Roll+{stat}", group="basic", stat=key, says=f"rolls {stat}")


class World:
    """The state together with the game and content that give it meaning."""

    def __init__(self, state: State, content: Content, game: Game) -> None:
        self.state = state
        self.content = content
        self.game = game

    @staticmethod
    def new(game: Game, content: Content, name: str) -> World:
        """An empty campaign that lives in memory alone."""
        return World(State([Campaign(name=name, game=game.id)]), content, game)

    def advance(self, changes: Iterable[Change]) -> None:
        """Applies the changes from one step, which then counts as the latest log entry."""
        state = self.state
        state.apply(changes)
        state.recent = (*state.recent, state.number)[-RECENT:]
        state.latest = state.number
        state.number += 1

    def find(self, id_: int | None, kind: type[E]) -> E | None:
        entity = None if id_ is None else self.state.entities.get(id_)
        return entity if isinstance(entity, kind) else None

    def get(self, id_: int, kind: type[E]) -> E:
        entity = self.find(id_, kind)
        if entity is None:
            raise LookupError(f"no {kind.__name__} has the id {id_}")
        return entity

    def standing(self, kind: type[E]) -> list[E]:
        """Returns the entities of a kind as the state has them, whatever a step has done to them since."""
        return self.state.all(kind)

    def all(self, kind: type[E]) -> list[E]:
        return self.standing(kind)

    def peek(self, kind: type[E]) -> list[E]:
        """Returns what `all` does, for a caller that changes none, so that a step need not copy them."""
        return self.standing(kind)

    def in_play(self, kind: type[C]) -> list[C]:
        return [who for who in self.all(kind) if who.in_play]

    def here(self, kind: type[C]) -> list[C]:
        """The PCs in play whose players have come tonight."""
        return [who for who in self.all(kind) if who.here]

    def one(self, kind: type[E]) -> E | None:
        return next(iter(self.all(kind)), None)

    @property
    def campaign(self) -> Campaign:
        return self.get(CAMPAIGN_ID, Campaign)

    def name(self, id_: int | None) -> str:
        named = self.find(id_, Named)
        return named.name if named else f"the {self.game.mc}"

    def house(self, rule: str) -> int:
        return self.campaign.house.get(rule, self.game.house_rules[rule].default)

    def move(self, key: str) -> Move:
        """Returns a move by its key.

        A move whose pack has gone comes back as a blank, so this never fails.
        """
        if key in self.content.moves:
            return self.content.moves[key]
        if key == GRANTED:
            return Move(id=key, name="Granted")
        if key in self.game.stats:
            return _stat_roll(key, self.game.stat_name(key))
        for custom in self.standing(CustomMove):
            if custom.key == key:
                return custom.move
        name = key.replace("-", " ").capitalize().strip() or "?"
        return Move(id=key, name=name, text="Its pack is not loaded.", tags=(NOT_LOADED,))

    def moves_of(self, who: Character) -> list[Move]:
        """Everyone's moves, the character's own, and the custom moves open to them."""
        common = [move for move in self.content.moves.values() if move.common]
        custom = [
            c.move for c in self.standing(CustomMove) if c.letter_to in (None, who.id) and c.move.common
        ]
        return [*common, *map(self.move, who.moves), *custom]

    def switched(self, who: Someone, switch: str) -> bool:
        known = self.content.switches.get(switch)
        return who.switches.get(switch, known.default if known else False)
