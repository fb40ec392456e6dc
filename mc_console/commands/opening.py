"""Opening or making a campaign, with every verb that the program has."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from mc_console.commands import campaigns
from mc_console.commands.verbs import table_verbs
from mc_console.store.homebrew import Copy
from mc_console.table import Table
from mc_console.table.table import Features
from mc_rules.core.dice import Dice
from mc_rules.core.entities import Named

if TYPE_CHECKING:
    from mc_console.talk.phrases import Phrase


def _on_offer(table: Table, people: Sequence[Named]) -> Sequence[Phrase]:
    from mc_console.display.on_offer import Offers  # Table talk and the menus would slow the launch.

    return table.attached(Offers).phrases(people)


FEATURES = Features(table_verbs, _on_offer)


def open_table(path: Path, dice: Dice | None = None, read_only: bool = False) -> Table:
    return Table.open(path, FEATURES, dice, read_only)


def create_table(path: Path, game: str | Copy, name: str, dice: Dice | None = None) -> Table:
    """Makes a campaign. `game` is the id of a game that ships, or a game file's path or copy."""
    return campaigns.create(path, game, name, FEATURES, dice)
