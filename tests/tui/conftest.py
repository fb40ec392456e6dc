import pytest

from tests.support import play


@pytest.fixture
def pair(table):
    """Ama has cool +1. Sarl has a knife's worth of harm."""
    play(table, "pc Ama bonepicker cool=1 hard=0 hot=1 sharp=2 weird=-1\nnpc Sarl armor=1 harm=2 a knife")
    return table
