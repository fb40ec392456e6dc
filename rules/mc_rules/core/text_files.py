"""Reading a text file however its author saved it."""

from pathlib import Path

from mc_rules.core.refusals import Refusal

# A short line can fit several encodings. The lower rank is then the likelier, and the library breaks ties.
_RANKS = {"ascii": 0, "utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
# The library's own threshold for odd characters is too strict for one line that holds a name and a sign.
_THRESHOLD = 2.0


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


def read_text(path: Path, limit: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror or error}.") from error
    return decode(data, str(path), limit)
