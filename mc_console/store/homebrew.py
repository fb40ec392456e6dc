"""The copies of packs and game files that a save carries, so that it plays on any machine.

A copy is outside undo, and stays when its pack is switched off, since undo may switch it on again.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field
from sqlmodel import Session, col, insert, select

from mc_console.store.database import Database
from mc_console.store.errors import damaged
from mc_console.store.schema import HomebrewRow
from mc_rules.core import limits
from mc_rules.core.entities import Model, Text
from mc_rules.packs.sources import Source

_PUT = insert(HomebrewRow).prefix_with("OR REPLACE")


class Copy(Model):
    path: Text
    """The path by which the campaign knows it, which may be another machine's."""
    files: Annotated[
        dict[Text, Annotated[str, Field(max_length=limits.PACK_BYTES)]],
        Field(min_length=1, max_length=limits.PACK_FILES),
    ]

    @property
    def source(self) -> Source:
        return Source(Path(self.path), self.files)


class InUse(NamedTuple):
    copy: Copy
    place: Path | None
    """Where its file is, if it has one on this machine."""


def put(session: Session, copies: Iterable[Copy]) -> None:
    if rows := [{"path": each.path, "data": each.model_dump_json()} for each in copies]:
        session.connection().execute(_PUT, rows)


def copies_in(database: Database) -> dict[str, Copy]:
    with database.reading() as session:
        rows = session.exec(select(HomebrewRow.path, HomebrewRow.data).order_by(col(HomebrewRow.path))).all()
    try:
        return {path: Copy.model_validate_json(data) for path, data in rows}
    except ValueError as error:
        raise damaged(database.path, "its copy of a pack or a game file cannot be read") from error
