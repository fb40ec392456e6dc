"""Backups: whole copies of a save, in a folder beside it."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from mc_console.store.database import Database, new_file
from mc_console.store.errors import BadSave
from mc_console.store.schema import OWN_COPIES, BookmarkRow

KEPT = 20
"""How many are kept of each sort that is made automatically."""
BY_HAND = "by hand"
NEW_DAY = "first line of the day"
BEFORE_DISCARDING = "before undone entries were dropped"
BEFORE_HOMEBREW = "before homebrew changed"
_FILE = re.compile(r"(\d+)_(\d{4}-\d\d-\d\d)_(\d\d)(\d\d)_(.+)\.db")


class Backup(NamedTuple):
    serial: int
    """A number that rises with each backup. The time could not order them, since a clock can be put back."""
    when: str
    why: str
    path: Path


def _sort_of(why: str) -> str | None:
    """Says which backups take turns with this one, or None if it is kept for good.

    Each sort has its own turn, so that an afternoon of editing a pack pushes out no evening's backup.
    """
    if why == NEW_DAY or why.startswith("session "):
        return "evening"
    return why if why in (BEFORE_DISCARDING, BEFORE_HOMEBREW) else None


def folder_of(save: Path) -> Path:
    return save.parent / "backups" / f"{save.stem}.backups"


def backups(save: Path) -> list[Backup]:
    """Returns a save's backups, newest first."""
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
        with closing(Database(draft)) as copy, copy.writing() as session:
            session.merge(BookmarkRow(key=OWN_COPIES, text="yes"))
    sort = _sort_of(why)
    alike = [each for each in earlier if sort and _sort_of(each.why) == sort]
    for old in alike[KEPT - 1 :]:
        with suppress(OSError):
            old.path.unlink()
    return path


def has_one_from(save: Path, day: date) -> bool:
    return any(each.when.startswith(day.isoformat()) for each in backups(save))


def is_backup(path: Path) -> bool:
    return path.parent.suffix == ".backups" and _FILE.fullmatch(path.name) is not None


def offer(save: Path) -> str:
    """A sentence that offers a save's latest backup, for when the save cannot be opened."""
    if not (found := backups(save)):
        return ""
    latest = f"{found[0].when} ({found[0].why})"
    return f' The latest backup is from {latest}. To choose one: mc-console restore "{save}"'


@contextmanager
def offered(save: Path) -> Iterator[None]:
    """Adds the offer of a backup to any `BadSave` that the block raises."""
    try:
        yield
    except BadSave as bad:
        raise BadSave(f"{bad}{offer(save)}") from bad
