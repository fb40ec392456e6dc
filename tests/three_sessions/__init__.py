"""A campaign of each game that has been played for three sessions, and some moments of it."""

from pathlib import Path

from mc_console.commands.opening import create_table
from mc_console.table.table import seeded
from tests.support import check

BATTLE = """
battle field marca, burke, ama, "marca's war-band" vs karrak, red riders, tolle vs ferry dogs
"red riders" hit ama
ok
tolle hit burke
ok
marca seize karrak 4 3
"""
FREE_FOR_ALL = f"""{BATTLE}
pick terrible control
ok
ffa 3
marca ffa 5 4
pick unhurt protect:ama calm
burke ffa 3 4
"""


def _played(folder, game, name):
    table = create_table(folder / f"{game}.db", game, name, seeded(1))
    check(table, (Path(__file__).parent / f"{game}.mc").read_text(encoding="utf-8"))
    return table


def fallen_empires(folder):
    return _played(folder, "fallen-empires", "The Salt Gate")


def mythos_world(folder):
    return _played(folder, "mythos-world", "Harrow Reach")
