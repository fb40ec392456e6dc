"""Putting a finished file in place so that a power cut leaves either all of it or none."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":  # There, fsync stops at the drive's own cache.
            import fcntl

            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def put_in_place(draft: Path, path: Path, old_to: Path | None = None) -> None:
    """Syncs `draft`, gives it the name `path`, and syncs that name. `old_to` gets the file that was there."""
    _sync(draft, os.O_RDWR)
    if old_to:
        path.rename(old_to)
    draft.replace(path)
    # The folder may be new as well. Windows and some network drives cannot sync a folder.
    for folder in path.absolute().parents[:2]:
        with suppress(OSError):
            _sync(folder, os.O_RDONLY)
