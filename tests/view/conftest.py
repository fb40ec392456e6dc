import pytest

from tests.support import play


@pytest.fixture
def party(table):
    play(table, """
        pc Ama bonepicker cool=1 hard=0 hot=1 sharp=2 weird=-1
        pc Rue hocus cool=0 hard=1 hot=-1 sharp=1 weird=2
        npc Sarl a knife in the dark
        npc "Old Tom" keeps the gate
        session start
        session play
    """)  # fmt: skip
    return table
