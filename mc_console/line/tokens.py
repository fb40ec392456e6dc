"""Cutting a line into words. Any kind of quotes holds a word together, and `""` inside them is one quote."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from mc_rules.core.words import but_for_the, exactly

_GAPS = " \n"
_LONGEST_NAME = 6
_KEY = re.compile(r"([^\W\d_][\w.-]*)=")
_CLOSERS = {'"': '"”', "“": '”"“', "”": '”"', "„": '“”"', "＂": "＂"}
_BRACKETS = dict(zip("«‹「『｢《〈〝", "»›」』｣》〉〞", strict=True))
"""Each opening quote that is shaped like a bracket, with its closing one."""
_LIGHT = {"'": "'’", "‘": "’'‘", "’": "’'", "‚": "‘’'", "`": "`'´", "»": "«»", "›": "‹›"}
"""Quotes that may be an apostrophe or a plain sign instead. They quote only where they are closed."""
_OPENS_A_QUOTE = re.compile(f"(^|[:,])[{''.join([*_BRACKETS, *_LIGHT])}]")
_DOUBLED_APOSTROPHE = re.compile(r"(['’])\1")
_LAST_MARK = re.compile(r"[:.](?![^ \n])")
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


class InFull(NamedTuple):
    """A stretch of a line that was abbreviated, and what it stands for."""

    start: int
    end: int
    text: str

    @classmethod
    def of(cls, token: Token, text: str) -> "InFull":
        return cls(token.start, token.end, text)


def written_out(line: str, abbreviations: Iterable[InFull]) -> str:
    for start, end, text in sorted(abbreviations, reverse=True):
        comma = "," if line[end - 1] == "," else ""
        line = line[:start] + text + comma + line[end:]
    return line


def numeric(text: str) -> str:
    return text.translate(_DASHES)


def tokenize(line: str) -> list[Token]:
    tokens, at = [], 0
    while at < len(line):
        if line[at] in _GAPS:
            at += 1
            continue
        start, key = at, ""
        if keyed := _KEY.match(line, at):
            key, at = keyed[1].lower(), keyed.end()
        quoted, text, closed, first = False, "", True, at
        while at < len(line) and line[at] not in _GAPS:
            if (not text or text[-1] in ":,") and (found := quoted_at(line, at)):
                quoted = quoted or at == first
                inside, at, closed = found
                text += inside
                if quoted and _LAST_MARK.match(line, at):  # As in `npc "Old Tam": a ferryman`.
                    at += 1
            else:
                text, at = text + line[at], at + 1
        if len(text) > 1 and line[at - 1] == ",":  # As in `npc Oss, a warlord`.
            text = text[:-1]
        tokens.append(Token(text, key, quoted, closed, start, at))
    return tokens


def quoted_at(line: str, at: int) -> tuple[str, int, bool] | None:
    """For a quote that opens at `at`: what it holds, where it ends, and whether it was closed.

    Spaces just inside the marks are dropped, as in « Le Borgne ». Straight double quotes keep them, so that
    `quote` can write any text.
    """
    opener = line[at]
    if opener in _LIGHT:
        found = _lightly_quoted(opener).match(line, at)
        return (_DOUBLED_APOSTROPHE.sub(r"\1", found[1]).strip(), found.end(), True) if found else None
    if opener in _BRACKETS:
        found = _bracketed(opener).match(line, at)
        inside = found[1] if found else line[at + 1 :]
    elif opener in _CLOSERS:
        found = _double_quoted(opener).match(line, at)
        inside = re.sub(f"([{_CLOSERS[opener]}])\\1", r"\1", found[1] if found else line[at + 1 :])
    else:
        return None
    if opener != '"':
        inside = inside.strip()
    return (inside, found.end(), True) if found else (inside, len(line), False)


def _any_of(closers: str, nested: str, *others: str) -> str:
    """A pattern for one piece of a quote's text. A nested quote is one only if a closing mark follows it.

    A piece is never read a second way, or a line with many marks that do not close would take for ever.
    """
    return f"(?>(?:{nested})(?=[^{closers}]*[{closers}])|{'|'.join(others)})"


@cache
def _bracketed(opener: str) -> re.Pattern[str]:
    closer = _BRACKETS[opener]
    plain = f"[^{opener}{closer}]"
    nested = f"{opener}{plain}*{closer}"
    return re.compile(f"{opener}((?:{plain}|{nested})*){closer}")


@cache
def _double_quoted(opener: str) -> re.Pattern[str]:
    closers = _CLOSERS[opener]
    # `quote` doubles each ” that it writes between straight quotes, and that pair closes nothing.
    curly = "”(?!”)" if opener == '"' else "”"
    nested = f'(?<= )"\\w[^"“”„]*(?<! )"|“\\w[^"“”„]*{curly}|„\\w[^"“”„]*“'
    doubled = "|".join(closer * 2 for closer in closers)
    ending = "|".join(f"{closer}(?!{closer})" for closer in closers)
    inside = _any_of(closers, nested, doubled, f"[^{closers}]")
    return re.compile(f"{opener}({inside}*)(?:{ending})")


@cache
def _lightly_quoted(opener: str) -> re.Pattern[str]:
    closers = _LIGHT[opener]
    nested = f"(?<= ){opener}\\w[^{opener}{closers}]*[{closers}]"
    apostrophe = f"[{closers}](?=\\w)|(?<=s)[{closers}](?= [A-Z])"
    inside = _any_of(closers, nested, "''|’’", apostrophe, f"[^{closers}=]") + "+"
    # A mark that stands alone is closed only by another that stands alone.
    spaced = f" {inside}(?<= )"
    return re.compile(f"{opener}({spaced}|(?! ){inside})[{closers}](?=[:.]?(?:[ ,;]|$))")


def has_statements(line: str) -> bool:
    """Whether a line holds a semicolon outside quotes."""
    if ";" not in line:
        return False
    return any(line[t.end - 1] == ";" or (";" in t.text and not t.quoted) for t in tokenize(line))


def spelled_out(
    tokens: Sequence[Token],
    known: Callable[[], Collection[str]],
    numbers: bool = False,
    numbered: bool = False,
) -> list[Token]:
    """With the first words made one, where they spell a known name that the first alone does not.

    With `numbers`, a number can be part of the name. With `numbered`, "Raider 3" also wins over "Raider".
    """
    run = list(takewhile(lambda t: t.bare and (numbers or not t.bare.isdecimal()), tokens[:_LONGEST_NAME]))
    if len(run) < 2:
        return list(tokens)
    names = known()
    if (numbered and run[1].bare.isdecimal()) or not exactly(run[0].text, names):
        for length in range(len(run), 1, -1):
            text = " ".join(token.text for token in run[:length])
            if exactly(text, names) or but_for_the(text, names):
                return [run[0]._replace(text=text, end=run[length - 1].end), *tokens[length:]]
    return list(tokens)


def quote(text: str, always: bool = False) -> str:
    """`text` as one word of a line."""
    plain = re.fullmatch(r"[^\s\"“”„=#][^\s\"“”„=]*(?<!,)", text) and not _OPENS_A_QUOTE.search(text)
    if plain and not always:
        return text
    return '"' + text.replace('"', '""').replace("”", "””") + '"'
