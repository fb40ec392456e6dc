"""The lists of English words in `english.toml`, and where a new name ends."""

from functools import cache
from importlib.resources import files

import tomli


@cache
def _lists() -> dict[str, str]:
    return tomli.loads(files("mc_content").joinpath("english.toml").read_text(encoding="utf-8"))


@cache
def word_list(name: str) -> frozenset[str]:
    """Returns the words of one list. A list that does not exist has none."""
    return frozenset(_lists().get(name, "").split())


EVERYDAY = word_list("everyday")
TITLES = word_list("titles")
PARTICLES = frozenset(
    ("al", "bin", "da", "de", "del", "della", "den", "der", "di", "du", "el", "ibn", "la", "le", "van", "von")
)
"""The small words that stand inside a name, as in Otto von Bek."""


def ends_a_name(first: str, last: str, following: str) -> bool:
    """Whether capitalised words are all a name, as in `Tam Reed runs it` and not in `Sarl Runs the mill`."""
    predicates = word_list("predicates")
    if last in EVERYDAY or last in predicates or last in word_list("adverbs"):
        return False
    if following in predicates or following in word_list("trades"):
        return True
    may_be_a_verb = last.endswith(("s", "ed", "ing")) and following in EVERYDAY
    return (first.rstrip(".") in TITLES or following in ("a", "an", "the")) and not may_be_a_verb
