"""The free text that ends some lines, such as a note's. It alone may hold line breaks."""

import re
from itertools import islice
from typing import NamedTuple

from mc_console.line.grammar import Grammar
from mc_console.line.kinds import TEXT, Scope
from mc_console.line.parsing.arguments import Arguments
from mc_console.line.tokens import has_statements, tokenize
from mc_console.line.verbs import Call, Param, Verb
from mc_rules.core import limits
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World

_COUNTS = re.compile(r"[^:]*:\s*(\w+ )?[-+=]?\d+( \w+){0,2}\s*(;|$)")
"""A label and then a number with its unit, as in `rue: +2 xp`, which table talk plays."""


class FreeText(NamedTuple):
    head: str
    """The verb, after its subject if it has one."""
    param: Param
    text: str
    alone: bool
    """The verb takes nothing else."""


def free_text(grammar: Grammar, world: World, line: str) -> FreeText | None:
    """Finds the text that a line ends in, or would end in if more were typed."""
    if not (tokens := tokenize(line[: limits.LINE])):
        return None
    try:
        who, verb, rest, _ = grammar.head(world, tokens)
        arguments = Arguments(verb, Scope(world, who), line)
        arguments.feed(rest)
    except Refusal:
        return None
    param = next((each for each in arguments.of_form("rest", "raw") if each.kind is TEXT), None)
    lacking = [each for each in arguments.unfilled("word") if each.required]
    if param is None or verb.at_table or lacking or arguments.awaited:
        return None
    head = f"{grammar.name(who)} {verb.word}" if who else verb.word
    return FreeText(head, param, line[rest[0].start :].strip() if rest else "", len(verb.params) == 1)


def is_labelled(call: Call, line: str) -> bool:
    """Whether a line is a note only by its colon, as `WHO: TEXT` is. `rue: +2 xp` has that shape too."""
    label, _, text = line.partition(":")
    is_note = call.verb.word == "note" and call.verb.subject and call.arguments["text"] == text.strip()
    return bool(is_note) and "note" not in label.lower().split()


def _writes_privately(verb: Verb) -> bool:
    return verb.takes_the_rest and not (verb.is_told or verb.at_table)


def _verb_of(grammar: Grammar, world: World, statement: str) -> Verb | None:
    try:
        return grammar.parse(world, statement).verb
    except Refusal:
        return None


def before_a_private_note(grammar: Grammar, world: World, line: str) -> tuple[str, str] | None:
    """Splits a line at a semicolon that a private note follows, so that the note joins no public text."""
    if len(line) > limits.LINE or not has_statements(line):
        return None
    ends = (
        token.start + at + 1
        for token in tokenize(line)
        for at, letter in enumerate(line[token.start : token.end])
        if letter == ";" and (not token.quoted or token.start + at + 1 == token.end)
    )
    for end in islice(ends, limits.AT_ONCE):
        first, rest = line[: end - 1].strip(), line[end:].strip()
        opening = _verb_of(grammar, world, first) if first else None
        if not (first and rest) or (opening and opening.takes_the_rest and not opening.is_told):
            return None
        if (verb := _verb_of(grammar, world, rest)) and _writes_privately(verb):
            is_bookkeeping = is_labelled(grammar.parse(world, rest), rest) and _COUNTS.match(rest)
            if not is_bookkeeping:
                return first, rest
    return None
