"""The program's own mistakes: written to a file, and never the end of the evening."""

import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from mc_rules.core.refusals import Refusal
from mc_rules.core.words import clean

LOG_FILE = "mc-console-errors.log"
_LOG_BYTES = 1_000_000


class Fault(Refusal):
    """An unexpected error, as opposed to a line that was wrong."""


def described(error: BaseException) -> str:
    return clean(f"{type(error).__name__}: {error}")[:120]


def message_for(error: Exception, folder: Path) -> str:
    """Returns what to tell the MC of an error on the screen. One that is no refusal is written down."""
    if isinstance(error, Refusal):
        return str(error)
    where = record(folder, "on the screen", error)
    return f"The screen met an error ({described(error)}). Nothing is lost. {where}"


def record(folder: Path, doing: str, error: BaseException) -> str:
    """Writes the traceback down, and returns a sentence that says where."""
    path = folder / LOG_FILE
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} {doing}\n"
    with suppress(OSError):
        if path.exists() and path.stat().st_size > _LOG_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.writelines([heading, *traceback.format_exception(error), "\n"])
        return f"The details are in {path}."
    return f"The details could not be written to {path}."
