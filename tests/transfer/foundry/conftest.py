"""The samples are of Salvage, a game invented for these tests, written in Foundry's shapes."""

from pathlib import Path

import pytest

from mc_console.cli import main
from mc_console.commands.opening import create_table


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parent / "samples"


@pytest.fixture(scope="session")
def game_file(samples, tmp_path_factory):
    path = tmp_path_factory.mktemp("converted") / "game.toml"
    files = [samples / name for name in ("salvage.toml", "moves.db", "diver.json")]
    assert main(["convert", *map(str, files), "-o", str(path)]) == 0
    return path


@pytest.fixture
def salvage(game_file, tmp_path):
    with create_table(tmp_path / "salvage.db", str(game_file), "Salvage") as table:
        yield table
