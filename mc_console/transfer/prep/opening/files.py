"""Opening a file, a folder or a zip of prep, and holding it to the limits."""

import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePath, PurePosixPath
from typing import NamedTuple
from xml.parsers.expat import ExpatError

from mc_console.store.errors import explained
from mc_console.transfer.foundry.documents import binary_pack
from mc_console.transfer.prep import naming
from mc_console.transfer.prep.found import Fact, FoundThing
from mc_console.transfer.prep.from_foundry import read_actors
from mc_console.transfer.prep.opening import hiding, markdown_files, spreadsheets, web_pages
from mc_console.transfer.prep.opening.pieces import Piece
from mc_console.transfer.sources import files_in
from mc_rules.core import limits
from mc_rules.core.refusals import Refusal
from mc_rules.core.text_files import decoded, read_bytes
from mc_rules.core.words import clean, count

CHECKSUMS = "<!-- mc-console: keep this, so that an import can tell what you changed. {} -->"
WHAT_CAN_BE = (
    "You can import Markdown, text, Word or HTML, a CSV or TSV file or a workbook, a Foundry actor's JSON, "
    "or a folder or a zip of them."
)
_SAVE_AS = {
    **dict.fromkeys((".pdf", ".doc", ".odt", ".rtf", ".pages"), "Word (.docx), Markdown or plain text"),
    **dict.fromkeys((".xls", ".numbers"), "a workbook (.xlsx) or CSV"),
}
_CHECKSUMS = re.compile(re.escape(CHECKSUMS).replace(r"\{\}", r"([0-9a-f\s]*)") + "|<!-- sealed .{8} -->")
_EXPORTED_LINK = re.compile(r"\[\[(?:[^\[\]|\n]*\|)?([^\[\]|\n]*)\]\]")
_NOTION_ADDRESS = re.compile(r" \([^()\s]{0,400}(?:%20|-|/)[0-9a-f]{32}(?:\.md|\.csv|\?pvs=\d+)?\)")
_EMBEDDED = re.compile(rb"(?<=data:)[\w/+.-]{1,60};base64,[\w+/=]+")
_TEMPLATE = re.compile(r"(?<![a-z])templat(es?|er)(?![a-z])|\.excalidraw$", re.IGNORECASE)
_TAGS = re.compile(rb"<[^<>]*>")
_PICTURE_FILE = ("file that is a picture", "files that are pictures")
_MARGIN = ("page header or footer", "page headers and footers")
_COMMENT = ("comment on a cell", "comments on cells")
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)


class PastALimit(Refusal):
    """The import as a whole is too large, so it is refused and no file of it is merely left out."""


@dataclass
class Document:
    """One file, or one sheet of a workbook."""

    path: PurePath
    """Where it is, starting with the folder that was imported or that holds it."""
    piece: Piece
    """The whole of it. Its text is its name, and its children are what it holds."""
    properties: Sequence[Fact] = ()
    """Its front matter, which is among its pieces too."""
    is_exported: bool = False
    actors: Sequence[FoundThing] = ()


@dataclass
class Source:
    """Everything at one path, cut into pieces."""

    documents: list[Document] = field(default_factory=list)
    encodings: Counter[str] = field(default_factory=Counter)
    """How many files were read in each."""
    checksums: list[str] = field(default_factory=list)
    """Those that an export left in its files."""
    files_left_out: list[str] = field(default_factory=list)
    parts_left_out: markdown_files.LeftOut = field(default_factory=Counter)
    pieces: int = 0
    """How many there are in all."""

    @property
    def left_out(self) -> list[str]:
        parts = [count(times, *what) for what, times in self.parts_left_out.items() if times]
        return [*parts, *self.files_left_out]


class _File(NamedTuple):
    path: PurePath
    size: int
    read: Callable[[], bytes]


