"""Cutting a line into statements at its semicolons."""

import re
from collections.abc import Iterator

from mc_console.line.free_text import is_labelled
from mc_console.line.grammar import Grammar
from mc_console.line.tokens import tokenize
from mc_console.line.verbs import Call
from mc_rules.core import limits
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World

_COUNTS = re.compile(r"[^:]*:\s*(\w+ )?[-+=]?\d+( \w+){0,2}\s*(;|$)")
"""A label and then a number with its unit, as in `rue: +2 xp`, which is bookkeeping and no note."""


def _semicolons(line: str) -> Iterator[int]:
    """Yields the place of each one that is outside quotes. Only free text runs past a line break."""
    for token in tokenize(line.partition("\n")[0]):
        for at in range(token.start, token.end):
            if line[at] == ";" and (not token.quoted or at + 1 == token.end):
                yield at


def _free_text_in(grammar: Grammar, world: World, line: str) -> Call | None:
    """Returns a line as one statement, if it ends in text that is kept as typed."""
    if not line:
        return None
    try:
        call = grammar.parse(world, line)
    except Refusal:
        return None
    is_bookkeeping = is_labelled(call, line) and _COUNTS.match(line)
    takes_the_rest = call.verb.takes_the_rest or (call.verb.at_table and call.verb.takes_text)
    return call if takes_the_rest and not is_bookkeeping else None


def statements(grammar: Grammar, world: World, line: str) -> list[str]:
    """Returns a line's statements.

    The text of a note is never cut. Nor is a text for the players, except before a private note.
    """
    if ";" not in line:
        return [line]
    found, start = list[str](), 0
    for at in _semicolons(line):
        if len(found) > limits.AT_ONCE:
            raise Refusal(f"A line holds at most {limits.AT_ONCE} statements.")
        if text := _free_text_in(grammar, world, line[start:].strip()):
            following = _free_text_in(grammar, world, line[at + 1 :].strip()) if text.verb.is_told else None
            if not following or following.verb.is_told or following.verb.at_table:
                continue
        found.append(line[start:at].strip())
        start = at + 1
    return [each for each in (*found, line[start:].strip()) if each] or [line]
