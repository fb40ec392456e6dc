"""Reading a file or a folder of prep. To import another kind of file, add its reader to `READERS`."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from mc_console.store.errors import explained
from mc_console.transfer.foundry.documents import binary_pack
from mc_console.transfer.prep import naming
from mc_console.transfer.prep.found import Found, FoundThing
from mc_console.transfer.prep.from_foundry import read_actors
from mc_console.transfer.prep.reading.documents import read_markdown
from mc_console.transfer.prep.reading.gathering import gathered
from mc_console.transfer.prep.reading.prose import read_closely
from mc_console.transfer.prep.reading.tables import read_spreadsheet
from mc_console.transfer.sources import files_in
from mc_rules.core import limits
from mc_rules.core.refusals import Refusal
from mc_rules.core.text_files import read_text
from mc_rules.core.words import clean

Reader = Callable[[str, str, Sequence[str]], list[FoundThing]]
"""Takes a file's text, its name without the suffix, and the names of the folders that it is in."""

CHECKSUMS = "<!-- mc-console: keep this, so that an import can tell what you changed. {} -->"
_CHECKSUMS = re.compile(re.escape(CHECKSUMS).replace(r"\{\}", r"([0-9a-f\s]*)") + "|<!-- sealed .{8} -->")
_LINK = re.compile(r"\[\[(?:[^\[\]|\n]*\|)?([^\[\]|\n]*)\]\]")
_NOTION_ADDRESS = re.compile(r" \([^()\s]{0,400}(?:%20|-|/)[0-9a-f]{32}(?:\.md|\.csv|\?pvs=\d+)?\)")
"""Notion writes one after the name of each page that a property refers to."""
_TEMPLATE = re.compile(r"(?<![a-z])templat(es?|er)(?![a-z])|\.excalidraw$", re.IGNORECASE)


def _spreadsheet(text: str, stem: str, folders: Sequence[str]) -> list[FoundThing]:
    return read_spreadsheet(text, naming.of_a_file(stem))


def _markdown(text: str, stem: str, folders: Sequence[str]) -> list[FoundThing]:
    if sum(1 for line in text.split("\n") if line.strip()) > limits.PREP_LINES:
        raise Refusal(f"it is past the limit of {limits.PREP_LINES:,} lines. Import it in parts.")
    return read_markdown(text, stem, folders)


def _foundry(text: str, stem: str, folders: Sequence[str]) -> list[FoundThing]:
    return read_actors(text)


READERS: dict[str, Reader] = {
    ".json": _foundry, ".jsonl": _foundry,
    ".csv": _spreadsheet, ".tsv": _spreadsheet, ".md": _markdown, ".markdown": _markdown, ".txt": _markdown,
}  # fmt: skip
WHAT_CAN_BE = (
    "You can import a CSV or TSV file, a Markdown or text file, a Foundry actor's JSON, or a folder of them."
)


def _too_much(path: Path, what: str) -> Refusal:
    return Refusal(f"{path} has more than {what}, which is the limit. Import it in parts. {WHAT_CAN_BE}")


def _read_file(file: Path, folders: Sequence[str], found: Found) -> None:
    text = _NOTION_ADDRESS.sub("", read_text(file, limits.PREP_BYTES))
    if written := _CHECKSUMS.findall(text):
        found.exported += " ".join(written).split()
        # An export's links were put around words that were there already.
        text = _LINK.sub(r"\1", _CHECKSUMS.sub("", text))
    try:
        things = READERS[file.suffix.lower()](text, clean(file.stem), folders)
    except Refusal as refusal:
        raise Refusal(f"Cannot import {file}: {refusal}") from refusal
    except RecursionError as error:
        raise Refusal(f"Cannot import {file}: it nests too deeply.") from error
    if not written:
        read_closely(things)
    for thing in things:
        thing.source = clean(file.name)
    found.things += things


def _read_folder(folder: Path, found: Found) -> None:
    every = list(files_in(folder, limits.PREP_FOLDER, _too_much(folder, f"{limits.PREP_FOLDER:,} files")))
    files = [file for file in every if file.suffix.lower() in READERS and file.is_file()]
    if sum(file.stat().st_size for file in files) > limits.PREP_BYTES:
        raise _too_much(folder, f"{limits.PREP_BYTES:,} bytes of text")
    if others := len(every) - len(files):
        found.left_out.append(f"{others} of another kind")
    for file in files:
        within = file.relative_to(folder)
        if any(map(_TEMPLATE.search, (*within.parts[:-1], file.stem))):
            found.left_out.append(f"{clean(str(within))}, a template")
            continue
        try:
            _read_file(file, (folder.resolve().name, *within.parts[:-1]), found)
        except Refusal as refusal:
            found.left_out.append(clean(str(refusal)).rstrip("."))


def read(path: Path) -> Found:
    found = Found()
    with explained("read", path):
        if path.suffix.lower() == ".ldb" or (path / "CURRENT").is_file():
            raise binary_pack(path)
        if path.is_dir():
            _read_folder(path, found)
        elif not path.exists():
            raise Refusal(f"There is no file or folder at {path.absolute()}. {WHAT_CAN_BE}")
        elif path.suffix.lower() not in READERS or not path.is_file():
            raise Refusal(f"{path} is another kind of file. {WHAT_CAN_BE}")
        elif path.stat().st_size > limits.PREP_BYTES:
            raise _too_much(path, f"{limits.PREP_BYTES:,} bytes")
        else:
            _read_file(path, [path.absolute().parent.name], found)
    found.things = gathered(found.things)
    if len(found.things) > limits.PREP_THINGS:
        raise _too_much(path, f"{limits.PREP_THINGS:,} things")
    if not found.things:
        raise Refusal(" ".join([f"{path} holds nothing to import.", *found.left_out[:1], WHAT_CAN_BE]))
    return found
