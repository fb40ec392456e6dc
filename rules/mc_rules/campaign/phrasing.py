"""What shape a few of the MC's words have, so that a true sentence can be made around them."""

from functools import cache
from importlib.resources import files

import tomli


@cache
def _listed(key: str) -> frozenset[str]:
    lists = tomli.loads(files("mc_content").joinpath("phrasing.toml").read_text(encoding="utf-8"))
    return frozenset(lists[key].split())


def _from_the_verb(text: str) -> list[str]:
    return [word for word in text.replace("’", "'").split() if word not in _listed("before_a_verb")]


def opens_with_a_verb(text: str) -> bool:
    """Whether a text surely lacks only its subject, as "promised to open the gate" does."""
    return next(iter(_from_the_verb(text)), "") in _listed("verbs")


def is_a_role(text: str) -> bool:
    """Whether a text is surely what one person can be to another, as "sister" and "old friend" are."""
    *before, last = text.replace("-in-law", "").replace("-", " ").split() or [""]
    return last in _listed("roles") and all(word in _listed("kinds_of_role") for word in before)


def awaits_an_object(text: str) -> bool:
    """Whether a text makes a sentence between two names, as "hates" and "works for" do."""
    words = _from_the_verb(text)
    if len(words) == 1:
        return words[0] in _listed("done_to_someone")
    return opens_with_a_verb(text) and words[-1] in _listed("before_an_object")
