"""Putting the disk's and the database's failures in plain words."""

import errno
import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from mc_rules.core.refusals import Refusal


class BadSave(Refusal):
    """A file that cannot be played from. It is left as it was."""


class SaveInUse(Refusal):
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
_DENIED = "permission is denied. Check that neither the file nor its folder is read-only"
_HELD = "another program has it open, or Windows denies you access. Close it there, then try again"
# SQLite settles for reading when it cannot open a file for writing, and does not try again.
_HELD_SAVE = "another program had it open, or Windows denies you access. Close it there, then reopen the save"
_WINDOWS_SHARING_ERRORS = (32, 33)


def damaged(path: Path, how: str) -> BadSave:
    return BadSave(f"{path} is damaged: {how}.")


def _may_be_held(path: Path) -> bool:
    """Whether another program may be why a file is refused.

    Windows lets a program keep others out of a file, and Python and SQLite report that as they do a
    read-only file. There, `os.access` looks only at the read-only mark, so it tells the two apart.
    """
    return sys.platform == "win32" and os.path.isfile(path) and os.access(path, os.W_OK)  # noqa: PTH113


def _system_cause(error: OSError, path: Path) -> str:
    if not isinstance(error, PermissionError):
        return _SYSTEM_CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()
    if getattr(error, "winerror", None) in _WINDOWS_SHARING_ERRORS or _may_be_held(path):
        return _HELD
    return _DENIED


@contextmanager
def explained(doing: str, path: Path) -> Iterator[None]:
    """Turns a disk or database error into a refusal that begins "Cannot {doing} {path}"."""
    try:
        yield
    except OSError as error:
        raise Refusal(f"Cannot {doing} {path}: {_system_cause(error, path)}.") from error
    except (DBAPIError, sqlite3.Error) as error:
        original = error.orig if isinstance(error, DBAPIError) else error
        code = getattr(original, "sqlite_errorname", "")
        if code in ("SQLITE_READONLY", "SQLITE_CANTOPEN") and _may_be_held(path):
            raise Refusal(f"Cannot {doing} {path}: {_HELD_SAVE}.") from error
        for start, cause in _CAUSES.items():
            if code.startswith(start):
                raise Refusal(f"Cannot {doing} {path}: {cause}.") from error
        raise damaged(path, str(original)[:200]) from error
