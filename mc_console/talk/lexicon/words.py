"""Cutting a hurried line into words, numbers and marks, however they were run together."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from mc_console.line.parsing.everyday import word_list
from mc_console.line.tokens import numeric, quoted_at
from mc_rules.core.entities import Named, Someone
from mc_rules.core.words import fold

Sort = Literal["word", "number", "mark", "quoted", "people"]
Sign = Literal["", "+", "-", "=", "dash", "face", "sum"]

UNSPOKEN = -1
"""The place of a word that was supplied for the line, and is not in it."""
EXACT, NEAR, LOOSE, FAR = 0, 1, 2, 3
"""How a word was recognised: as typed; with a plain slip of the fingers; cut short, or with a slip that
could be another word; or by a likeness that is looser still.
"""


_DERIVED = ("ly", "ful", "ous", "ness", "able", "ment", "onal", "er", "ion")
"""Endings that make another word: whoever is deadly is not dead."""


@cache
def _stemmer() -> Callable[[str], str]:
    import snowballstemmer  # type: ignore[import-untyped]  # It would slow the launch.

    stem: Callable[[str], str] = snowballstemmer.stemmer("english").stemWord
    return stem


@lru_cache(maxsize=8192)
def stem_of(text: str) -> str:
    """Returns a word without its ending. "Recover" is kept whole, so "recovered" has to become just that."""
    plain = re.sub(r"(?<=er)(s|ed|ing)$|(?<=ion)s$|(?<=ment)s$", "", text)
    return plain if len(plain) > 5 and plain.endswith(_DERIVED) else _stemmer()(text)


@cache
def english(list_name: str) -> frozenset[str]:
    """Returns the words of a list in `english.toml`, and their stems."""
    words = word_list(list_name)
    return words.union(map(stem_of, words))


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
    namesakes: tuple[Named, ...] = ()
    """Whom it could name, where it is taken as an ordinary word or a quotation."""
    capital: bool = False
    """It has a capital, and the rest of it has not."""
    owns: bool = False
    """It ended in 's."""
    stem: str = ""
    """Its stem, whether or not the vocabulary knows it."""

    def is_in(self, list_name: str) -> bool:
        """Whether it is a word of one of the lists in `english.toml`, with any ending."""
        return self.sort == "word" and not english(list_name).isdisjoint((self.text, self.stem))

    @property
    def is_someone(self) -> bool:
        """Whether it names a PC or a threat. Taken as an ordinary word, it must be capitalised or "I"."""
        named = self.people or (self.namesakes if self.capital or self.text == "i" else ())
        return bool(named) and isinstance(named[0], Someone)

    @property
    def is_spoken(self) -> bool:
        return self.start != UNSPOKEN

    @property
    def signed(self) -> bool:
        return self.sign in ("+", "-")


_FORMULA = r"2d6(?P<plus>(?: ?[+-] ?\d{1,2}(?![\d,]))*)(?: ?\+ ?(?P<stat>[^\W\d]+))?"
_PAIR = r"[\[({] ?(?P<first>[1-6]) ?(?:[,+/ ]|\] ?\+? ?\[) ?(?P<second>[1-6]) ?[\])}]"
_PIECES = re.compile(
    rf"""(?P<formula>{_FORMULA.replace(" ", "[ ]")})
    |(?P<markup>\[(?P<tag>[a-z]+)(?:=[^\]]*)?\](?=.*\[/(?P=tag)\])|\[/[a-z]+\])
    |(?P<pair>{_PAIR.replace(" ?", "[ ]?")})
    |(?P<band>7[ ]?(?:-|to)[ ]?9\b|1[02]\+(?![ ]?\d)|6-(?![ ]?\w))
    |(?P<hour>\d{{1,2}})(?::00|[ ]?o'?[ ]?clock)
    |(?P<sum>(?<!\w)d(?P<summed>\d{{1,2}})\b)
    |(?P<faces>(?<![\d+-])(?P<one>[1-6])[+/](?P<two>[1-6])(?!\d))
    |(?P<arrow>-*>|=>|→)
    |(?P<hyphen>(?<=\w)[-_](?=[^\W\d])|-{{3,}}|={{2,}})
    |(?P<step>\+\+|--(?![ ]?\w))
    |(?P<number>(?!-[ ]2d6)(?P<sign>[+-]=[ ]?|=[ ]?[+-]?|\+[ ]?|-[ ]?)?(?P<digits>\d+)(?P<fraction>[.]\d+)?)
    |(?P<calibre>(?<=[ ])[.]\d\d\d?\b)
    |(?P<word>[^\W\d_]+(?:'[^\W\d_]+)*'?[\\^]*)  # No sentence uses those two marks, so they are a name's.
    |(?P<mark>\S)""",
    re.VERBOSE | re.IGNORECASE,
)
_MARKS = {"&": "and", "[": "(", "]": ")", "—": "-", "|": ",", "!": ".", "…": ".", "$": "cash"}
_SIGNS: dict[str, Sign] = {"": "", "+": "+", "-": "-", "=": "="}
_MOST_DIGITS = 6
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
    return words


def _pieces(found: re.Match[str]) -> list[Word]:
    if found["formula"]:
        return _formula(found)
    if numbers := _numbers(found):
        return [Word("number", str(abs(n)), *found.span(), value=n, sign=sign) for n, sign in numbers]
    if band := found["band"]:
        return [Word("word", {"7": "7-9", "6": "miss"}.get(band[0], band), *found.span())]
    if found["hyphen"] or found["markup"] or found[0] in _UNHEARD:
        return []
    if found["word"] or found["number"] or found["calibre"]:
        text = fold(found[0])
        owns = text.endswith(("'s", "s'")) and text != "let's"
        text = (text.removesuffix("'s") if owns else text).replace("'", "")
        return [Word("word", text, *found.span(), capital=found[0].istitle(), owns=owns)]
    mark = "->" if found["arrow"] else _MARKS.get(found[0], found[0])
    return [Word("word" if mark.isalpha() else "mark", mark, *found.span(), frozenset({mark}))]


def _formula(found: re.Match[str]) -> list[Word]:
    """Reads `2d6+1` or `2d6+grit`. The word's value is what was added."""
    plus = sum(int(each.replace(" ", "")) for each in re.findall(r"[+-] ?\d+", found["plus"]))
    dice = Word("word", "2d6", *found.span(), value=plus, sign="+" if found["plus"] or found["stat"] else "")
    return [Word("word", fold(found["stat"]), *found.span()), dice] if found["stat"] else [dice]


def _numbers(found: re.Match[str]) -> list[tuple[int, Sign]]:
    if found["pair"]:
        return [(int(found["first"]), "face"), (int(found["second"]), "face")]
    if found["faces"]:
        return [(int(found["one"]), "face"), (int(found["two"]), "face")]
    if found["hour"]:
        return [(int(found["hour"]), "=")]
    if found["sum"]:
        return [(int(found["summed"]), "sum")]
    if found["step"]:
        return [(1, "+") if found["step"] == "++" else (-1, "-")]
    if not found["number"] or found["fraction"] or len(found["digits"]) > _MOST_DIGITS:
        return []
    written, value = found["sign"] or "", int(found["digits"])
    if written == "- ":
        return [(value, "dash")]
    return [(-value if "-" in written else value, _SIGNS[written[:1]])]
