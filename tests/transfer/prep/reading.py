"""Reading a file with no campaign."""

from pathlib import Path

from mc_console.transfer.prep.opening.files import open_source
from mc_console.transfer.prep.reading.documents import find
from mc_console.transfer.prep.reading.reader import Corrections


def read(path):
    return find(open_source(Path(path)), Corrections()).found


def by_kind(path):
    found = {}
    for thing in read(path).things:
        if thing.kind != "note":
            found.setdefault(thing.kind, []).append(thing.name)
    return found
