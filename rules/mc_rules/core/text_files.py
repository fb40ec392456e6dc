"""Reading a text file however its author saved it."""

import codecs
from pathlib import Path
from typing import NamedTuple

from bs4 import UnicodeDammit

from mc_rules.core.refusals import Refusal


class Decoded(NamedTuple):
    text: str
    """Every line ending in it is a line feed."""
    encoding: str


def decoded(data: bytes, name: str, encoding: str = "") -> Decoded:
    """Reads bytes in the given encoding, or else in the usual one that fits them.

    `name` is what a refusal calls the file.
    """
    if not data:  # The library takes an empty file for one that it has failed to read.
        return Decoded("", encoding or "utf-8")
    chosen = [encoding] if encoding else []
    read = UnicodeDammit(data, known_definite_encodings=chosen, user_encodings=["utf-8", "windows-1252"])
    text, used = read.unicode_markup, read.original_encoding or encoding or "utf-8"
    if encoding and not codecs.lookup(used).name.startswith(codecs.lookup(encoding).name):
        raise Refusal(f"{name} is not written in {encoding}.")
    if text is None or "\0" in text:
        raise Refusal(f"{name} is not a text file. Save it as UTF-8.")
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), used)


def decode(data: bytes, name: str, limit: int) -> str:
    """Returns the text of a file of at most `limit` bytes."""
    if len(data) > limit:
        raise Refusal(f"{name} is larger than the limit of {limit:,} bytes.")
    return decoded(data, name).text


def read_bytes(path: Path, limit: int) -> bytes:
    """Reads a file, and stops one byte past `limit`, so that a caller can refuse a huge one quickly."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except PermissionError as error:
        why = "it is not yours to read, or another program has it locked"
        raise Refusal(f"Cannot read {path}: {why}.") from error
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror or error}.") from error


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), str(path), limit)
