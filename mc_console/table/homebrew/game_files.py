"""Starting a campaign of any game."""

import os
from pathlib import Path

from mc_console.store.errors import explained
from mc_console.store.folder import as_path, checked_name
from mc_console.store.homebrew import Copy, game_in
from mc_console.store.save import create
from mc_console.table.homebrew.shelf import read
from mc_content import GAMES
from mc_rules.core.entities import Campaign
from mc_rules.core.words import clean, match


def is_file(game: str) -> bool:
    """Whether a game was given as a file, and not as the id of one that ships."""
    return game.lower() not in GAMES and (game.lower().endswith(".toml") or os.path.isfile(as_path(game)))  # noqa: PTH113


def whole(path: str) -> str:
    """Returns the whole path, by which homebrew is kept so that the campaign opens from any folder."""
    with explained("read", Path(path)):
        return clean(str(as_path(path).resolve()))


def copy_of(file: str) -> Copy:
    return Copy(path=whole(file), files=dict(read(as_path(file)).texts))


def begin(path: Path, game: str | Copy, name: str) -> Campaign:
    """Makes the save. `game` is a shipped game's id, a game file's path, or another save's copy of one."""
    name = checked_name(name)
    if isinstance(game, str) and not is_file(game):
        campaign = Campaign(name=name, game=match(game, {key: key for key in GAMES}, "a game"))
        create(path, [campaign])
        return campaign
    copy = copy_of(game) if isinstance(game, str) else game.model_copy(update={"edition": 0})
    rules = game_in(copy.source)
    campaign = Campaign(name=name, game=rules.id, game_file=copy.path, game_name=rules.name)
    create(path, [campaign], copies=[copy])
    return campaign
