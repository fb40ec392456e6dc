"""What a playbook holds in any game."""

from collections.abc import Sequence

from pydantic import Field

from mc_rules.core.amounts import Worked
from mc_rules.core.pack_format import Definition, Few, Title, Word


class CommonPlaybook(Definition):
    names: tuple[Title, ...] = ()
    fixed: tuple[Word, ...] = Field(default=(), description="Moves that it always has.")
    moves: tuple[Word, ...] = Field(default=(), description="Moves to choose from, at first and as advances.")
    choose: Few = Field(default=1, description="How many of them to choose at first.")

    max: dict[str, Worked] = Field(default_factory=dict, description="Its own maximum for some fields.")

    def stat_lines(self, stats: Sequence[str]) -> list[dict[str, int]]:
        """Returns each line to choose from, by stat. `stats` are the game's, in order."""
        return []
