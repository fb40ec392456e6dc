"""Reading a text file however its author saved it."""

import codecs
from contextlib import suppress
from pathlib import Path

from mc_rules.core.refusals import Refusal

# A short line can fit several encodings. The lower rank is then the likelier, and the library breaks ties.
_RANKS = {"ascii": 0, "utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
# The library's own threshold for odd characters is too strict for one line that holds a name and a sign.
_THRESHOLD = 2.0
_BLOCK = 2**20


def decode(data: bytes, name: str, limit: int) -> str:
    """The text, with every line ending made a line feed. `name` is what a refusal calls the file."""
    if len(data) > limit:
        raise Refusal(f"{name} is larger than the limit of {limit:,} bytes.")
    from charset_normalizer import from_bytes  # Most launches read none of the user's files.

    readings = from_bytes(data, cp_isolation=list(_RANKS), threshold=_THRESHOLD)
    reading = min(readings, key=lambda each: _RANKS[each.encoding], default=None)
    if reading is None or "\0" in (text := str(reading)):
        raise Refusal(f"{name} is not a text file. Save it as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _read(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except PermissionError as error:
        raise Refusal(
            f"Cannot read {path}: it is not yours to read, or another program has it locked."
        ) from error
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror or error}.") from error


def read_text(path: Path, limit: int) -> str:
    return decode(_read(path, limit), str(path), limit)


def read_utf_8(path: Path, limit: int) -> bytes:
    """For a file too large to hold as text, which takes up to four times the room."""
    data = _read(path, limit)
    with suppress(UnicodeDecodeError):
        blocks = (data[start : start + _BLOCK] for start in range(0, len(data), _BLOCK))
        if len(data) <= limit and all("\0" not in text for text in codecs.iterdecode(blocks, "utf-8")):
            return data.removeprefix(codecs.BOM_UTF8)
    return decode(data, str(path), limit).encode()
