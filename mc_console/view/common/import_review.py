"""What the MC asks of an import, and what it would make of each line, to look over first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mc_console.line.tokens import quote
from mc_rules.core.story import THINGS

NOTE, SKIP = "note", "skip"
KINDS = ("person", *(kind.stored_as for kind in THINGS))
CHOICES = (*KINDS, NOTE, SKIP)
"""What a thing can be taken as. Each is also a key of the `import` line."""

ENCODINGS = {
    "utf-8": "UTF-8",
    "windows-1252": "Windows-1252 (Western)",
    "windows-1250": "Windows-1250 (Central European)",
    "windows-1251": "Windows-1251 (Cyrillic)",
    "mac-roman": "Mac Roman",
    "utf-16le": "UTF-16",
    "shift-jis": "Shift JIS (Japanese)",
    "gb18030": "GB 18030 (Chinese)",
}
"""Those that the screen offers, each with its title. A line can name any other."""


@dataclass(frozen=True)
class Request:
    """All that an `import` line says."""

    path: str
    every: str = ""
    """The choice for every thing that has none of its own."""
    names: Mapping[str, str] = field(default_factory=dict)
    """The choice for a thing, by its name."""
    lines: Mapping[int, str] = field(default_factory=dict)
    """The choice for a line, by the number that the screen gives it."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """What a column holds, by its header."""
    encoding: str = ""

    @property
    def how_read(self) -> str:
        """The keys that decide how the file is read, and so need the file."""
        keys = [f"{choice}={number}" for number, choice in sorted(self.lines.items())]
        keys += [f"column={quote(f'{header}:{meant}')}" for header, meant in self.columns.items()]
        if self.encoding:
            keys.append(f"encoding={self.encoding}")
        return " ".join(keys)

    @property
    def line(self) -> str:
        keys = [f"all={self.every}"] if self.every else []
        keys += [f"{choice}={quote(name)}" for name, choice in self.names.items()]
        return " ".join(filter(None, ["import", quote(self.path), *keys, self.how_read]))


class ReviewRow(NamedTuple):
    """One line of a file, or one column of a table, beside what is made of it."""

    source: str
    made: str
    number: int = 0
    """0 for a column, and for a place or a front that only a field names."""
    depth: int = 0
    choice: str = ""
    """For a thing, one of `CHOICES`. For a column, what it holds. Otherwise it is empty."""
    name: str = ""
    """The thing's name in the file, if this row makes one."""
    column: str = ""
    detail: str = ""
    likely: str = "person"
    """The kind that the reader gave it, or would give it as a thing."""


class Review(NamedTuple):
    rows: Sequence[ReviewRow]
    summary: str
    encoding: str
    """The one in which the files were read. It is empty where none was text, as in a workbook."""
    meanings: Sequence[str]
    """What a column can be told that it holds."""


def with_choice(request: Request, row: ReviewRow, choice: str) -> Request:
    """Returns the request with one row changed.

    A thing's kind goes by its name, which an amendment can change later. Turning a line into a thing or back
    changes whose the lines beneath it are, so that goes by its number.
    """
    if row.column:
        return replace(request, columns={**request.columns, row.column: choice})
    names = {name: each for name, each in request.names.items() if name != row.name}
    if row.name and (
        choice == SKIP or not row.number or (choice != NOTE and row.number not in request.lines)
    ):
        return replace(request, names={**names, row.name: choice})
    return replace(request, names=names, lines={**request.lines, row.number: choice})


def without_choice(request: Request, row: ReviewRow) -> Request:
    """Returns the request with one row back as the reader took it."""
    if row.name in request.names:
        return replace(
            request, names={name: each for name, each in request.names.items() if name != row.name}
        )
    lines = {number: each for number, each in request.lines.items() if number != row.number}
    columns = {header: each for header, each in request.columns.items() if header != row.column}
    return replace(request, lines=lines, columns=columns)
