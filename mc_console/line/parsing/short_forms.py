"""The two lines that have a mark in place of a verb, written out in full."""

import re
from collections.abc import Callable, Container

from mc_console.line.kinds import called
from mc_console.line.tokens import tokenize
from mc_rules.core import limits
from mc_rules.core.entities import Named
from mc_rules.core.state import World
from mc_rules.core.words import ambiguous

_LABELLED = re.compile(r"([^\n]{1,130}?):(?:\s|$)")


def as_a_question(world: World, line: str, commands: Container[str]) -> str:
    """Writes `NAME?` out as `who is NAME`."""
    if not line.endswith("?"):
        return line
    name = line.rstrip("? ")
    said = tokenize(name)
    if len(said) == 1 and said[0].quoted:
        name = said[0].text
    name = name.replace('"', "")
    if not 0 < len(name.strip()) <= limits.NAME:
        return line
    is_command = name.split()[0].lower() in commands
    return f"who is {name}" if called(world, name, Named, whole=is_command) else line


def as_a_note(world: World, line: str, commands: Container[str], written: Callable[[Named], str]) -> str:
    """Writes `WHO: TEXT` out as `WHO note TEXT`."""
    if not (found := _LABELLED.match(line)) or not (said := tokenize(found[1])):
        return line
    if not said[-1].closed:  # The colon is inside quotes, so it is part of a name or a text.
        return line
    name = " ".join(token.text for token in said)
    named = called(world, name, Named, whole=True)
    if not named and name.strip() and said[0].bare not in commands:
        named = called(world, name, Named)
    if len(named) > 1:
        raise ambiguous(name, [each.name for each in named])
    return f"{written(named[0])} note {line[found.end() :]}" if named else line
