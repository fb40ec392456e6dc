"""Whether a name stands for several, and whether a thing takes an article. The lists are in phrasing.toml."""

import re
from functools import cache, lru_cache
from importlib.resources import files

import tomli

from mc_rules.core.words import fold, with_article

_AFTER_THE_NOUN = re.compile(r" (?:of|from|at|in|on|with|for|to|the|who|that) |[,(]")
_SINGULAR_ENDINGS = ("ss", "us", "is", "'s")


@cache
def word_list(key: str) -> frozenset[str]:
    lists = tomli.loads(files("mc_content").joinpath("phrasing.toml").read_text(encoding="utf-8"))
    return frozenset(lists[key].split())


def _up_to_the_noun(text: str) -> list[str]:
    """Returns the words that end in what a text is of: "old bottle", in "old bottle of gin"."""
    return re.findall(r"[^\W\d_]+(?:'s)?", _AFTER_THE_NOUN.split(fold(text))[0])


@lru_cache(maxsize=1024)
def names_several(name: str) -> bool:
    """Whether a name is surely of several, as "Salt Raiders" is. "Tom Rivers" and "Silas" are not."""
    *before, noun = _up_to_the_noun(name) or [""]
    if word_list("honorifics").intersection(before[:1]):
        return False
    if noun in word_list("several") or noun.endswith(("smen", "folk", "ists")):
        return True
    singulars = {re.sub(ending, one, noun) for ending, one in (("s$", ""), ("es$", ""), ("ies$", "y"))}
    is_of_beings = not word_list("beings").isdisjoint(singulars - {noun})
    return is_of_beings or (before[:1] == ["the"] and _looks_plural(noun))


def _looks_plural(noun: str) -> bool:
    return noun.endswith("s") and not noun.endswith(_SINGULAR_ENDINGS)


def as_a_thing(text: str) -> str:
    """Puts an article before a thing that needs one: "a bottle of gin", but "rope" and "two lamps"."""
    words = _up_to_the_noun(text)
    if not (words and text[0].isascii() and text[0].islower()):
        return text
    first, noun = words[0], words[-1]
    has_its_own = first in word_list("determiners") or any(word.endswith("'s") for word in words)
    takes_none = _looks_plural(noun) or noun in word_list("uncounted") or noun in word_list("several")
    return text if has_its_own or takes_none else with_article(text)
