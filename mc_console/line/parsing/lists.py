"""Several things in one place of a line: `sword, dagger`, or known names side by side."""

import re
from collections.abc import Callable, Collection, Sequence
from itertools import takewhile

from mc_console.line.tokens import Token
from mc_rules.core import limits
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import exactly

_LONGEST_NAME = 6


def read_list(
    tokens: Sequence[Token],
    line: str,
    known: Sequence[str],
    keywords: Collection[str],
    is_statement: Callable[[Sequence[str]], bool],
) -> tuple[list[str], int] | None:
    """The names that `tokens` start with, and how many tokens they take. None where that is one plain name.

    Words that are not known are taken as a name only where commas or "and" part them, or nothing is known.
    """
    run = list(takewhile(lambda t: t.closed and not t.key and t.bare not in keywords, tokens))
    if len(run) > limits.AT_ONCE * _LONGEST_NAME:
        raise Refusal(f"Name at most {limits.AT_ONCE} things at once.")
    if not any(token.quoted for token in run) and exactly(" ".join(t.text for t in run), known):
        return None
    parts, names = _parts(run, line), []
    for place, part in enumerate(parts):
        if isinstance(part, str):
            names.append(part)
        elif spelled := _known_names(part, known):
            names += spelled
        elif len(parts) == 1 and (known or len(part) == 1):
            return None
        elif (place or len(part) > 1) and is_statement(part):
            raise Refusal(f"If “{' '.join(part)}” is the name of a thing, put it in quotes.")
        else:
            names.append(" ".join(part))
    return (names, len(run)) if len(run) > 1 or len(names) > 1 else None


def _parts(run: Sequence[Token], line: str) -> list[str | list[str]]:
    """Each is a quoted name, or the words between two commas."""
    parts: list[str | list[str]] = []
    words: list[str] = []
    for token in run:
        if token.quoted:
            parts, words = [*parts, words, token.text], []
            continue
        for word in re.findall(",|[^,]+", line[token.start : token.end]):
            if word.lower() in (",", "and"):
                parts, words = [*parts, words], []
            else:
                words.append(word)
    return [part for part in (*parts, words) if part]


def _known_names(words: Sequence[str], known: Sequence[str]) -> list[str]:
    """The words as known names, each as long as it can be. Empty if any word is left over."""
    names: list[str] = []
    while words:
        lengths = range(min(len(words), _LONGEST_NAME), 0, -1)
        if not (length := next((n for n in lengths if exactly(" ".join(words[:n]), known)), 0)):
            return []
        names.append(" ".join(words[:length]))
        words = words[length:]
    return names
