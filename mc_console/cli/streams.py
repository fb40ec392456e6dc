"""The standard streams, made to behave on Windows as they do elsewhere."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO


def is_terminal(stream: TextIO | None) -> bool:
    """Whether a person can be at the other end. On Windows, `isatty` says yes for NUL as well."""
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt
        from ctypes import wintypes

        handle = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(wintypes.DWORD())))
    return True


@contextmanager
def noticing_closed_pipe() -> Iterator[None]:
    """Raises `BrokenPipeError` for a write that nobody reads. Windows calls that an invalid argument."""
    try:
        yield
    except OSError as error:
        if error.errno == errno.EINVAL and error.filename is None:
            raise BrokenPipeError from error
        raise
