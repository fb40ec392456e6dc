"""From a line to its outcome. The strict grammar goes first, and table talk where that is not enough.

Table talk is imported by the first line that needs it, since a launch has no time.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from mc_console.line.draft import JOINER, Draft, outcome_of
from mc_console.line.free_text import is_labelled
from mc_console.line.grammar import Grammar
from mc_console.line.parsing.arguments import Incomplete
from mc_console.line.statements import statements
from mc_console.line.tokens import tokenize
from mc_console.line.verbs import Call
from mc_console.talk.meaning import BOT, Context, Meant, highest
from mc_console.talk.refusals import Narration, Readings
from mc_rules.core import limits
from mc_rules.core.dice import Dice, DiceNeeded
from mc_rules.core.entities import Someone
from mc_rules.core.play import UNTHROWN, Outcome
from mc_rules.core.refusals import Refusal, Unknown
from mc_rules.core.state import World


class Understood(NamedTuple):
    line: str
    """The strict form, which the log keeps. `understand_again` makes just the same of it."""
    calls: Sequence[Call]
    """Its statements, without the note that keeps its story."""
    outcome: Outcome
    """Empty for a line about the table itself, which is its caller's to carry out."""
    needs: DiceNeeded | None = None
    """With no dice to throw, the roll that it stopped at."""
    read_as: str = ""
    """The strict form to show the MC, where it took table talk to read the line."""
    has_story: bool = False
    """Whether the sentence is kept too, as a private note."""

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

    def rolled(self) -> "Understood":
        """Raises `DiceNeeded` if the line stopped short, for a caller that has no use for that."""
        if self.needs:
            raise self.needs
        return self


def understand(
    grammar: Grammar, world: World, line: str, dice: Dice | None = None, context: Context | None = None
) -> Understood:
    """Returns what a line would do, whole, or raises `Refusal`. Nothing in `world` changes."""
    if len(line) > limits.LINE:
        raise Refusal(f"A line has at most {limits.LINE:,} characters, and this has {len(line):,}.")
    texts, context = statements(grammar, world, line), context or Context()
    if len(texts) > 1:
        return _played(grammar, world, line, _read_each(grammar, world, line, texts, context), dice)
    call, _ = _parsed(grammar, world, line)
    if call and _needs_no_talk(grammar, world, call, line):
        try:
            # It is tried with no dice first, so that a line which table talk must read has thrown none.
            tried = _strictly(grammar, world, call, None)
        except Refusal:
            if _is_explicit(call, line):
                raise
        else:
            return tried if dice is None or tried.is_final else _strictly(grammar, world, call, dice)
    return _played(grammar, world, line, _read_one(grammar, Draft(world), line, context), dice)


def _read_one(grammar: Grammar, draft: Draft, text: str, context: Context) -> Meant:
    world = draft.world()
    call, refusal = _parsed(grammar, world, text)
    if call:
        try:
            _strictly(grammar, world, call, highest)
        except Refusal as refused:
            if _is_explicit(call, text):
                raise
            refusal = refused
        if not refusal and _needs_no_talk(grammar, world, call, text):
            return Meant((call.line,), is_strict=True)
    if refusal and not any(map(str.isalnum, text)):
        raise refusal
    from mc_console.talk import reader

    return reader.read(grammar, draft, text, call, refusal, context)


def _read_each(grammar: Grammar, world: World, line: str, texts: list[str], context: Context) -> Meant:
    """Reads the statements that semicolons part, each against the table as those before it leave it."""
    draft, has_story = Draft(world), False
    for place, text in enumerate(texts):
        try:
            meant = _read_one(grammar, draft, text, context)
        except Refusal as unplayed:
            whole, _ = _parsed(grammar, world, line)
            if whole and whole.verb.takes_text and place == 1 and _may_be_prose(text, unplayed):
                return Meant((whole.line,), is_strict=True)  # The semicolon is part of a description.
            with suppress(Refusal):  # It may be one sentence, as in `Rue read Sarl; rolled 10`.
                if isinstance(unplayed, Readings) and not place:
                    return _read_one(grammar, draft, line.replace(";", ","), context)
            if isinstance(unplayed, Readings):
                lines = [JOINER.join((*draft.lines, each, *texts[place + 1 :])) for each in unplayed.readings]
                raise Readings(lines, unplayed.question, f"note {line}", veto=unplayed.veto) from None
            if not isinstance(unplayed, Narration):
                raise
            has_story = True
            continue
        draft, has_story = draft.then(grammar, meant.lines, highest), has_story or meant.has_story
        named = [each.id for each in draft.calls[-1].arguments.values() if isinstance(each, Someone)]
        context = Context(named or context.just_named)
    if not draft.lines:
        raise Narration("", line)
    return Meant(draft.lines, has_story and not draft.calls[-1].verb.takes_the_rest)


