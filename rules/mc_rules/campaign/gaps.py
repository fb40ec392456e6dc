"""The gaps that players see in place of a held text, or of a name that was concealed."""

import re
from functools import lru_cache
from typing import Any, TypeVar

from pydantic import BaseModel

from mc_rules.campaign import mentions
from mc_rules.core.entities import Prepared, Threat
from mc_rules.core.state import World
from mc_rules.core.story import HeldText

T = TypeVar("T")
GAP = "…"
_CODES = frozenset(("band", "deed", "facts", "form", "group", "id", "key", "kind", "moves", "stat"))
"""The fields that hold the game's own keys. Nobody wrote those, even if one spells somebody's name."""


def _is_a_code(field: object, value: object) -> bool:
    """A playbook is kept by its id, unless the game does not list it and it was typed in."""
    if field == "playbook":
        return re.fullmatch(r"[a-z0-9_-]*", str(value)) is not None
    return field in _CODES


def has_a_gap(text: str) -> bool:
    """Whether a text has a gap in place of some words. The dots that trail off after a word are no gap."""
    return re.search(f"(?<![A-Za-z0-9]){GAP}", text) is not None


def _without_a_nameless_move(text: str) -> str:
    """Rewords the use of a move whose whole name is held back, since a gap in quotes says nothing."""
    return text.replace(f"uses “{GAP}”", "makes a move")


def _pattern(text: str) -> str:
    """Matches a text as whole words, in any case. An everyday word is matched only as it is written."""
    letter = rf"[^\W{mentions.UNSPACED}]"
    before = f"(?<!{letter})" if re.match(letter, text[0]) else ""
    after = f"(?!{letter})" if re.match(letter, text[-1]) else ""
    is_one_everyday_word = " " not in text and mentions.is_everyday(text)
    return before + (re.escape(text) if is_one_everyday_word else f"(?i:{re.escape(text)})") + after


class Gaps:
    """All the texts that a campaign keeps from its players just now."""

    def __init__(self, texts: frozenset[str]) -> None:
        self.texts = texts
        self._pattern = re.compile("|".join(map(_pattern, sorted(texts, key=len, reverse=True))))

    def put_in(self, value: T) -> T:
        """Returns a text, or a model or collection that holds texts, with a gap for each one kept back."""
        return self._put_in(value) if self.texts else value

    def _put_in(self, value: Any) -> Any:
        if isinstance(value, str):
            return _without_a_nameless_move(self._pattern.sub(GAP, value))
        if isinstance(value, BaseModel):
            fields = self._put_in(vars(value))
            return value if fields == vars(value) else value.model_copy(update=fields)
        if isinstance(value, dict):
            return {key: each if _is_a_code(key, each) else self._put_in(each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return getattr(type(value), "_make", type(value))(map(self._put_in, value))
        return value


_for_texts = lru_cache(maxsize=4)(Gaps)


def is_held(world: World, held: HeldText) -> bool:
    if held.state == "shown":
        return False
    return not (held.is_a_name and are_all_met(world, held))


def are_all_met(world: World, held: HeldText) -> bool:
    named = (world.find(id_, Prepared) for id_ in held.names)
    return all(each and each.met for each in named)


def concealed_names(world: World, who: Prepared) -> set[str]:
    """Returns every name by which a text could mean someone who was hidden from the players again."""
    if who.met or who.removed or not who.concealed:
        return set()
    forms = [name.removeprefix("The ") for name in who.every_name]
    if isinstance(who, Threat):
        forms += [form for name in who.every_name for form in mentions.short_forms(name)]
    return {*who.every_name, *(form for form in forms if mentions.unmet_in(world, form))}


def of(world: World) -> Gaps:
    texts = {held.text for held in world.peek(HeldText) if held.text and is_held(world, held)}
    for who in world.state.all(Prepared):
        if who.concealed:
            texts |= concealed_names(world, who)
    return _for_texts(frozenset(texts))
