"""The sample campaigns, made by playing a script through the real rules."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from mc_console import games
from mc_console.commands.opening import create_table
from mc_console.store.errors import explained
from mc_console.store.save import Save
from mc_console.table.table import Table, seeded
from mc_content import GAMES
from mc_rules import Refusal
from mc_rules.games import load_game

_SEED = 1
_LENGTH = "demo-length"


def _untouched(path: Path) -> bool:
    with suppress(Refusal), Save(path) as save:
        save.load(load_game(save.campaign().game).stored)
        return save.bookmarks().get(_LENGTH) == str(len(save.log))
    return False


def _place(folder: Path, name: str) -> Path:
    """Returns the path for a new demo. It replaces an earlier one only if nobody played on in that."""
    paths = (folder / (f"{name}.db" if number == 1 else f"{name} {number}.db") for number in count(1))
    with explained("write to", folder):
        path = next(path for path in paths if not path.exists() or _untouched(path))
        path.unlink(missing_ok=True)
    return path


def open_demo(folder: Path, game: str) -> Table:
    path = _place(folder, f"{GAMES[game]} demo")
    table = create_table(path, game, path.stem, seeded(_SEED))
    try:
        with table.save.database.without_waiting():
            for line in games.demo_script(game).read_text(encoding="utf-8").split("\n"):
                table.enter(line)
        table.remember(_LENGTH, str(len(table.log)))
    except BaseException:
        table.close()
        raise
    table.dice = seeded(None)
    return table
