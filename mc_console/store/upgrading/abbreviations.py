"""Writing out the name and the verb that an old entry's line abbreviated.

An amendment plays the line again, and an abbreviation that was unique then may not be now.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import tomli

from mc_rules.core.words import exactly, starting, with_word

_WORD = re.compile(r'"[^"]*"|\S+')
_LONGEST_NAME = 6
"""The most words that a name is looked for in."""
Verbs = Mapping[str, str]
"""The words of the `first` release's verbs, and those that the `second` added."""


@cache
def _old_verbs() -> dict[str, dict[str, Verbs]]:
    return tomli.loads(files(__package__).joinpath("old_verbs.toml").read_text(encoding="utf-8"))


def _verb(word: str, verbs: Verbs) -> str:
    """Returns the verb that a word meant, or nothing."""
    for known in (verbs["first"].split(), verbs["second"].split()):
        if found := exactly(word, known) or starting(word, known):
            return found[0] if len(found) == 1 else ""
    return ""


def _subject(line: str, people: Mapping[str, str]) -> tuple[str, str] | None:
    """Finds whom a line begins with, among the `people` of its entry. Returns their name and the rest."""
    words = list(_WORD.finditer(line))[: _LONGEST_NAME + 1]
    for last in reversed(words[:-1]):
        if found := exactly(line[: last.end()].strip('"'), people):
            return found[0], line[last.end() :]
    first = words[0][0].strip('"')
    found = starting(first, people) or with_word(first, people)
    if len(found) == 1 and len(words) > 1:
        return found[0], line[words[0].end() :]
    return None


def written_out(line: str, game: str, people: Mapping[str, str], changes: Sequence[Any]) -> str:
    """Returns a line with its name and verb in full. `people` gives the kind of each name in its entry."""
    verbs = _old_verbs().get(game)
    words = line.split()
    if not verbs or not words or exactly(words[0], verbs["nobody"]["first"].split()):
        return line
    if (subject := _subject(line, people)) and people[subject[0]] in verbs:
        name, rest = subject
        typed_name = line.removesuffix(rest)
        word = rest.split()[0]
        if verb := _follower(word, verbs[people[name]], changes):
            is_whole = exactly(typed_name.strip('"'), [name])
            written = typed_name if is_whole or '"' in name else f'"{name.lower()}"'
            return written + rest.replace(word, verb, 1)
    return line.replace(words[0], _opener(words[0], verbs["nobody"]), 1)


def _opener(word: str, verbs: Verbs) -> str:
    """Returns the first word of a line in full, if it abbreviates a verb."""
    verb = _verb(word, verbs)
    return verb if verb and not exactly(word, [verb]) else word


def _follower(word: str, verbs: Verbs, changes: Sequence[Any]) -> str:
    """Returns the whole of the word after a name: a move that the entry made, a pack's field, or a verb."""
    if json.dumps(word.lower()) in json.dumps(changes) or exactly(word, verbs["first"].split()):
        return word
    if moves := starting(word, _moves_made(changes)):
        return moves[0]
    verb = _verb(word, verbs)
    return word if verb and exactly(word, [verb]) else verb


def _moves_made(changes: Sequence[Any]) -> Iterable[str]:
    made = (after for _, stored_as, field, _, after in changes if stored_as == "roll" and not field and after)
    return [roll["move"] for roll in made if not roll["move"].startswith("custom-")]
