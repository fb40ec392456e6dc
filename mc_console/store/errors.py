"""Putting the disk's and the database's failures in plain words."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from mc_rules.core.refusals import Refusal


class BadSave(Refusal):
    """A file that cannot be played from. It is left as it was."""


class InUse(Refusal):
    """A save that another console has open."""


_FULL = "the disk is full. Free some space, then try again"
_READ_ONLY = "the file or its folder is read-only. Allow writing there, then try again"
_CAUSES = {
    "SQLITE_FULL": _FULL,
    "SQLITE_READONLY_DBMOVED": "the file was moved or deleted while open. Put it back, or save a `copy`",
    "SQLITE_READONLY": _READ_ONLY,
    "SQLITE_CANTOPEN": "its folder is read-only or out of reach. Mend that, then try again",
    "SQLITE_IOERR": "the disk failed, or is full. Mend that, then try again",
    "SQLITE_BUSY": "another program is holding the file. Close it, then try again",
}
_SYSTEM_CAUSES = {errno.ENOSPC: _FULL, errno.EROFS: _READ_ONLY}


def damaged(path: Path, how: str) -> BadSave:
    return BadSave(f"{path} is damaged: {how}.")


@contextmanager
def explained(doing: str, path: Path) -> Iterator[None]:
    """Turns a disk or database error into a refusal that begins "Cannot {doing} {path}"."""
    try:
        yield
    except OSError as error:
        cause = _SYSTEM_CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()
        if isinstance(error, PermissionError):
            cause = "permission is denied. Check that neither the file nor its folder is read-only"
        raise Refusal(f"Cannot {doing} {path}: {cause}.") from error
    except (DBAPIError, sqlite3.Error) as error:
        original = error.orig if isinstance(error, DBAPIError) else error
        code = getattr(original, "sqlite_errorname", "")
        for start, cause in _CAUSES.items():
            if code.startswith(start):
                raise Refusal(f"Cannot {doing} {path}: {cause}.") from error
        raise damaged(path, str(original)[:200]) from error
