"""Printing, and turning whatever goes wrong into a message and an exit status."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable

from mc_console import progress
from mc_console.cli.progress_bar import progress_bar
from mc_console.cli.streams import is_terminal, noticing_closed_pipe
from mc_console.store.folder import as_path, saves_folder
from mc_console.table import faults
from mc_console.transfer.writing import write_file
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import clean


def _safe(text: object) -> str:
    """Returns the text without escape sequences, which even a file name can hold."""
    return "\n".join(map(clean, str(text).split("\n")))


def say(text: object) -> None:
    with noticing_closed_pipe():
        print(_safe(text), flush=True)


def complain(text: object) -> None:
    with noticing_closed_pipe():
        print(_safe(text), file=sys.stderr, flush=True)


def write_out(file: str | None, pieces: Iterable[str]) -> None:
    """Writes to the file that `-o` names, or else to standard output."""
    if file is None or file == "-":
        with noticing_closed_pipe():
            sys.stdout.buffer.writelines(piece.encode() for piece in pieces)
            sys.stdout.buffer.flush()
    else:
        write_file(as_path(file), pieces)


def reported(handler: Callable[[Namespace], int | None], options: Namespace) -> int:
    """Runs a subcommand, and returns its exit status. Long work shows a bar if a person can see it."""
    options.folder = saves_folder(options.saves)
    try:
        with progress.shown_by(progress_bar if is_terminal(sys.stderr) else None):
            return handler(options) or 0
    except Refusal as refusal:
        complain(refusal)
    except BrokenPipeError:
        raise
    except OSError as error:
        complain(f"{error.filename or 'Cannot go on'}: {error.strerror or error}.")
    except Exception as error:
        where = faults.record(options.folder, options.handler, error)
        complain(f"mc-console met an error ({faults.described(error)}). What was played is saved. {where}")
    return 1
