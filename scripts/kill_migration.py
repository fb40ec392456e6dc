"""Kills the program while it migrates a format 1 save, and checks that the save is still whole.

`kill.py` runs it. Given a save, this file is the program: it says when it starts to open the save.
"""

import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from functools import cache
from importlib import import_module
from pathlib import Path

from mc_console.store.backups import backups
from mc_console.store.database import journal_of
from mc_console.store.save import Save
from mc_console.store.whole import read_whole, verified

ROOT = Path(__file__).parents[1]


def rows(path):
    with closing(sqlite3.connect(path)) as database:
        return [database.execute(f"SELECT * FROM {table}").fetchall() for table in ("entity", "entry")]


def old_save(game):
    return ROOT / "tests/fixtures/format-1" / f"{game}.db"


@cache
def undisturbed(folder, game):
    """The rows after a migration that nothing kills, and the seconds that it takes."""
    path = shutil.copyfile(old_save(game), folder / f"migrated-{game}.db")
    import_module("mc_console.store.upgrading.migrating")
    began = time.perf_counter()
    Save(path).close()
    return rows(path), time.perf_counter() - began


def play_round(folder, game, chance, tally):
    migrated, seconds = undisturbed(folder, game)
    path = shutil.copyfile(old_save(game), folder / f"old-{tally['more in a migration']}.db")
    before = rows(path)
    command = [sys.executable, "-m", "scripts.kill_migration", str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as process:
        assert process.stdout.readline(), "the program stopped by itself"
        time.sleep(chance.uniform(0, seconds))
        process.kill()
    tally["in mid-commit"] += journal_of(path).exists()
    assert rows(path) in (before, migrated), "the save is half migrated"
    with Save(path) as save:
        assert save.database.pragma("integrity_check") == ["ok"]
        verified(read_whole(save.database))
    assert rows(path) == migrated
    assert backups(path) and all(rows(each.path) == before for each in backups(path))
    tally["more in a migration"] += 1


if __name__ == "__main__":
    import_module("mc_console.store.upgrading.migrating")
    print("Opening", flush=True)
    Save(Path(sys.argv[1])).close()
