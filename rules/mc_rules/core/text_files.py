"""Reading a text file however its author saved it."""

from pathlib import Path

from bs4 import UnicodeDammit

from mc_rules.core.refusals import Refusal


def decode(data: bytes, name: str, limit: int) -> str:
    """Returns the text, with every line ending made a line feed. `name` is what a refusal calls the file."""
    if len(data) > limit:
        raise Refusal(f"{name} is larger than the limit of {limit:,} bytes.")
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise Refusal(f"{name} is not a text file. Save it as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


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
