"""The words that MCs use in their prep: for kinds of thing, for fields, and for mere headings."""

import re
from functools import lru_cache
from importlib.resources import files
from itertools import chain
from typing import Any

import tomli

from mc_console.transfer.prep.found import Kind
from mc_rules.core.story import THINGS
from mc_rules.core.words import fold

_LISTS = tomli.loads(files("mc_content").joinpath("prep.toml").read_text(encoding="utf-8"))
_MOST_WORDS_IN_A_LISTS_TITLE = 6


def _sets(table: str) -> dict[Any, frozenset[str]]:
    return {
        key: frozenset(each.replace("-", " ") for each in text.split()) for key, text in _LISTS[table].items()
    }


def _by_kind(table: str, own: dict[Kind, str]) -> dict[Kind, frozenset[str]]:
    """Returns a table's words for each kind. A kind's own word always means that kind, listed or not."""
    found = {kind: words - set(own.values()) for kind, words in _sets(table).items()}
    return found | {kind: found.get(kind, frozenset()) | {word} for kind, word in own.items()}


# prep.toml says what each of these holds.
_ONE = _by_kind("one", {kind.stored_as: kind.stored_as for kind in THINGS})
_MANY = _by_kind("many", {kind.stored_as: kind.plural() for kind in THINGS})
FIELDS: dict[str, str] = {label: field for field, labels in _sets("fields").items() for label in labels}
_SIGNS, _WORDS = _sets("signs"), _sets("words")
OF_A_PERSON, OF_AN_ITEM, OF_ANOTHER_GAME = _SIGNS["person"], _SIGNS["item"], _SIGNS["another_game"]
PLACE_WORDS, SMALL_WORDS, TITLES = _WORDS["places"], _WORDS["small"], _WORDS["titles"]
OVER_FIELDS, READ_ALOUD, CHORES = _WORDS["over_fields"], _WORDS["read_aloud"], _WORDS["chores"]
PCS, SETTINGS, OF_A_FRONT = _WORDS["pcs"], _WORDS["settings"], _SIGNS["front"]
OF_A_DIARY = _SIGNS["diary"]
ALSO_FIELDS, OF_THEIR_OWN = _WORDS["also_fields"], _WORDS["of_their_own"]
_SORTS, KINDS_OF_A_SORT = _sets("sorts"), _sets("kinds")
_WHAT_PLAYERS_GET = re.compile(
    rf"(what )?(the )?(they|you|characters|{'|'.join(sorted(PCS))}) (can |will )?"
    r"(finds?|sees?|notices?|reads?|hears?|(are|is) told)|(what )?(the )?players learn"
    rf"|what it (tells|shows) (them|you|(the )?({'|'.join(sorted(PCS))}))"
    r"|what is (found|seen)|what it (says|looks like)|(text )?for (the )?players"
)
"""Labels for what is plain to see. "What they learn" may be a clue's meaning, so it is not among them."""

DESCRIBING = ("description", "role", "text", "")
"""The fields from which a description is taken. The last is prose with no label."""

_PHRASES = chain(_WORDS["headings"], *_ONE.values(), *_MANY.values(), FIELDS, OF_A_PERSON, OVER_FIELDS)
HEADING_WORDS = frozenset(word for phrase in _PHRASES for word in phrase.split()) - SMALL_WORDS
"""A heading made only of these names nothing."""


@lru_cache(maxsize=4096)
def plain(label: str) -> str:
    """Spells a label as these lists do: `📍 Last_Seen:` is `last seen`."""
    label = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", label).replace("(s)", "").replace("&", " and ")
    words = " ".join(re.findall(r"[^\W_]+", fold(label).replace("'", "")))
    return words.replace("non player character", "npc")


@lru_cache(maxsize=4096)
def kind_called(label: str) -> Kind | None:
    """Returns the kind that a type, a tag or a column's header names, in the singular or the plural."""
    said = re.sub(r"^(the|main|named|major|minor|name of) | (\d+|names?)$", "", plain(label))
    return next((kind for kind in _ONE if said in _ONE[kind] or said in _MANY[kind]), None)


