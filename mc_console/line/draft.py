"""Several statements as one step: each is read against the table as the one before left it."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from mc_console.line.grammar import Grammar
from mc_console.line.verbs import Call
from mc_rules.core import limits
from mc_rules.core.dice import Dice
from mc_rules.core.play import Event, Outcome
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import Change, World

JOINER = "; "


class Draft(NamedTuple):
    start: World
    lines: tuple[str, ...] = ()
    calls: tuple[Call, ...] = ()
    changes: tuple[Change, ...] = ()
    """Every change so far, in order. An entity may be here more than once."""
    events: tuple[Event, ...] = ()

    @property
    def line(self) -> str:
        return JOINER.join(self.lines)

    def world(self) -> World:
        if not self.changes:
            return self.start
        return World(self.start.state.drafted(self.changes), self.start.content, self.start.game)

    def then(self, grammar: Grammar, lines: Sequence[str], dice: Dice | None) -> Self:
        """With some more strict lines played."""
        for line in lines:
            world = self.world()
            call = grammar.parse(world, line)
            if self.calls and (own := next((c for c in (*self.calls, call) if c.verb.at_table), None)):
                raise Refusal(f"“{own.verb.word}” needs a line to itself.")
            if len(self.lines) == limits.AT_ONCE:
                raise Refusal(f"A line holds at most {limits.AT_ONCE} statements.")
            changes, events = ((), ()) if call.verb.at_table else grammar.outcome(world, call, dice)
            self = self._replace(
                lines=(*self.lines, line),
                calls=(*self.calls, call),
                changes=(*self.changes, *changes),
                events=(*self.events, *events),
            )
        return self

    def outcome(self) -> Outcome:
        first = {id_: before for id_, before, _ in reversed(self.changes)}
        last = {id_: after for id_, _, after in self.changes}
        changes = [Change(id_, first[id_], after) for id_, after in last.items() if first[id_] != after]
        return Outcome(changes, sorted(self.events, key=lambda event: event.kind == "warning"))
