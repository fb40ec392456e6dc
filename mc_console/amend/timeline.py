"""A copy of the table at an earlier entry, on which lines can be played again."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from mc_console.line.grammar import Grammar
from mc_console.line.verbs import Call
from mc_console.store.changes import FieldChange, Kinds, applied, by_field, lean
from mc_console.table.homebrew.packs import as_copied
from mc_console.table.table import Table
from mc_console.talk.reading import Understood, understand, understand_again
from mc_rules.core.dice import Dice
from mc_rules.core.entities import Campaign, Entity
from mc_rules.core.events import Event
from mc_rules.core.game import Game
from mc_rules.core.pack_format import Content
from mc_rules.core.play import Outcome
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import State, World
from mc_rules.story import holding_back

Rulebooks = dict[object, tuple[Game, Content, Grammar]]
"""The rules and the lines that go with each `homebrew_of` a campaign."""


def homebrew_of(campaign: Campaign) -> object:
    return tuple(campaign.packs), tuple(campaign.editions.items())


class Played(NamedTuple):
    """What a line would do, or why it would be refused."""

    calls: Sequence[Call]
    outcome: Outcome
    fields: list[FieldChange]
    """The outcome's changes, as the log keeps them."""
    refusal: Refusal | None = None
    line: str = ""
    """The line in its strict form."""

    @classmethod
    def of(cls, outcome: Outcome) -> Played:
        return cls((), outcome, list(by_field(outcome.changes)))

    def does(self, fields: Sequence[FieldChange], events: Sequence[Event]) -> bool:
        """Whether it makes just these changes, and tells of the same people."""
        return not self.refusal and self.fields == fields and self.tells_of(events)

    def tells_of(self, events: Sequence[Event]) -> bool:
        """Whether its events name the same people as these, in the same order."""
        return [event.who for event in self.outcome.events] == [event.who for event in events]


NOTHING = Played((), Outcome([], []), [])


class Rewinding:
    """Takes entries' changes back as plain data, so that each entity is built only once, at the end."""

    def __init__(self, entities: Mapping[int, Entity], kinds: Kinds) -> None:
        self._entities = entities
        self._kinds = kinds
        self._drafts: dict[int, tuple[str, dict[str, Any]] | None] = {}

    def take_back(self, changes: Sequence[FieldChange]) -> None:
        for id_, stored_as, field, before, _ in reversed(changes):
            if not field:
                self._drafts[id_] = None if before is None else (stored_as, dict(before))
                continue
            draft = self._drafts.get(id_) or (stored_as, lean(self._entities[id_]))
            draft[1][field] = before
            self._drafts[id_] = draft

    def entities(self) -> list[Entity]:
        untouched = [each for id_, each in self._entities.items() if id_ not in self._drafts]
        drafts = filter(None, self._drafts.values())
        return [*untouched, *(self._kinds[stored_as].model_validate(data) for stored_as, data in drafts)]


class Timeline:
    def __init__(self, table: Table, entities: Iterable[Entity], rulebooks: Rulebooks) -> None:
        self._table = table
        self._rulebooks = rulebooks
        self.state = State(entities)
        self.world = World(self.state, table.world.content, table.game)
        self.is_from_a_phone = False
        """Whether a player sent the entry that is being played."""
        self.recorded: Sequence[Event] = ()
        """The events that the entry being played has had. An import's hold what its file said."""

    def grammar(self) -> Grammar:
        """Returns the lines of the packs that were on at this point, and gives the world those packs."""
        if (wanted := homebrew_of(self.world.campaign)) not in self._rulebooks:
            book = as_copied(self.world.campaign, self._table.shelf)
            self._rulebooks[wanted] = (
                book.game,
                book.content,
                self._table.grammar_for(book.content, book.game),
            )
        self.world.game, self.world.content, grammar = self._rulebooks[wanted]
        return grammar

    def play(self, line: str, dice: Dice | None) -> Played:
        """Returns what a line would do here. Nothing changes."""
        return self._played(understand(self.grammar(), self.world, line, dice).rolled(), dice)

    def _played(self, read: Understood, dice: Dice | None) -> Played:
        if call := read.at_table:
            if call.verb.replay is None:
                raise Refusal(f"“{call.verb.word}” is not a line of play.")
            played: Played = call.verb.replay(self, dice, **call.arguments)
            return played._replace(calls=played.calls or [call], line=played.line or read.line)
        outcome = holding_back.as_the_players_own(read.outcome) if self.is_from_a_phone else read.outcome
        return Played.of(outcome)._replace(calls=read.calls, line=read.line)

    def attempt(self, line: str, dice: Dice) -> Played:
        """Plays a line from the log, and returns any refusal."""
        try:
            return self._played(understand_again(self.grammar(), self.world, line, dice).rolled(), dice)
        except Refusal as refusal:
            return NOTHING._replace(refusal=refusal)

    def apply(self, changes: Sequence[FieldChange]) -> None:
        self.state.apply(applied(changes, self.state.entities, self.world.game.stored))
