"""The tables of a save. A change here needs a migration and a new `FORMAT`."""

from sqlmodel import Field, SQLModel

FORMAT = 3
RULES = 3
"""The edition of the rules that plays new entries. Raise it in any release that changes what a line does."""
APPLICATION_ID = int.from_bytes(b"MCco", "big")

STANDING = "standing"
UNDONE = "undone"
ABANDONED = "abandoned"
"""The status of an undone entry that redo no longer reaches, because play has gone on."""

SEATS = "seats"
"""The bookmark that says which phones have seats. A copy of the campaign leaves it out."""


OWN_COPIES = "own-copies"
"""The bookmark of a backup, which plays with its own copies of homebrew and not with the files."""


class EntityRow(SQLModel, table=True):
    __tablename__ = "entity"
    id: int = Field(primary_key=True)
    stored_as: str
    data: str
    """JSON, without the fields that are at their defaults."""


class EntryRow(SQLModel, table=True):
    __tablename__ = "entry"
    number: int = Field(primary_key=True)
    session: int = Field(index=True)
    status: str = Field(index=True)
    tags: str
    """Whom and what the entry concerns, for filters, such as ` who:100 kind:roll `."""
    words: str
    """The line and its events' text, folded, for search."""
    line: str
    events: str
    changes: str | None
    """What undo needs. A migration may clear it."""
    dice: str | None
    """Each die that the program threw, as `[sides, face]`. Null in an entry from format 1."""
    original: str | None
    """In an entry that is amended or struck: its first line and events."""
    replaced: str | None
    """In an `amend` or `strike`: the other version of each entry that it rewrote."""
    sender: str | None
    """The name of the PC whose player sent it from a phone."""
    rules: int | None
    """The edition of the rules that played it. Null in an entry from format 1 or 2."""


class HomebrewRow(SQLModel, table=True):
    __tablename__ = "homebrew"
    path: str = Field(primary_key=True)
    data: str
    """A copy of a pack or a game file, as JSON."""


class DiaryRow(SQLModel, table=True):
    __tablename__ = "diary"
    __table_args__ = ({"sqlite_autoincrement": True},)  # A phone may still hold an erased note's id.
    id: int = Field(primary_key=True)
    who: int
    session: int
    text: str


class BookmarkRow(SQLModel, table=True):
    __tablename__ = "bookmark"
    key: str = Field(primary_key=True)
    text: str
