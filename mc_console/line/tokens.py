"""Cutting a line into words. Only double quotes quote, and `""` inside them is one quote."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from mc_rules.core.words import exactly

_LONGEST_NAME = 6
_KEY = re.compile(r"([A-Za-z][\w.-]*)=")
_CLOSERS = {'"': '"”', "“": '”"“', "”": '”"', "„": '“”"'}
_DASHES = str.maketrans("−–—＋＝", "---+=")


class Token(NamedTuple):
    text: str
    key: str
    """What came before the `=` of `key=text`."""
    quoted: bool
    closed: bool
    start: int
    end: int

    @property
    def bare(self) -> str:
        """The text as a keyword or a number. A quoted word is neither."""
        return "" if self.quoted or self.key else numeric(self.text).lower()


def numeric(text: str) -> str:
    return text.translate(_DASHES)


def tokenize(line: str) -> list[Token]:
    tokens, at = [], 0
    while at < len(line):
        if line[at] == " ":
            at += 1
            continue
        start, key = at, ""
        if keyed := _KEY.match(line, at):
            key, at = keyed[1].lower(), keyed.end()
        quoted, text, closed = line[at : at + 1] in _CLOSERS, "", True
        while at < len(line) and line[at] != " ":
            if line[at] in _CLOSERS and (not text or text[-1] in ":,"):
                inside, at, closed = _quoted(line, at)
                text += inside
            else:
                text, at = text + line[at], at + 1
        if len(text) > 1 and line[at - 1] == ",":  # As in `npc Oss, a warlord`.
            text = text[:-1]
        tokens.append(Token(text, key, quoted, closed, start, at))
    return tokens


def _quoted(line: str, at: int) -> tuple[str, int, bool]:
    closers, text, at = _CLOSERS[line[at]], "", at + 1
    while at < len(line):
        if line[at] in closers:
            if line[at + 1 : at + 2] != line[at]:
                return text, at + 1, True
            at += 1
        text, at = text + line[at], at + 1
    return text, at, False


def spelled_out(
    tokens: Sequence[Token], known: Callable[[], Iterable[str]], numbers: bool = False
) -> list[Token]:
    """With the first words made one, where they spell a known name that the first alone does not."""
    run = list(takewhile(lambda t: t.bare and (numbers or not t.bare.isdecimal()), tokens[:_LONGEST_NAME]))
    if len(run) > 1 and not exactly(run[0].text, names := list(known())):
        for length in range(len(run), 1, -1):
            if exactly(text := " ".join(token.text for token in run[:length]), names):
                return [run[0]._replace(text=text, end=run[length - 1].end), *tokens[length:]]
    return list(tokens)


def quote(text: str, always: bool = False) -> str:
    """`text` as one word of a line."""
    if not always and re.fullmatch(r"[^\s\"“”„=#][^\s\"“”„=]*(?<!,)", text):
        return text
    return '"' + text.replace('"', '""').replace("”", "””") + '"'
