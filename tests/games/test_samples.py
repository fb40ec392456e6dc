"""An evening of each of two quite different games, which then reaches a friend who lacks the game's file."""

import shutil
from pathlib import Path

import pytest

from mc_console.commands.opening import create_table, open_table
from mc_console.transfer.exporting import export
from mc_console.transfer.importing import import_campaign
from tests.support import check, dump, play

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize(("game", "line"), [("capes", "vex clash 4 4"), ("vigil", "dot hunch 4 4")])
def test_an_evening_plays_and_travels(tmp_path, game, line):
    (home := tmp_path / "home").mkdir()
    with create_table(home / "own.db", shutil.copy(SAMPLES / f"{game}.toml", str(home)), "Own") as table:
        check(table, (SAMPLES / f"{game}.mc").read_text(encoding="utf-8"))
        (tmp_path / "sent.json").write_text(export(table, "json"), encoding="utf-8")
        played = dump(table)
    shutil.copy(home / "own.db", tmp_path / "sent.db")
    shutil.rmtree(home)
    import_campaign(tmp_path / "sent.json", tmp_path / "restored.db")
    for name in ("sent.db", "restored.db"):
        with open_table(tmp_path / name) as table:
            assert dump(table) == played
            assert play(table, line).entry
