"""Reading values that Foundry never checks. A number may be a string, and anything may be null."""

import re
from collections.abc import Callable, Container
from itertools import count
from typing import Any

from mc_rules.core import limits
from mc_rules.core.words import capital, clean, fold, slug
from mc_rules.core.words import shortened as cut_short
from mc_rules.move_prose.vocabulary import bare as bare

Data = dict[str, Any]
_KEY = limits.NAME - 10
"""The longest id, which leaves room for an ending that makes it unique."""


def table(value: object, *path: str) -> Data:
    """The table at `path` inside a value, or an empty one."""
    for key in path:
        value = table(value).get(key)
    return value if isinstance(value, dict) else {}


def entries(value: object) -> Data:
    """A table, or a list by its places. Foundry turns one into the other as it saves."""
    return {str(place): each for place, each in enumerate(value)} if isinstance(value, list) else table(value)


def inner(value: object) -> object:
    """What a `{value: …}` holds. Other versions give the same thing bare."""
    return value.get("value") if isinstance(value, dict) else value


def name_of(entry: object) -> str:
    """An entry of a game file is a table with a name, or only the name."""
    return text(table(entry).get("name", entry))


def text(value: object) -> str:
    return str(value) if isinstance(value, str | int | float) and not isinstance(value, bool) else ""


def line(value: object) -> str:
    return " ".join(clean(text(value)).split())


def number(value: object) -> int | None:
    """A whole number, held within the limit."""
    found = re.fullmatch(r"([+-]?[0-9]{1,20})(\.[0-9]*)?", fold(line(value)).replace(" ", ""))
    return max(-limits.NUMBER, min(int(found[1]), limits.NUMBER)) if found else None


def flag(value: object) -> bool:
    return value is True or line(value).lower() in ("true", "on", "1")


def shortened(words: str, most: int = limits.NAME) -> str:
    return cut_short(words, most)


def spaced(key: str) -> str:
    """`heroName` as "Hero Name"."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", line(key)).strip()
    return capital(words)


def key_for(name: str, otherwise: str) -> str:
    """An id that can be typed as one word. It starts with a letter, so that it is never read as dice."""
    key = slug(fold(name))[:_KEY].strip("-")
    return key if key[:1].isalpha() else f"{otherwise}-{key}".strip("-")[:_KEY]


def unused(key: str, taken: Container[str]) -> str:
    return next(free for n in count(1) if (free := key if n == 1 else f"{key}-{n}") not in taken)


def as_stored(key: str) -> str:
    """What Foundry makes of a stat's key. It drops an accented letter whole, so `ação` is `ao`."""
    return re.sub(r"[^a-z0-9]", "", key.lower())


def with_texts(value: Any, change: Callable[[str], str], depth: int = 8) -> Any:
    """The data with each text changed. Nothing that is read from an item lies deeper than `depth`."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, list) and depth:
        return [with_texts(each, change, depth - 1) for each in value]
    if isinstance(value, dict) and depth:
        return {key: with_texts(each, change, depth - 1) for key, each in value.items()}
    return value


def filled(value: Any) -> Any:
    """The data without the keys that hold nothing, at any depth."""
    if isinstance(value, list):
        return list(map(filled, value))
    if not isinstance(value, dict):
        return value
    return {key: kept for key, each in value.items() if (kept := filled(each)) not in (None, "", [], {})}
