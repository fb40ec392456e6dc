"""From a line to its outcome. The strict grammar goes first, and table talk where that is not enough."""

from collections.abc import Sequence
from typing import NamedTuple

from mc_console.line.draft import JOINER, Draft, outcome_of
from mc_console.line.free_text import before_a_private_note, is_labelled
from mc_console.line.grammar import Grammar
from mc_console.line.parsing.arguments import Incomplete
from mc_console.line.tokens import has_statements, tokenize
from mc_console.line.verbs import Call
from mc_console.talk import reader
from mc_console.talk.refusals import Readings
from mc_rules.core import limits
from mc_rules.core.dice import Dice, DiceNeeded
from mc_rules.core.entities import Someone
from mc_rules.core.play import UNTHROWN, Outcome
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World


class Understood(NamedTuple):
    line: str
    """The strict form, which the log keeps. `understand_again` makes just the same of it."""
    calls: Sequence[Call]
    outcome: Outcome
    """Empty for a line about the table itself, which is its caller's to carry out."""
    needs: DiceNeeded | None = None
    """With no dice to throw, the roll that it stopped at."""
    is_talk: bool = True
    """Whether it took table talk to read it, so that the MC should be shown how it was read."""

    @property
    def at_table(self) -> Call | None:
        return next((call for call in self.calls if call.verb.at_table), None)

    @property
    def people(self) -> list[int]:
        """The ids of those whom its last statement names or makes."""
        named = [each.id for each in self.calls[-1].arguments.values() if isinstance(each, Someone)]
        made = [id_ for id_, old, new in self.outcome.changes if old is None and isinstance(new, Someone)]
        return named or made

    @property
    def is_final(self) -> bool:
        """Whether it is all that the line would do, even if there were dice to throw."""
        return not (self.needs or self.at_table or any(UNTHROWN in each.data for each in self.outcome.events))

    def as_read(self, typed: str) -> str:
        """Returns the strict form to show the MC, or nothing if they typed a strict line."""
        return self.line if self.is_talk and self.line != typed else ""

    def rolled(self) -> "Understood":
        """For a caller that has no use for a line that stopped short."""
        if self.needs:
            raise self.needs
        return self


def understand(
    grammar: Grammar, world: World, line: str, dice: Dice | None = None, just_named: Sequence[int] = ()
) -> Understood:
    """What a line would do, whole, or else a `Refusal`. Nothing in `world` changes.

    `just_named` are the people of the line before, whom "he" or "she" may mean.
    """
    if parts := before_a_private_note(grammar, world, line):
        return _with_a_note(grammar, world, *parts, dice, just_named)
    call, refusal, thrown = None, None, []

    def noted(count: int = 2, sides: int = 6) -> tuple[int, ...]:
        assert dice
        thrown.append(count)
        return dice() if (count, sides) == (2, 6) else dice(count, sides)

    try:
        call = grammar.parse(world, line)
        doubtful = is_labelled(call, line) if call.verb.takes_the_rest else call.loose or has_statements(line)
        if call.verb.at_table or "\n" in line or not doubtful:
            return strictly(grammar, world, call, dice and noted)
    except Refusal as refused:
        wordless = not any(map(str.isalnum, line))
        is_explicit = call is not None and (call.verb.takes_the_rest or _gives_a_key(call, line))
        if thrown or wordless or len(line) > limits.LINE or is_explicit:
            raise
        refusal = refused

    draft = reader.read(grammar, world, line, call, refusal, just_named)
    if draft is None:
        assert call
        return strictly(grammar, world, call, dice)
    if len(draft.line) > limits.LINE:
        raise Refusal(f"Written out in full, that is more than {limits.LINE:,} characters.")
    try:
        draft = draft if draft.calls else Draft(world).then(grammar, draft.lines, dice)
    except DiceNeeded as needed:
        return Understood(draft.line, (), Outcome([], []), needed)
    return Understood(draft.line, draft.calls, draft.outcome())


def understand_again(grammar: Grammar, world: World, line: str, dice: Dice | None) -> Understood:
    """Reads a line from the log. It is strict, so it is not asked what else it might mean."""
    if has_statements(line):
        return understand(grammar, world, line, dice)
    return strictly(grammar, world, grammar.parse(world, line), dice)


def _with_a_note(
    grammar: Grammar, world: World, first: str, note: str, dice: Dice | None, just_named: Sequence[int]
) -> Understood:
    """Plays the start of a line, and then the private note that ends it, as one entry."""
    try:
        read = understand(grammar, world, first, dice, just_named)
    except Readings as several:
        raise Readings([f"{each}{JOINER}{note}" for each in several.readings], several.question) from None
    if call := read.at_table:
        raise Refusal(f"“{call.verb.word}” needs a line to itself.")
    if read.needs:
        return read._replace(line=f"{read.line}{JOINER}{note}")
    changes, events = read.outcome
    draft = Draft(world, (read.line,), tuple(read.calls), tuple(changes), tuple(events)).then(
        grammar, [note], dice
    )
    return Understood(draft.line, draft.calls, draft.outcome())


def _gives_a_key(call: Call, line: str) -> bool:
    """Whether one statement names a parameter outright, as `segments=20` does, and so means nothing else."""
    keys = {param.key for param in call.verb.params if param.form == "key"}
    return not has_statements(line) and any(token.key in keys for token in tokenize(line))


def prepare(grammar: Grammar, world: World) -> None:
    """Loads table talk, so that the first keystroke that needs it does not wait."""
    reader.phrases_for(grammar, world)


def strictly(grammar: Grammar, world: World, call: Call, dice: Dice | None) -> Understood:
    """Plays one statement just as the strict grammar read it."""
    try:
        outcome = Outcome([], []) if call.verb.at_table else outcome_of(grammar, world, call, dice)
    except DiceNeeded as needed:
        return Understood(call.line, (call,), Outcome([], []), needed, is_talk=False)
    if not outcome.changes and _lacks_its_change(call):
        raise Incomplete(f"That would change nothing. The line is: {call.verb.usage}")
    return Understood(call.line, (call,), outcome, is_talk=False)


def _lacks_its_change(call: Call) -> bool:
    """Whether a line names only people, though its verb is there to take `+N`, `-N` or `=N`."""
    changes = any(param.kind.takes == "change" for param in call.verb.params)
    return changes and all(p.kind.takes == "person" for p in call.verb.params if p.name in call.arguments)