class _Opening:
    """Reads the files of one import into a `Source`."""

    def __init__(self, encoding: str) -> None:
        self.source = Source()
        self._encoding = encoding
        self._text_bytes = 0

    def count(self, size: int) -> None:
        self._text_bytes += size
        if self._text_bytes > limits.PREP_BYTES:
            raise PastALimit(f"{limits.PREP_BYTES:,} bytes of text")

    def _text(self, data: bytes) -> str:
        text, encoding = decoded(data, "it", self._encoding)
        self.source.encodings[encoding] += 1
        text = re.sub(r"[^\t\n]+", lambda run: clean(run[0]), hiding.FENCES.sub("", text))
        return _NOTION_ADDRESS.sub("", text) if re.search("[0-9a-f]{32}", text) else text

    def _add(self, path: PurePath, pieces: Sequence[Piece], name: str = "") -> Document:
        whole = Piece("file", name or naming.of_a_file(clean(path.stem)), list(pieces), is_markdown=False)
        self.source.documents.append(Document(path, whole))
        return self.source.documents[-1]

    def _add_markdown(self, text: str, path: PurePath) -> None:
        if len(re.findall(r"(?m)^[ \t]*\S", text)) > limits.PREP_LINES:
            raise Refusal(f"it is past the limit of {limits.PREP_LINES:,} lines. Import it in parts.")
        written = _CHECKSUMS.findall(text)
        if written:  # An export's links were put around words that were there already.
            text = _EXPORTED_LINK.sub(r"\1", _CHECKSUMS.sub("", text))
        properties, body = markdown_files.read(text, self.source.parts_left_out)
        document = self._add(path, [*properties, *body])
        document.properties, document.is_exported = [each.words.fact for each in properties], bool(written)
        self.source.checksums += " ".join(written).split()

    def markdown(self, data: bytes, path: PurePath) -> None:
        self._add_markdown(self._text(data), path)

    def web_page(self, data: bytes, path: PurePath) -> None:
        self._add_markdown(web_pages.page_as_markdown(self._text(data)), path)

    def word(self, data: bytes, path: PurePath) -> None:
        archive = _unzipped(data)
        if "word/document.xml" not in archive.namelist():
            raise Refusal("it is no Word file. Save it again as .docx.")
        self.count(len(_TAGS.sub(b"", archive.read("word/document.xml"))))
        margins = (name for name in archive.namelist() if name.startswith(("word/header", "word/footer")))
        self.source.parts_left_out[_MARGIN] += len(
            [n for n in margins if _TAGS.sub(b"", archive.read(n)).strip()]
        )
        self._add_markdown(web_pages.page_as_markdown(web_pages.word_as_html(archive)), path)

    def csv(self, data: bytes, path: PurePath) -> None:
        rows = spreadsheets.csv_rows(self._text(data))
        spreadsheets.check_size(rows)
        self._add(path, spreadsheets.as_table(rows))

    def workbook(self, data: bytes, path: PurePath) -> None:
        archive = _unzipped(data)
        spreadsheets.check_extent(archive)
        self.source.parts_left_out[_COMMENT] += spreadsheets.count_comments(archive)
        sheets = spreadsheets.workbook_rows(data)
        every_row = [row for rows in sheets.values() for row in rows]
        spreadsheets.check_size(every_row)
        self.count(sum(len("".join(row).encode()) for row in every_row))
        for name, rows in sheets.items():
            if _TEMPLATE.search(name):
                self.source.files_left_out.append(f"the sheet {clean(name)}, a template")
            else:  # The file's name says what a sheet lists, as a folder's does for a file.
                self._add(path.with_suffix("") / path.name, spreadsheets.as_table(rows), clean(name))

    def foundry(self, data: bytes, path: PurePath) -> None:
        actors = read_actors(decoded(data, "it", self._encoding).text)
        self._add(path, []).actors = actors


READERS: dict[str, Callable[[_Opening, bytes, PurePath], None]] = {
    **dict.fromkeys((".md", ".markdown", ".txt"), _Opening.markdown),
    **dict.fromkeys((".html", ".htm"), _Opening.web_page),
    **dict.fromkeys((".csv", ".tsv"), _Opening.csv),
    **dict.fromkeys((".xlsx", ".xlsm", ".ods"), _Opening.workbook),
    **dict.fromkeys((".json", ".jsonl"), _Opening.foundry),
    ".docx": _Opening.word,
}
"""How each kind of file is read, by its suffix."""
SUFFIXES = (*READERS, ".zip")
_ZIPPED = (".docx", ".xlsx", ".xlsm", ".ods")


