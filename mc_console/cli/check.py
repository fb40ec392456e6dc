"""`check`: what is wrong with a save or a pack, and where."""

from argparse import Namespace
from pathlib import Path

from mc_console.cli import started
from mc_console.cli.output import say
from mc_console.store import backups, folder
from mc_console.store.database import is_database
from mc_console.store.errors import BadSave, damaged
from mc_console.store.save import Save
from mc_console.store.whole import read_whole, verified
from mc_console.table import packs
from mc_console.table.shelf import Shelf
from mc_content import GAMES
from mc_rules import PackError, Refusal
from mc_rules.core.words import count, listed, unknown
from mc_rules.games import load_game
from mc_rules.packs.loading import Raw, read_file
from mc_rules.packs.sources import files_of


def check(options: Namespace) -> int:
    started()
    path = folder.as_path(options.path)
    if folder.is_path(options.path) or is_database(path):
        return _save(path)
    if path.exists() or path.suffix.lower() == ".toml" or path.parent != Path():
        return _pack(path, options.game)
    return _save(folder.existing(options.path, options.folder))


def _save(path: Path) -> int:
    with backups.offered(path), Save(path, read_only=True) as save:
        if (found := save.file.pragma("integrity_check(3)")) != ["ok"]:
            raise damaged(path, " ".join(" ".join(map(str, found)).split()))
        campaign, whole = save.campaign(), read_whole(save.database)
        try:
            entities, log = verified(whole)
        except Refusal as problem:
            raise BadSave(f"{path} is damaged: {problem}.") from problem
        notices = packs.Packs(load_game(campaign.game), campaign.packs, Shelf(save)).notices
    size = f"{count(len(entities), 'record')}, {count(len(log), 'log entry', 'log entries')}"
    say(f"{path} is sound: {campaign.name}, {GAMES[campaign.game]}, format {save.format}, {size}.")
    for notice in notices:
        say(f"Warning: {notice}")
    return 0


def _readable(pack: Path) -> list[tuple[Path, Raw]]:
    """The pack's files and their data, or nothing if one cannot be read. Loading the pack then says why."""
    try:
        return [(file, read_file(file)) for file in files_of(pack) if file.is_file()]
    except (PackError, OSError):
        return []


def _named_game(files: list[tuple[Path, Raw]]) -> str | None:
    for file, raw in files:
        if "game" in raw:
            if (game := str(raw["game"])) not in GAMES:
                raise Refusal(f"{file}: game: {unknown(game[:40], GAMES, 'a game')}")
            return game
    return None


def _pack(path: Path, asked: str | None) -> int:
    """Checks a pack. One that names no game is tried with each, and judged by the game that it fits best."""
    files = _readable(path)
    named = asked or _named_game(files)
    sound, errors = [], {}
    for game in [named] if named else GAMES:
        try:
            packs.load(load_game(game), [path])
        except PackError as error:
            errors[game] = error
        else:
            sound.append(GAMES[game])
    if not sound:
        keys = {key for _, raw in files for key in raw}
        raise errors[min(errors, key=lambda game: len(keys - set(load_game(game).content.model_fields)))]
    say(f"{path} is a sound pack for {listed(sound)}.")
    return 0
