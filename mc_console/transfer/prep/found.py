"""What a file of prep holds, in terms that belong to no format and no game."""

import zlib
from typing import NamedTuple

from pydantic import Field

from mc_rules.core.entities import Model
from mc_rules.core.story import THINGS
from mc_rules.core.words import caseless

Kind = str
"""One of `KINDS`. A `note` is text about nobody in particular, and its name is only a title."""
NAMED_KINDS = ("person", *(kind.stored_as for kind in THINGS))
KINDS = (*NAMED_KINDS, "note", "move")

NOTE, DESCRIPTION = "Note", "Description"
FOR_THE_GAME = "for the game"
"""The label of a hint that is a whole text, in which a game may find fields of its own."""
MOVE_IN_PROSE = "Custom move"
"""The label of a fact that holds all the prose of one custom move or love letter, under any title it has."""


class Fact(NamedTuple):
    """A field with its label as the file wrote it, or with no label, prose."""

    label: str
    text: str
    link: str = ""
    """The first note that the text links to."""
    after_gap: bool = False
    """Whether a blank line parts it from the text before it, which has the same label."""

    def __str__(self) -> str:
        return f"{self.label}: {self.text}" if self.label else self.text


class Countdown(NamedTuple):
    name: str
    lines: tuple[str, ...]
    filled: int = 0
    has_hours: bool = False
    """Whether its steps were written with their hours."""


class FoundThing(Model):
    name: str
    kind: Kind
    facts: list[Fact] = Field(default_factory=list)
    countdowns: list[Countdown] = Field(default_factory=list)
    hints: list[Fact] = Field(default_factory=list)
    """Fields that its prose suggests. The prose is kept, so one that does not fit is passed over."""
    sort: str = ""
    """What its file calls a threat that is no person, such as a monster."""
    source: str = ""
    """The name of its file."""
    guessed: bool = False
    """Nothing in the file says its kind, so any other mention of it knows better."""
    chosen: bool = False
    """The MC has said what kind it is."""
    actor: str = ""
    """For someone from Foundry: their sheet, as JSON."""
    namesake: str = ""
    """The name that its file gives it, where another had that name first and so it has been numbered."""

    def called(self, kind: Kind) -> str:
        """Returns what the MC is told that it is, when it comes in as this kind."""
        return self.sort if self.sort and kind == "person" else kind


class Found(Model):
    things: list[FoundThing] = Field(default_factory=list)
    exported: list[str] = Field(default_factory=list)
    """In a file that this program wrote: the checksum of everything as it was written."""
    written_from: dict[str, int] = Field(default_factory=dict)
    """Where such a file came from this campaign: the id behind each name, which may have changed since."""
    unedited_moves: list[str] = Field(default_factory=list)
    """And the custom moves in it that stand as they were written."""
    logged: list[str] = Field(default_factory=list)
    """The lines of it that the log has already, as secrets."""
    left_out: list[str] = Field(default_factory=list)
    """What was left out on purpose, and each file that could not be read."""
    encodings: list[str] = Field(default_factory=list)
    """Those in which files were read, other than Unicode's. Only these can have been taken wrongly."""
    read_as: str = ""
    """The keys of the `import` line that decided how the file was read, which an amendment cannot change."""


def checksum(*texts: object) -> str:
    return f"{zlib.crc32(' '.join(' '.join(map(str, texts)).split()).encode()):08x}"


def as_exported(name: str, key: str, value: object) -> str:
    return checksum(caseless(name), key, value)