def _may_be_prose(text: str, unplayed: Refusal) -> bool:
    """Whether a statement that was not played has no number, and is no command that the rules refused."""
    is_doubted = isinstance(unplayed, Readings) and bool(unplayed.veto)
    return not re.search(r"\d", text) and (is_doubted or isinstance(unplayed, Narration | Unknown))


def _played(grammar: Grammar, world: World, typed: str, meant: Meant, dice: Dice | None) -> Understood:
    strict = JOINER.join(meant.lines)
    read_as = "" if meant.is_strict or strict == typed else strict
    if len(strict) > limits.LINE:
        raise Refusal(f"Written out in full, that is more than {limits.LINE:,} characters.")
    try:
        draft = Draft(world).then(grammar, meant.lines, dice)
    except DiceNeeded as needed:
        return Understood(strict, (), Outcome([], []), needed, read_as, meant.has_story)
    calls, story = draft.calls, f"note {typed}"
    has_story = (
        meant.has_story and not calls[-1].verb.at_table and len(f"{strict}{JOINER}{story}") <= limits.LINE
    )
    if has_story:
        draft = draft.then(grammar, [story], dice)
    return Understood(draft.line, calls, draft.outcome(), None, read_as, has_story)


def understand_again(grammar: Grammar, world: World, line: str, dice: Dice | None) -> Understood:
    """Reads a line from the log. It is strict, so it is not asked what else it might mean."""
    texts = statements(grammar, world, line)
    if len(texts) > 1:
        with suppress(Unknown):
            draft = Draft(world).then(grammar, texts, dice)
            return Understood(draft.line, draft.calls, draft.outcome())
    return _strictly(grammar, world, grammar.parse(world, line), dice)


def _parsed(grammar: Grammar, world: World, line: str) -> tuple[Call | None, Refusal | None]:
    """Reads a statement strictly.

    A bot's prefix before a verb is passed over, and each word keeps its place.
    """
    if line[0] in BOT and line[1:].partition(" ")[0].lower() in grammar.openers:
        line = f" {line[1:]}"
    try:
        return grammar.parse(world, line), None
    except Refusal as refusal:
        return None, refusal


def _needs_no_talk(grammar: Grammar, world: World, call: Call, line: str) -> bool:
    from mc_console.talk import awaited

    return _is_plain(call, line) and not awaited.could_answer(grammar, world, call)


def _is_plain(call: Call, line: str) -> bool:
    """Whether the strict grammar had a place for every word, and took none only because any would do."""
    if call.verb.at_table or "\n" in line:
        return True
    return not (is_labelled(call, line) if call.verb.takes_the_rest else call.loose)


def _is_explicit(call: Call, line: str) -> bool:
    """Whether a statement can mean nothing else: it ends in free text, or has a key such as `segments=20`."""
    if call.verb.is_unmistakable and _is_plain(call, line):
        return True
    keys = {param.key for param in call.verb.params if param.form == "key"}
    is_free_text = call.verb.takes_the_rest and not is_labelled(call, line)
    return is_free_text or any(token.key in keys for token in tokenize(line))


def _strictly(grammar: Grammar, world: World, call: Call, dice: Dice | None) -> Understood:
    try:
        outcome = Outcome([], []) if call.verb.at_table else outcome_of(grammar, world, call, dice)
    except DiceNeeded as needed:
        return Understood(call.line, (call,), Outcome([], []), needed)
    if not outcome.changes and _lacks_its_change(call):
        raise Incomplete(f"That would change nothing. The line is: {call.verb.usage}")
    return Understood(call.line, (call,), outcome)


def _lacks_its_change(call: Call) -> bool:
    """Whether a line names only people, though its verb is there to take `+N`, `-N` or `=N`."""
    changes = any(param.kind.takes == "change" for param in call.verb.params)
    return changes and all(p.kind.takes == "person" for p in call.verb.params if p.name in call.arguments)
