import re
from pathlib import Path

import pytest

from mc_console.commands.opening import create_table
from mc_console.table.table import seeded

MANUAL = (Path(__file__).parents[2] / "docs/games.md").read_text(encoding="utf-8")
STEPS = MANUAL.split("\n## A game, step by step\n")[1].split("\n## ")[0]
NIGHT_FERRY = "\n".join(re.findall(r"```toml\n(.*?)```", STEPS, re.DOTALL))
ITS_EVENING = re.findall(r"```text\n(.*?)```", STEPS, re.DOTALL)[0]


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
