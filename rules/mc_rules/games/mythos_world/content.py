"""What a Mythos World pack holds beyond the format of any game."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import Field

from mc_rules.core.pack_format import Few, Option, Prose, Word
from mc_rules.games.generic.format import GameContent, GenericPlaybook

STATS = ("mgt", "spd", "wil", "int", "emp")
CON = "con"
"""Rolls the connection with the target."""
END_SESSION = "end-session"


class Profession(GenericPlaybook):
    wealth: Few = 0
    equipment: Prose = ""
    passions: tuple[Prose, ...] = Field(default=(), description="Passions to suggest.")

    @property
    def values(self) -> dict[str, Any]:
        return {"wealth": self.wealth, "equipment": self.equipment, **self.starts_with}


class MythosContent(GameContent):
    playbooks_at = "professions"
    professions: dict[str, Profession] = Field(default_factory=dict)
    services: tuple[Word, ...] = Field(
        default=(), description="What money buys that is no gear, such as a bribe."
    )

    @property
    def known_playbooks(self) -> Mapping[str, Profession]:
        return self.professions

    @property
    def questions(self) -> tuple[Option, ...]:
        return (*self.moves[END_SESSION].options, *super().questions)

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from super().faults()
        if self.playbooks:
            yield "playbooks", "“playbooks” is not a key here. This game has professions."
