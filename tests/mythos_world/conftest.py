import pytest

from tests.support import play


@pytest.fixture
def party(mythos):
    """No two of Edith's attributes are alike, so a total shows which one was rolled."""
    play(
        mythos,
        """
        pc Edith librarian mgt=0 spd=1 wil=-2 int=2 emp=-1 wealth=2
        pc Tom boxer mgt=2 spd=1 wil=0 int=-1 emp=1 wealth=1
        npc Ghoul fear=serious attack=minor
        npc Pell
        """,
    )
    return mythos