@lru_cache(maxsize=4096)
def sort_called(title: str) -> str:
    """Returns the sort of threat that a title such as Monsters names. "NPCs and monsters" names none."""
    words = set(plain(title).split()) & (_ONE["person"] | _MANY["person"])
    return next((sort for sort, own in _SORTS.items() if words and words <= own), "")


def sort_stated(title: str) -> str:
    """Returns the sort in `Monster: The Eel`."""
    label, colon, _ = title.partition(":")
    return sort_called(label) if colon and kind_called(label) else ""


def kind_numbered(title: str) -> Kind | None:
    """Returns the kind in a heading such as "Threat 2", whose thing is named beneath it."""
    kind = kind_called(title) if re.search(r" \d+$", plain(title)) else None
    return None if kind == "note" else kind


def is_plural(label: str) -> bool:
    return any(plain(label) in words for words in _MANY.values())


def is_a_type(text: str) -> bool:
    """Whether a text gives a sort of threat, as "Maze" and "Queen (motivation: to rule)" do, and no name."""
    sort, _, aside = text.partition("(")
    has_an_impulse = field_meant(aside.partition(":")[0]) == "impulse" and len(sort.split()) <= 2
    return has_an_impulse or plain(sort).removesuffix("s") in _WORDS["types"]


@lru_cache(maxsize=4096)
def is_generic(title: str) -> bool:
    """Whether a heading has only the words that any heading might, and so names nothing."""
    words = [word for word in plain(title).split() if not word.isdecimal()]
    return all(word in HEADING_WORDS or (word in SMALL_WORDS and len(words) > 1) for word in words)


def is_a_find(name: str) -> bool:
    """Whether a word that any heading might have can name a clue too, as Map and Letter can."""
    return plain(name).removeprefix("the ") in _WORDS["finds"]


def lists_pcs(title: str) -> bool:
    return re.sub(r"^(the|our) ", "", plain(title)) in PCS


@lru_cache(maxsize=4096)
def kind_listed(title: str) -> Kind | None:
    """Returns the kind of the things under a heading such as Cast, Important NPCs or Places of interest."""
    words = [word for word in plain(title).split() if not word.isdecimal()]
    if lists_pcs(title) or "player characters" in plain(title):
        return "note"
    if len(words) > _MOST_WORDS_IN_A_LISTS_TITLE:
        return None
    said = " ".join(words).removeprefix("the ").removesuffix(" list")
    if said in _WORDS["also_lists"]:
        return kind_called(said) or "person"
    # In "Monster attacks" the last word counts, and in "NPCs and locations" the first.
    for at, word in sorted(enumerate(words), reverse="and" not in words):
        kind = next((kind for kind in _MANY if word in _MANY[kind]), None)
        opens_a_phrase = words[at + 1 : at + 2] in (["of"], ["in"], ["at"], ["to"], ["they"])
        if kind and (word in _WORDS["unmistakable"] or opens_a_phrase or is_generic(title)):
            return kind
    return None


@lru_cache(maxsize=4096)
def field_meant(label: str) -> str:
    """Returns the field that a label means, or else the label itself.

    `Role / job` means its first known part.
    """
    parts = (plain(label), *map(plain, re.split(r"[/&]|\((?:\d|current|if any|optional).*", label)))
    if any(word in _WORDS["secret"] for word in parts[0].split()):
        return parts[0]
    if _WHAT_PLAYERS_GET.fullmatch(parts[0]):
        return "description"
    return next((FIELDS[part] for part in parts if part in FIELDS), parts[0])


def is_a_field(label: str) -> bool:
    return field_meant(label) in FIELDS.values()


def is_nothing(value: str) -> bool:
    return not plain(value) or plain(value) in _WORDS["nothing"]
