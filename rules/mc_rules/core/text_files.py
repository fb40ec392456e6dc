"""Reading a text file however its author saved it."""

import codecs
from pathlib import Path
from typing import NamedTuple

from mc_rules.core.refusals import Refusal

_PIECE_BYTES = 2**16


class Decoded(NamedTuple):
    text: str
    """Every line ending in it is a line feed."""
    encoding: str


def decoded(data: bytes, name: str, encoding: str = "") -> Decoded:
    """Reads bytes in the given encoding, or else in the usual one that fits them.

    `name` is what a refusal calls the file.
    """
    text, used = _decoded_plainly(data, encoding) or _decoded_somehow(data, name, encoding)
    if text is None or "\0" in text:
        raise Refusal(f"{name} is not a text file. Save it as UTF-8.")
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), used)


def _decoded_plainly(data: bytes, encoding: str) -> Decoded | None:
    """Reads the usual file, which is in UTF-8, and an empty one, which the library takes for a failure."""
    if encoding and data:
        return None
    try:
        return Decoded(data.decode("utf-8-sig"), encoding or "utf-8")
    except UnicodeDecodeError:
        return None


def _decoded_somehow(data: bytes, name: str, encoding: str) -> tuple[str | None, str]:
    from bs4 import UnicodeDammit  # It would slow the launch, and few files need it.

    chosen = [encoding] if encoding else []
    read = UnicodeDammit(data, known_definite_encodings=chosen, user_encodings=["utf-8", "windows-1252"])
    used = read.original_encoding or encoding or "utf-8"
    if encoding and not codecs.lookup(used).name.startswith(codecs.lookup(encoding).name):
        raise Refusal(f"{name} is not written in {encoding}.")
    return read.unicode_markup, used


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


def read_utf8(path: Path, limit: int) -> bytes:
    """Returns `read_text` as UTF-8. The usual file is never decoded whole, which would triple its room."""
    data = read_bytes(path, limit)
    if len(data) <= limit and _is_plain_utf8(data):
        return data
    return decode(data, str(path), limit).encode()


def _is_plain_utf8(data: bytes) -> bool:
    """Whether `decoded` would neither change nor refuse anything."""
    if data.startswith(codecs.BOM_UTF8) or b"\r" in data or b"\0" in data:
        return False
    pieces = (data[start : start + _PIECE_BYTES] for start in range(0, len(data), _PIECE_BYTES))
    try:
        for _ in codecs.iterdecode(pieces, "utf-8"):
            pass
    except UnicodeDecodeError:
        return False
    return True
