"""Writing an export to a file without harming what is there."""

import codecs
import errno
import filecmp
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

from mc_console.store.database import is_database
from mc_console.store.disk import put_in_place
from mc_console.store.errors import explained
from mc_rules.core.refusals import Refusal

# These name a stream even when the shell has pointed it at a file.
_STREAM_FOLDERS = (Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd"))


def is_stream(path: Path) -> bool:
    return path.exists() and (not path.is_file() or path.absolute().parent in _STREAM_FOLDERS)


def _name_for_old(path: Path) -> Path:
    """Returns a free name for the file that an export replaces: `notes.old.md`, then `notes.old-2.md`."""
    endings = (".old" if number == 1 else f".old-{number}" for number in count(1))
    names = (path.with_stem(path.stem + ending) for ending in endings)
    return next(name for name in names if not os.path.lexists(name))


def write_file(path: Path, pieces: Iterable[str], keep_old: bool = False) -> Path | None:
    """Writes all of the text or none of it, and never replaces a database.

    With `keep_old`, a different file that is already there is renamed, and its new path is returned.
    """
    # Without the byte-order mark, Excel reads a CSV file in the system's old code page.
    data = codecs.iterencode(pieces, "utf-8-sig" if path.suffix.lower() == ".csv" else "utf-8")
    with explained("write to", path):
        if is_stream(path):
            with path.open("ab") as stream:
                stream.writelines(data)
            return None
        if is_database(path):
            raise Refusal(f"{path} is a database, and is left as it is. Choose another file.")
        path = Path(os.path.realpath(path))
        draft = path.with_name(f".{path.name}.part")
        old = None
        try:
            draft.unlink(missing_ok=True)
            draft.touch()
            if path.exists():
                if not os.access(path, os.W_OK):
                    raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
                with suppress(OSError):  # Some drives have no permissions to keep.
                    shutil.copymode(path, draft)
            with draft.open("wb") as file:
                file.writelines(data)
            filecmp.clear_cache()
            if keep_old and path.exists() and not filecmp.cmp(path, draft, shallow=False):
                old = _name_for_old(path)
            put_in_place(draft, path, old)
        finally:
            with suppress(OSError):
                draft.unlink(missing_ok=True)
    return old
