"""The free text that ends some lines, such as a note's. It alone may hold line breaks."""

from typing import NamedTuple

from mc_console.line.grammar import Grammar
from mc_console.line.kinds import TEXT, Scope
from mc_console.line.parsing.arguments import Arguments
from mc_console.line.tokens import tokenize
from mc_console.line.verbs import Call, Param
from mc_rules.core import limits
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World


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
    label, _, text = line.replace("::", ":", 1).partition(":")
    is_note = call.verb.word == "note" and call.verb.subject and call.arguments["text"] == text.strip()
    return bool(is_note) and "note" not in label.lower().split()
