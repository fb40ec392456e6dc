"""Backups: whole copies of a save, in a folder beside it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from mc_console.store.database import Database, new_file
from mc_console.store.errors import BadSave

KEPT = 20
_FILE = re.compile(r"(\d+)_(\d{4}-\d\d-\d\d)_(\d\d)(\d\d)_(.+)\.db")


class Backup(NamedTuple):
    serial: int
    """Counts up with each backup. The time could not order them, since a clock can be put back."""
    when: str
    why: str
    path: Path


def folder_of(save: Path) -> Path:
    return save.parent / "backups" / f"{save.stem}.backups"


def backups(save: Path) -> list[Backup]:
    """Newest first."""
    found = []
    with suppress(OSError):
        for path in folder_of(save).iterdir():
            if named := _FILE.fullmatch(path.name):
                serial, day, hour, minute, why = named.groups()
                found.append(Backup(int(serial), f"{day} {hour}:{minute}", why.replace("-", " "), path))
    return sorted(found, reverse=True)


def back_up(database: Database, why: str) -> Path:
    earlier = backups(database.path)
    serial = earlier[0].serial + 1 if earlier else 1
    name = f"{serial:04}_{datetime.now():%Y-%m-%d_%H%M}_{why.replace(' ', '-')}.db"
    path = folder_of(database.path) / name
    with new_file(path) as draft:
        database.copy_to(draft)
    for old in earlier[KEPT - 1 :]:
        with suppress(OSError):
            old.path.unlink()
    return path


def offer(save: Path) -> str:
    """A sentence that offers a save's latest backup, for when the save cannot be opened."""
    if not (found := backups(save)):
        return ""
    latest = f"{found[0].when} ({found[0].why})"
    return f' The latest backup is from {latest}. To choose one: mc-console restore "{save}"'


@contextmanager
def offered(save: Path) -> Iterator[None]:
    try:
        yield
    except BadSave as bad:
        raise BadSave(f"{bad}{offer(save)}") from bad
