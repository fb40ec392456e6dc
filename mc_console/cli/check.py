"""`check`: what is wrong with a save, a pack or a game file, and where."""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from mc_console import progress
from mc_console.cli import started
from mc_console.cli.output import say
from mc_console.store import backups, folder
from mc_console.store.database import is_database
from mc_console.store.errors import BadSave, damaged
from mc_console.store.homebrew import game_in, game_name
from mc_console.store.save import Save
from mc_console.store.whole import read_whole, verified
from mc_console.table.homebrew import packs
from mc_console.table.homebrew.game_files import is_file
from mc_console.table.homebrew.shelf import Shelf, read
from mc_content import GAMES
from mc_rules import PackError, Refusal
from mc_rules.core import limits
from mc_rules.core.game import Game
from mc_rules.core.words import count, listed, misspelt
from mc_rules.games import load_game
from mc_rules.packs.idle_keys import idle_keys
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
    with progress.working("Checking"), backups.offered(path), Save(path, read_only=True) as save:
        if (found := save.file.pragma("integrity_check(3)")) != ["ok"]:
            raise damaged(path, " ".join(" ".join(map(str, found)).split()))
        campaign = save.campaign()
        whole = read_whole(save.database)
        try:
            entities, log = verified(whole)
        except Refusal as problem:
            raise BadSave(f"{path} is damaged: {problem}.") from problem
        homebrew = packs.Packs(campaign, Shelf(save), lambda game: save.load(game.stored))
    if homebrew.held and homebrew.held.gone:
        raise Refusal("\n".join([f"{path} and its homebrew no longer agree.", *homebrew.notices]))
    size = f"{count(len(entities), 'record')}, {count(len(log), 'log entry', 'log entries')}"
    say(f"{path} is sound: {campaign.name}, {game_name(campaign)}, format {save.format}, {size}.")
    for notice in homebrew.notices:
        say(f"Warning: {notice}")
    return 0


def _readable(pack: Path) -> list[tuple[Path, Raw]]:
    """The pack's files and their data, or nothing if one cannot be read. Loading the pack then says why."""
    try:
        return [(file, read_file(file)) for file in files_of(pack) if file.is_file()]
    except (PackError, OSError):
        return []


def _named_game(files: list[tuple[Path, Raw]], pack: Path) -> Game | None:
    """Returns the game that a pack names, which either ships or has its file beside the pack."""
    for file, raw in files:
        if "game" not in raw:
            continue
        if (named := str(raw["game"])) in GAMES:
            return load_game(named)
        for beside in sorted(pack.absolute().parent.glob("*.toml"))[: limits.PACK_FILES]:
            with suppress(PackError):
                if (game := game_in(read(beside))).id == named:
                    return game
        advice = "For a game of your own, add --game FILE.toml."
        raise Refusal(f"{file}: game: {misspelt(named[:40], GAMES, 'a game')} {advice}")
    return None


def _games_to_try(asked: str | None, files: list[tuple[Path, Raw]], pack: Path) -> list[Game]:
    """Returns the game that `--game` or the pack names, or else every game that ships."""
    if asked and is_file(asked):
        return [game_in(read(folder.as_path(asked)))]
    if asked:
        return [load_game(asked)]
    if named := _named_game(files, pack):
        return [named]
    return [load_game(game) for game in GAMES]


def _game_file(path: Path) -> int:
    game = game_in(read(path))
    say(f"{path} is a sound game: {game.name}.")
    for entry, what in idle_keys(packs.load(game, []), game):
        say(f"Warning: {path}: {entry}: {what}")
    return 0


def _pack(path: Path, asked: str | None) -> int:
    """Checks a pack. One that names no game is tried with each, and judged by the game that it fits best."""
    files = _readable(path)
    if path.is_file() and any(isinstance(raw.get("game"), dict) or "rollresults" in raw for _, raw in files):
        return _game_file(path)
    sound = {}
    errors = {}
    for game in _games_to_try(asked, files, path):
        try:
            sound[game.name] = idle_keys(packs.load(game, [path]), game, packs.load(game, []))
        except PackError as error:
            errors[game] = error
    if not sound:
        keys = {key for _, raw in files for key in raw}
        raise errors[min(errors, key=lambda game: len(keys - set(game.content.model_fields)))]
    say(f"{path} is a sound pack for {listed(sound)}.")
    for entry, what in min(sound.values(), key=len):
        say(f"Warning: {path}: {entry}: {what}")
    return 0