def _unzipped(data: bytes) -> zipfile.ZipFile:
    """Opens an office file, which is a zip, if its text does not unpack to more than the limit."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    unpacked = sum(each.file_size for each in archive.infolist() if each.filename.endswith((".xml", ".rels")))
    if unpacked > limits.PREP_MARKUP_BYTES:
        raise PastALimit(f"{limits.PREP_MARKUP_BYTES:,} bytes of markup when it is unpacked")
    return archive


def _in_folder(folder: Path) -> Iterator[_File]:
    for file in files_in(folder, limits.PREP_FOLDER, PastALimit(f"{limits.PREP_FOLDER:,} files")):
        size = file.stat().st_size if file.is_file() else -1
        path = PurePath(folder.resolve().name, file.relative_to(folder))
        yield _File(path, size, partial(read_bytes, file, limits.PREP_FILE_BYTES))


def _in_zip(archive: zipfile.ZipFile, name: str) -> Iterator[_File]:
    """Yields the members, which are read in memory. None unpacks to more than the size that it declares."""
    if len(archive.infolist()) > limits.PREP_FOLDER:
        raise PastALimit(f"{limits.PREP_FOLDER:,} files")
    for member in sorted(archive.infolist(), key=lambda each: each.filename):
        parts = PurePosixPath(member.filename.replace("\\", "/").lstrip("/")).parts
        if parts and not member.is_dir() and not any(part.startswith((".", "__MACOSX")) for part in parts):
            yield _File(PurePath(name, *parts), member.file_size, partial(archive.read, member))


def _why_not(file: _File) -> str:
    """Says why a file in a folder or a zip is not read. Returns nothing if it is."""
    if any(map(_TEMPLATE.search, (*file.path.parts[1:-1], file.path.stem))):
        return "a template"
    suffix = file.path.suffix.lower()
    if suffix in _SAVE_AS:
        return f"which must first be saved as {_SAVE_AS[suffix]}"
    return "" if suffix in READERS and file.size >= 0 else "another kind of file"


def _loaded(opening: _Opening, file: _File) -> bytes:
    """Reads a file and counts its text, which does not include the pictures embedded in it."""
    data = file.read()
    if file.path.suffix.lower() not in _ZIPPED:
        data = _EMBEDDED.sub(b"", data) if b";base64," in data else data
        opening.count(len(data))
    return data


def _cut_up(opening: _Opening, file: _File, data: bytes) -> None:
    try:
        READERS[file.path.suffix.lower()](opening, data, file.path)
    except RecursionError as error:
        raise Refusal("it nests too deeply.") from error
    except (*_DAMAGED, KeyError, ExpatError) as error:
        raise Refusal("it is damaged, or has a password. Save it again.") from error


def _read_all(opening: _Opening, files: Sequence[_File], report: Callable[[float], None]) -> None:
    """Reads what can be read, and lists the rest. All are measured first, so that a refusal comes quickly."""
    pictures = {file.path for file in files if re.fullmatch(markdown_files.IMAGE, file.path.suffix.lower())}
    opening.source.parts_left_out[_PICTURE_FILE] += len(pictures)
    wanted = [file for file in files if not _why_not(file)]
    if sum(file.size for file in wanted) > limits.PREP_FILE_BYTES:
        raise PastALimit(f"{limits.PREP_FILE_BYTES:,} bytes")
    reasons = {file.path: why for file in files if file.path not in pictures and (why := _why_not(file))}
    loaded = []
    for file in wanted:
        try:
            loaded.append((file, _loaded(opening, file)))
        except PastALimit:
            raise
        except Refusal as refusal:
            reasons[file.path] = str(refusal)
    for done, (file, data) in enumerate(loaded):
        report(done / len(loaded))
        try:
            _cut_up(opening, file, data)
        except PastALimit:
            raise
        except Refusal as refusal:
            reasons[file.path] = f"since {refusal}"
    for path, why in reasons.items():
        opening.source.files_left_out.append(clean(f"{'/'.join(path.parts[1:])}, {why}").rstrip("."))


def _read_one(opening: _Opening, path: Path) -> None:
    if path.stat().st_size > limits.PREP_FILE_BYTES:
        raise PastALimit(f"{limits.PREP_FILE_BYTES:,} bytes")
    file = _File(
        PurePath(path.absolute().parent.name, path.name), 0, partial(read_bytes, path, limits.PREP_FILE_BYTES)
    )
    data = _loaded(opening, file)
    try:
        _cut_up(opening, file, data)
    except PastALimit:
        raise
    except Refusal as refusal:
        raise Refusal(f"Cannot import {path}: {refusal}") from refusal


def check(path: Path) -> None:
    """Refuses at once a path that is not there, or that is no kind of prep."""
    suffix = path.suffix.lower()
    with explained("read", path):
        if suffix == ".ldb" or (path / "CURRENT").is_file():
            raise binary_pack(path)
        if not path.exists():
            raise Refusal(f"There is no file or folder at {path.absolute()}. {WHAT_CAN_BE}")
        if path.is_file() and suffix in _SAVE_AS:
            raise Refusal(f"{path} cannot be read as it is. Save it as {_SAVE_AS[suffix]}, and import that.")
        if not path.is_dir() and not (path.is_file() and suffix in SUFFIXES):
            raise Refusal(f"{path} is another kind of file. {WHAT_CAN_BE}")


def too_much(path: Path, limit: PastALimit) -> Refusal:
    return Refusal(f"{path} has more than {limit}, which is the limit. Import it in parts.")


def from_markdown(text: str) -> Source:
    """Cuts a text that is in no file into numbered pieces, or raises `Refusal`."""
    opening, data = _Opening("utf-8"), text.encode(errors="replace")
    try:
        opening.count(len(data))
    except PastALimit as limit:
        raise Refusal(f"The text is past the limit of {limit}.") from None
    opening.markdown(data, PurePath("prep.md"))
    return _numbered(opening.source)


def _numbered(source: Source) -> Source:
    every = (piece for document in source.documents for piece in document.piece.walk())
    for number, piece in enumerate((piece for piece in every if piece.form != "table"), 1):
        piece.number = source.pieces = number
    return source


def open_source(
    path: Path, encoding: str = "", report: Callable[[float], None] = lambda done: None
) -> Source:
    """Cuts whatever is at `path` into numbered pieces, or raises `Refusal`.

    With no `encoding`, each file's own is found. `report` is told what share of the files has been read.
    """
    check(path)
    opening = _Opening(encoding)
    try:
        with explained("read", path):
            if path.is_dir():
                _read_all(opening, list(_in_folder(path)), report)
            elif path.suffix.lower() == ".zip":
                with zipfile.ZipFile(path) as archive:
                    _read_all(opening, list(_in_zip(archive, path.stem)), report)
            else:
                _read_one(opening, path)
    except PastALimit as limit:
        raise too_much(path, limit) from None
    except _DAMAGED as error:
        raise Refusal(f"Cannot import {path}: it is damaged, or has a password.") from error
    return _numbered(opening.source)
