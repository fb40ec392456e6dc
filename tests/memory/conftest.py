import pytest

from mc_console.commands.opening import create_table
from mc_console.table.dice import seeded
from tests.support import play


def two_sessions(folder):
    """Two sessions. Hob is met at the toll bridge, and has since moved on."""
    table = create_table(folder / "Salt Road.db", "fallen-empires", "Salt Road", seeded(1))
    play(table, """
        pc Ama bonepicker stats=1
        pc Rue sword-master stats=1
        place "Toll Bridge" the only crossing
        place Mill
        front "Salt War" who will hold the crossing?
        npc Oss a fat steward
        npc Lurker
        clue Ledger at=mill about=oss the tolls never reach the keep
        session start
        session play
        scene "Toll Bridge"
        npc Hob
        ama manipulate hob 10
        hob note promised to open the gate for Oss
        rue owes hob 2 for the toll
        session close
        session start
        session play
        scene mill hob
    """)  # fmt: skip
    return table


@pytest.fixture
def bridge(made_once, tmp_path):
    with made_once(tmp_path, two_sessions) as table:
        yield table
