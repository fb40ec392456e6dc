import pytest

from mc_console.commands.opening import create_table
from mc_console.table.dice import seeded
from tests.games.conftest import start  # noqa: F401
from tests.support import play


def in_session(folder):
    table = create_table(folder / "Salt Road.db", "fallen-empires", "Salt Road", seeded(1))
    play(table, """
        pc Ama bonepicker cool=1 hard=0 hot=1 sharp=2 weird=-1
        pc Rue hocus cool=0 hard=1 hot=-1 sharp=1 weird=2
        npc Sarl a knife in the dark
        npc "Old Tom" keeps the gate
        session start
        session play
    """)  # fmt: skip
    return table


@pytest.fixture
def party(made_once, tmp_path):
    with made_once(tmp_path, in_session) as table:
        yield table
