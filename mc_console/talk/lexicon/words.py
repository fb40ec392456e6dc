"""Cutting a hurried line into words, numbers and marks, however they were run together."""

import re
from typing import Literal, NamedTuple

from mc_console.line.tokens import numeric, quoted_at
from mc_rules.core.entities import Named
from mc_rules.core.words import fold

Sort = Literal["word", "number", "mark", "quoted", "people"]
Sign = Literal["", "+", "-", "=", "dash", "face", "sum", "total"]

UNSPOKEN = -1
"""The place of a word that was supplied for the line, and is not in it."""
EXACT, NEAR, FAR = 0, 1, 2
"""How a word was recognised: as typed; cut short or with a slip of the fingers; or by a looser likeness."""


class Word(NamedTuple):
    sort: Sort
    text: str
    """In lower case and without accents, unless it was quoted."""
    start: int
    end: int
    means: frozenset[str] = frozenset()
    """The stems of the vocabulary that it could be. A mark means itself."""
    distance: int = EXACT
    value: int = 0
    sign: Sign = ""
    """What was written with a number. After `=` the value has its own sign; a `dash` may be no minus."""
    people: tuple[Named, ...] = ()
    capital: bool = False
    """It has a capital, and the rest of it has not."""
    owns: bool = False
    """It ended in 's."""

    @property
    def signed(self) -> bool:
        return self.sign in ("+", "-")


_FORMULA = r"2d6(?P<plus>(?: ?[+-] ?\d{1,2}(?![\d,]))*)(?: ?\+ ?(?P<stat>[^\W\d]+))?"
_PAIR = r"[\[({] ?(?P<first>[1-6]) ?(?:[,+/ ]|\] ?\+? ?\[) ?(?P<second>[1-6]) ?[\])}]"
_PIECES = re.compile(
    rf"""(?P<formula>{_FORMULA.replace(" ", "[ ]")})
    |(?P<pair>{_PAIR.replace(" ?", "[ ]?")})
    |(?P<band>7[ ]?(?:-|to)[ ]?9\b|1[02]\+(?![ ]?\d)|6-(?![ ]?\w))
    |(?P<hour>\d{{1,2}})(?::00|[ ]?o'?[ ]?clock)
    |(?P<sum>(?<!\w)d(?P<summed>\d{{1,2}})\b)
    |(?P<faces>(?<![\d+-])(?P<one>[1-6])[+/](?P<two>[1-6])(?!\d))
    |(?P<arrow>-*>|=>|→)
    |(?P<step>\+\+|--(?![ ]?\w))
    |(?P<number>(?P<sign>[+-]=[ ]?|=[ ]?[+-]?|\+[ ]?|-[ ]?)?(?P<digits>\d+)(?P<fraction>[.]\d+)?)
    |(?P<word>[^\W\d_]+(?:'[^\W\d_]+)*'?)
    |(?P<hyphen>(?<=\w)[-_](?=[^\W\d]))
    |(?P<mark>\S)""",
    re.VERBOSE | re.IGNORECASE,
)
_MARKS = {"&": "and", "[": "(", "]": ")", "—": "-", "|": ",", "!": ".", "…": "."}
_UNHEARD = "@*#"


def cut(line: str) -> list[Word]:
    same_length = numeric(line).replace("’", "'")
    words: list[Word] = []
    at = 0
    while found := _PIECES.search(same_length, at):
        start, at = found.span()
        inside = quoted_at(line, start) if found["mark"] and not line[start - 1 : start].isalnum() else None
        if inside and inside[2]:
            at = inside[1]
            words.append(Word("quoted", inside[0], start, at))
        else:
            words += _pieces(found)
    return _with_totals(words)


def _pieces(found: re.Match[str]) -> list[Word]:
    start, end = found.span()

    def number(value: int | str, sign: Sign) -> Word:
        return Word("number", str(value), start, end, value=int(value), sign=sign)

    if found["formula"]:
        plus = sum(int(each.replace(" ", "")) for each in re.findall(r"[+-] ?\d+", found["plus"]))
        stat = [Word("word", fold(found["stat"]), start, end)] if found["stat"] else []
        return [*stat, Word("word", "2d6", start, end, value=plus, sign="+" if found["plus"] or stat else "")]
    if found["pair"] or found["faces"]:
        return [
            number(found["first"] or found["one"], "face"),
            number(found["second"] or found["two"], "face"),
        ]
    if band := found["band"]:
        return [Word("word", {"7": "7-9", "6": "miss"}.get(band[0], band), start, end)]
    if found["hour"] or found["sum"]:
        return [number(found["hour"], "=") if found["hour"] else number(found["summed"], "sum")]
    if found["step"]:
        return [number(1, "+") if found["step"] == "++" else number(-1, "-")]
    if found["number"] and not found["fraction"] and len(found["digits"]) < 7:
        written = found["sign"] or ""
        value = int(found["digits"]) * (-1 if "-" in written else 1)
        signs: dict[str, Sign] = {"": "", "+": "+", "-": "-", "=": "="}
        return [number(abs(value), "dash") if written == "- " else number(value, signs[written[:1]])]
    if found["hyphen"] or found[0] in _UNHEARD:
        return []
    if found["word"] or found["number"]:
        text = fold(found[0])
        owns = text.endswith(("'s", "s'"))
        text = (text if text == "let's" else text.removesuffix("'s")).replace("'", "")
        return [Word("word", text, start, end, capital=found[0].istitle(), owns=owns)]
    mark = "->" if found["arrow"] else _MARKS.get(found[0], found[0])
    return [Word("word" if mark == "and" else "mark", mark, start, end, frozenset({mark}))]


def _with_totals(words: list[Word]) -> list[Word]:
    """A dice bot's `2d6+1 [3,5]` says what its total is."""
    for at, word in enumerate(words):
        faces = [each for each in words[at + 1 : at + 4] if each.sign == "face"]
        if word.text == "2d6" and word.sort == "word" and word.value and len(faces) == 2:
            after = words.index(faces[1], words.index(faces[0]) + 1) + 1
            if not any(each.sort == "number" for each in words[after : after + 2]):
                total = word.value + faces[0].value + faces[1].value
                return [*words[:after], faces[1]._replace(value=total, sign="total"), *words[after:]]
    return words
