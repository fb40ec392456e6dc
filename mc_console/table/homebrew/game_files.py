"""Starting a campaign of any game, and reading the game of one that began from a file."""

import os
from pathlib import Path

from mc_console.store.errors import explained
from mc_console.store.folder import as_path, checked_name
from mc_console.store.homebrew import Copy, game_in
from mc_console.store.save import create
from mc_console.table.homebrew.shelf import Shelf, first_of, read
from mc_content import GAMES
from mc_rules import PackError, Refusal
from mc_rules.core.entities import Campaign
from mc_rules.core.game import Game
from mc_rules.core.words import clean, match
from mc_rules.packs.sources import Source


def is_file(game: str) -> bool:
    """Whether a game was given as a file, and not as the id of one that ships."""
    return game.lower() not in GAMES and (game.lower().endswith(".toml") or os.path.isfile(as_path(game)))  # noqa: PTH113


def whole(path: str) -> str:
    """Homebrew is kept by its whole path, so that the campaign opens from any folder."""
    with explained("read", Path(path)):
        return clean(str(as_path(path).resolve()))


def copy_of(file: str) -> Copy:
    return Copy(path=whole(file), files=dict(read(as_path(file)).texts))


def begin(path: Path, game: str | Copy, name: str) -> Campaign:
    """Makes the save. `game` is a shipped game's id, a game file's path, or another save's copy of one."""
    name = checked_name(name)
    if isinstance(game, str) and not is_file(game):
        create(
            path, [campaign := Campaign(name=name, game=match(game, {key: key for key in GAMES}, "a game"))]
        )
        return campaign
    copy = copy_of(game) if isinstance(game, str) else game
    rules = game_in(copy.source)
    campaign = Campaign(name=name, game=rules.id, game_file=copy.path, game_name=rules.name)
    create(path, [campaign], copies=[copy])
    return campaign


def _newest(file: str, shelf: Shelf) -> tuple[Game, Source]:
    source, copy = shelf.newest(file), shelf.copies.get(file)
    game = game_in(source)
    # Files beside a save are shared by every campaign there, and two games may have had the same file name.
    is_new_beside = copy and source.path != as_path(file) and source.texts != copy.files
    if copy and is_new_beside and game.id != (own := game_in(copy.source)).id:
        raise PackError([f"{source.path}: this is the game {game.name}, and not {own.name}."])
    return game, source


def game_of(file: str, shelf: Shelf) -> tuple[Game, Source, list[str]]:
    """The game, the text that it was read from, and any notice. A broken file gives way to the copy."""
    try:
        return *_newest(file, shelf), []
    except PackError as error:
        if file not in shelf.copies:
            raise Refusal(f"This save has no copy of its game. {first_of(error)}") from error
        source = shelf.copies[file].source
        return game_in(source), source, [f"The game is played as it last worked. {first_of(error)}"]
