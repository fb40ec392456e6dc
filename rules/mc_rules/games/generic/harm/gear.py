"""The numbers of gear. They come from a `[gear]` entry, or from tags such as `2-harm` and `piercing 1`."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic import Field, model_validator

from mc_rules.core.amounts import Worked
from mc_rules.core.dice import read_formula
from mc_rules.core.pack_format import Definition, Few, Prose
from mc_rules.core.words import capital, caseless, signed

_IGNORES_ARMOR = r"\b(ap|armou?r[ -]piercing|ignores?[ -]armou?r|piercing)\b"
_PIERCING = r"\b(\d\d?)[ -]piercing\b|\bpiercing[ -](\d\d?)\b(?![ -](?:harm|damage|armou?r))"
_ARMOR = r"(?<![\w+])(\+?)(\d\d?)[ -]armou?r\b(?![ -]piercing)"
_HARM = r"(?<![\w+])\+?(\d*d\d[\dd+kh-]*?|-?\d\d?)[ -](?:harm|damage|{})\b"


class Numbers(NamedTuple):
    """What one thing does in a fight."""

    harm: str = ""
    """An amount. It is blank for anything that is no weapon."""
    armor: int = 0
    stacks: bool = False
    """Whether its armor adds to other gear's. Otherwise only the best counts."""
    piercing: int = 0
    ignores_armor: bool = False


@lru_cache(maxsize=512)
def read_tags(tags: str, word: str) -> Numbers:
    """Finds the numbers among some tags. `word` is what the game calls harm."""
    tags = caseless(tags)
    harm, armor = re.search(_HARM.format(re.escape(word)), tags), re.search(_ARMOR, tags)
    piercing = re.search(_PIERCING, tags)
    is_an_amount = harm is not None and ("d" not in harm[1] or read_formula(harm[1]) is not None)
    return Numbers(
        harm=harm[1] if harm and is_an_amount else "",
        armor=int(armor[2]) if armor else 0,
        stacks=bool(armor and armor[1]),
        piercing=int(piercing[1] or piercing[2]) if piercing else 0,
        ignores_armor=bool(re.search(_IGNORES_ARMOR, re.sub(_PIERCING, "", tags))),
    )


class Gear(Definition):
    harm: Worked | None = Field(default=None, description="What it adds to a blow. It is then a weapon.")
    armor: Few = Field(default=0, description='Only the best counts, unless it is written as "+1".')
    piercing: Few = Field(default=0, description="How much armor it passes through.")
    tags: tuple[Prose, ...] = Field(default=(), description="`ap` ignores armor. Most are only reminders.")

    @model_validator(mode="before")
    @classmethod
    def _spell_out(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        entry = {"name": capital(re.sub("[-_]", " ", str(given.get("id", ""))))} | given
        if isinstance(entry.get("tags"), str):
            entry["tags"] = [entry["tags"]]
        armor, tags = entry.get("armor"), entry.get("tags", [])
        if isinstance(armor, str) and re.fullmatch(r"\+\d\d?", armor) and isinstance(tags, list):
            entry |= {"armor": 0, "tags": [f"{armor} armor", *tags]}
        return entry

    def numbers(self, word: str) -> Numbers:
        tagged = read_tags(", ".join(self.tags), word)
        return tagged._replace(
            harm=tagged.harm if self.harm is None else str(self.harm),
            armor=self.armor or tagged.armor,
            piercing=self.piercing or tagged.piercing,
        )

    def in_words(self, word: str, adds: bool) -> str:
        """Words its numbers and tags. `adds` says that a weapon's harm comes on top of its holder's own."""
        found = []
        if self.harm is not None:
            found.append(f"{signed(self.harm) if adds and isinstance(self.harm, int) else self.harm} {word}")
        if self.armor:
            found.append(f"{self.armor} armor")
        if self.piercing:
            found.append(f"piercing {self.piercing}")
        return ", ".join([*found, *self.tags])
