"""Kills the program while it migrates a save of an older format, and checks that the save is still whole.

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
from mc_console.store.schema import FORMAT, OWN_COPIES
from mc_console.store.search import INDEX
from mc_console.store.whole import read_whole, verified

ROOT = Path(__file__).parents[1]
_FIXTURES = ROOT / "tests/fixtures"
OLD_SAVES = [
    _FIXTURES / "release-2/seated.db",
    *sorted(path for path in _FIXTURES.glob("format-*/*.db") if path.parent.name != f"format-{FORMAT}"),
]


def rows(path):
    """The format, and all that the save holds apart from its index: notes, seats and homebrew too."""
    with closing(sqlite3.connect(path)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        names = [name for (name,) in tables if not name.startswith(INDEX)]
        found = {name: database.execute(f"SELECT * FROM {name}").fetchall() for name in names}
        # A backup differs from its save by this one mark.
        found["bookmark"] = sorted(row for row in found["bookmark"] if row[0] != OWN_COPIES)
        return database.execute("PRAGMA user_version").fetchone(), found


@cache
def undisturbed(folder, old):
    """The rows after a migration that nothing kills, and the seconds that it takes."""
    path = shutil.copyfile(old, folder / f"migrated-{old.parent.name}-{old.name}")
    import_module("mc_console.store.upgrading.migrating")
    began = time.perf_counter()
    Save(path).close()
    return rows(path), time.perf_counter() - began


def play_round(folder, chance, tally):
    """The older saves take turns."""
    number = tally["more in a migration"]
    old = OLD_SAVES[number % len(OLD_SAVES)]
    migrated, seconds = undisturbed(folder, old)
    path = shutil.copyfile(old, folder / f"old-{number}.db")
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
