from pathlib import Path

import pytest

from mc_console.commands.opening import create_table
from mc_console.table.table import seeded

DOCS = Path(__file__).parents[2] / "docs"
NIGHT_FERRY = (DOCS / "games/night-ferry.toml").read_text(encoding="utf-8")
ITS_EVENING = """\
pc Ines oar nerve=2 craft=0 heart=-1
pc Joss lantern
npc Widow kind=passenger grudge=1
session start
ines steer 4 3
pick wet
ines craft 4 3
joss soothe widow 2 3
ines favors joss +1
ines help joss 6 4
joss flare 5 4
joss nerve 1 5 6
ines steer 1 2
ines lift
ines shift heart nerve
ines chill +4
session end
ines earned landed
"""


@pytest.fixture
def start(tmp_path):
    """Opens a new campaign of the game that a text declares."""
    tables = []

    def start(text):
        (path := tmp_path / f"game {len(tables)}.toml").write_text(text, encoding="utf-8")
        tables.append(create_table(path.with_suffix(".db"), str(path), "Crossing", seeded(1)))
        return tables[-1]

    yield start
    for table in tables:
        table.close()


@pytest.fixture
def ferry(start):
    return start(NIGHT_FERRY)
