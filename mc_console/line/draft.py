"""Several statements as one step: each is read against the table as the one before left it."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from mc_console.line.grammar import Grammar
from mc_console.line.tokens import quote
from mc_console.line.verbs import Call
from mc_rules.core import limits
from mc_rules.core.dice import Dice
from mc_rules.core.entities import Named
from mc_rules.core.events import Event
from mc_rules.core.play import Command, Outcome, step
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import Change, World
from mc_rules.core.words import but_for_the

JOINER = "; "


def outcome_of(grammar: Grammar, world: World, call: Call, dice: Dice | None) -> Outcome:
    """The step that one statement makes, with any warnings about how it and a new name will be read."""
    changes, events = step(world, Command(call.verb.rule, call.arguments), dice)
    named = [
        new.name
        for _, old, new in changes
        if isinstance(new, Named) and (not isinstance(old, Named) or old.name != new.name)
    ]
    doubts = [_clash(grammar, named[0]), _twin(world, named[0], changes)] if named else []
    warnings = [*call.warnings, *filter(None, doubts)]
    return Outcome(changes, [*events, *(Event(kind="warning", text=w, private=True) for w in warnings)])


def _clash(grammar: Grammar, name: str) -> str:
    first = name.split()[0].lower()
    if first not in grammar.openers:
        return ""
    return f"“{first}” is also a command. Where a line could mean either, quote the name: {quote(name, True)}"


def _twin(world: World, name: str, changes: Sequence[Change]) -> str:
    """Warns of a new name that differs from another's only by a leading "The"."""
    names, changed = world.state.names, {id_ for id_, _, _ in changes}
    twins = [each for each in but_for_the(name, names) if names[each] not in changed]
    return f"There is already {twins[0]}, and {name} is now a second one." if twins else ""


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
            changes, events = ((), ()) if call.verb.at_table else outcome_of(grammar, world, call, dice)
            self = self._replace(
                lines=(*self.lines, call.line),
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
