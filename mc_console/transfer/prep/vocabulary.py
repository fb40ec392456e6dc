"""The words that MCs use in their prep: for kinds of thing, for fields, and for mere headings."""

import re
from functools import lru_cache
from importlib.resources import files
from itertools import chain
from typing import Any

import tomli

from mc_console.transfer.prep.found import Kind
from mc_rules.core.words import fold

_LISTS = tomli.loads(files("mc_content").joinpath("prep.toml").read_text(encoding="utf-8"))


def _sets(table: str) -> dict[Any, frozenset[str]]:
    return {
        key: frozenset(each.replace("-", " ") for each in text.split()) for key, text in _LISTS[table].items()
    }


_ONE: dict[Kind, frozenset[str]] = _sets("one")
_MANY: dict[Kind, frozenset[str]] = _sets("many")
_SIGNS, _WORDS = _sets("signs"), _sets("words")
_UNMISTAKABLE = _WORDS["unmistakable"]
"""These make a heading a list, whatever else it says."""

FIELDS: dict[str, str] = {label: field for field, labels in _sets("fields").items() for label in labels}
"""What a label means. Any other label may still be one of a game's own fields."""
OF_A_PERSON, OF_A_PLACE, OF_A_FRONT, OF_AN_ITEM = (
    _SIGNS[key] for key in ("person", "place", "front", "item")
)
OF_ANOTHER_GAME = _SIGNS["another_game"]
"""Where these stand beside it, a size is a body's and not a band's."""
PLACE_WORDS, SMALL_WORDS, NOTHING = (_WORDS[key] for key in ("places", "small", "nothing"))
GROUPS = _WORDS["groups"]
"""Headings over the threats of one kind."""

_PHRASES = chain(_WORDS["headings"], *_ONE.values(), *_MANY.values(), FIELDS, OF_A_PERSON, OF_A_PLACE)
HEADING_WORDS = frozenset(word for phrase in _PHRASES for word in phrase.split()) - SMALL_WORDS
"""A heading made only of these names nothing."""


@lru_cache(maxsize=4096)
def plain(label: str) -> str:
    """A label as these lists spell it: `📍 Last_Seen:` is `last seen`."""
    label = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", label).replace("(s)", "").replace("&", " and ")
    return " ".join(re.findall(r"[^\W_]+", fold(label).replace("'", ""))).replace(
        "non player character", "npc"
    )


def kind_called(label: str) -> Kind | None:
    """The kind that a type, a tag or a column's header names, in the singular or the plural."""
    said = re.sub(r"^(the|main) | \d+$", "", plain(label))
    return next((kind for kind in _ONE if said in _ONE[kind] or said in _MANY[kind]), None)


def is_plural(label: str) -> bool:
    return any(plain(label) in words for words in _MANY.values())


def kind_listed(title: str) -> Kind | None:
    """The kind of the things under a heading such as Cast, Important NPCs or Places of interest."""
    words = [word for word in plain(title).split() if not word.isdecimal()]
    if re.search(r"\b(who is|whos) who\b", " ".join(words)):
        return "person"
    if (
        "player" in words
        or words[:1] == ["family"]
        or words[:2] == ["party", "members"]
        or words == ["the", "party"]
    ):
        return "note"
    if not 0 < len(words) <= 6 or ("points" in words and "interest" not in words):
        return None
    is_general = all(word in HEADING_WORDS or word in SMALL_WORDS for word in words)
    for at, word in reversed(list(enumerate(words))):
        leads = at == 0 and words[1:2] in (["of"], ["in"], ["at"], ["to"], ["they"])
        kind = next((kind for kind in _MANY if word in _MANY[kind]), None)
        if kind and (is_general or leads or word in _UNMISTAKABLE):
            return kind
    said = " ".join(words).removeprefix("the ").removesuffix(" list")
    return kind_called(said) if said in ("monster", "villain", "npc", "threat", "danger") else None


def field_meant(label: str) -> str:
    """`Role / job` and `Armor (0-2)` mean what their first known part does."""
    parts = (plain(label), *map(plain, re.split(r"[/&]|\((?:\d|current|if any|optional).*", label)))
    return next((FIELDS[part] for part in parts if part in FIELDS), parts[0])


def is_nothing(value: str) -> bool:
    return not plain(value) or plain(value) in NOTHING
