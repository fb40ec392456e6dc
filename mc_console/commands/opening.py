"""Opening or making a campaign, with every verb that the program has."""

from pathlib import Path

from mc_console.commands import campaigns
from mc_console.commands.verbs import table_verbs
from mc_console.display.on_offer import Offers
from mc_console.store.homebrew import Copy
from mc_console.table import Table
from mc_console.table.table import Features
from mc_rules.core.dice import Dice

FEATURES = Features(table_verbs, lambda table, people: table.attached(Offers).phrases(people))


def open_table(path: Path, dice: Dice | None = None, read_only: bool = False) -> Table:
    return Table.open(path, FEATURES, dice, read_only)


def create_table(path: Path, game: str | Copy, name: str, dice: Dice | None = None) -> Table:
    """Makes a campaign. `game` is the id of a game that ships, or a game file's path or copy."""
    return campaigns.create(path, game, name, FEATURES, dice)
