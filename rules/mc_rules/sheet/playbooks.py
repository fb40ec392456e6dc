"""What a playbook holds in any game."""

from collections.abc import Sequence

from pydantic import Field

from mc_rules.core.amounts import Worked
from mc_rules.core.pack_format import Definition, Few, PackModel, Title, Word


class MoveList(PackModel):
    name: Title
    moves: tuple[Word, ...]
    choose: Few = Field(default=1, description="How many of them to choose at first.")


class CommonPlaybook(Definition):
    names: tuple[Title, ...] = ()
    fixed: tuple[Word, ...] = Field(default=(), description="Moves that it always has.")
    moves: tuple[Word, ...] = Field(default=(), description="Moves to choose from, at first and as advances.")
    choose: Few = Field(default=1, description="How many of them to choose at first.")
    more_moves: tuple[MoveList, ...] = Field(default=(), description="Further lists to choose from.")
    max: dict[str, Worked] = Field(default_factory=dict, description="Its own maximum for some fields.")

    @property
    def move_lists(self) -> list[MoveList]:
        return [MoveList(name="Moves", moves=self.moves, choose=self.choose), *self.more_moves]

    @property
    def moves_to_choose(self) -> list[str]:
        return list(dict.fromkeys(key for each in self.move_lists for key in each.moves))

    def stat_lines(self, stats: Sequence[str]) -> list[dict[str, int]]:
        """Returns each line to choose from, by stat. `stats` are the game's, in order."""
        return []
