"""The copies of packs and game files that a save carries, so that it plays on any machine.

A copy is outside undo, and stays when its pack is switched off, since undo may switch it on again.
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field
from sqlmodel import Session, col, insert, select

from mc_console.store.database import Database
from mc_console.store.errors import damaged
from mc_console.store.schema import HomebrewRow
from mc_content import GAMES
from mc_rules.core import limits
from mc_rules.core.entities import Campaign, Id, Model, Text
from mc_rules.core.game import Game
from mc_rules.core.refusals import PackError
from mc_rules.packs.sources import Source
from mc_rules.sheet.renaming import Gone

_PUT = insert(HomebrewRow).prefix_with("OR REPLACE")


def copy_key(path: str, edition: int) -> str:
    return f"{path}\n{edition}" if edition else path


class Copy(Model):
    path: Text
    """The path by which the campaign knows it, which may be another machine's."""
    files: Annotated[
        dict[Text, Annotated[str, Field(max_length=limits.PACK_BYTES)]],
        Field(min_length=1, max_length=limits.PACK_FILES),
    ]

    edition: Id = 0
    """The entry in which the MC accepted this text, if they had to. Undo goes back to the edition before."""

    @property
    def key(self) -> str:
        return copy_key(self.path, self.edition)

    @property
    def source(self) -> Source:
        return Source(Path(self.path), self.files)


class InUse(NamedTuple):
    copy: Copy
    place: Path | None
    """Where its file is, if it has one on this machine."""


class HeldEdit(NamedTuple):
    """Files that differ from the save's copies, and are not played until the MC accepts them."""

    files: Sequence[str]
    gone: Sequence[Gone]

    @property
    def likeliest_renames(self) -> str:
        """The words of `pack accept` that would carry over whatever looks renamed."""
        pairs = (f"{each.id}={each.likeliest}" for each in self.gone if each.likeliest)
        return ", ".join(dict.fromkeys(pairs))


def game_in(source: Source) -> Game:
    """The game that a game file declares. Raises `PackError`."""
    if "" not in source.texts:
        raise PackError([f"{source.path}: a game is one file, and this is a folder."])
    text = source.texts[""]
    if re.search(r"^\s*(rollFormula|\[rollResults)", text, re.MULTILINE):
        how = "mc-console convert CONFIG -o GAME.toml"
        raise PackError([f"{source.path}: this is a Foundry sheet config. Make a game of it with: {how}"])
    from mc_rules.games.generic.reading import read_game  # A game that ships has no need of it.

    return read_game(text, str(source.path))


def game_name(campaign: Campaign) -> str:
    return campaign.game_name or GAMES.get(campaign.game, campaign.game)


def put(session: Session, copies: Iterable[Copy]) -> None:
    if rows := [{"path": each.key, "data": each.model_dump_json()} for each in copies]:
        session.connection().execute(_PUT, rows)


def copies_in(database: Database) -> dict[str, Copy]:
    with database.reading() as session:
        rows = session.exec(select(HomebrewRow.path, HomebrewRow.data).order_by(col(HomebrewRow.path))).all()
    try:
        return {path: Copy.model_validate_json(data) for path, data in rows}
    except ValueError as error:
        raise damaged(database.path, "its copy of a pack or a game file cannot be read") from error
