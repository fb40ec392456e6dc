"""What the readers of other programs' files share."""

import os
from collections.abc import Iterator
from json import JSONDecodeError
from pathlib import Path

from mc_rules.core.refusals import Refusal

_NOT_THE_USERS = ("node_modules",)


def files_in(folder: Path, most: int, too_many: Refusal) -> Iterator[Path]:
    """Every file under a folder, in the order of their names, without hidden ones.

    It raises `too_many` as soon as it has seen more than `most` files and folders.
    """
    seen = 0
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if name[0] != "." and name not in _NOT_THE_USERS)
        seen += len(folders) + len(files)
        if seen > most:
            raise too_many
        yield from (Path(parent, name) for name in sorted(files) if name[0] != ".")


def not_json(error: JSONDecodeError) -> str:
    """The end of a sentence that starts with the file's name."""
    problem = error.msg.lower().removesuffix(" at")
    return f"is not valid JSON: {problem} at line {error.lineno}, column {error.colno}."
