import pytest

from tests.support import play


@pytest.fixture
def famine(table):
    """A front with some of everything, after a session that closed at the mill."""
    play(
        table,
        [
            "pc Ama bonepicker stats=1",
            "pc Rue sword-master stats=1",
            "front Famine: The granaries are empty.",
            "famine stakes Who eats?",
            "threat for Famine: Karrak, warlord, impulse: to control, cast: Dog",
            "karrak's countdown Siege: scouts; the road is cut; the gate falls",
            "karrak stakes Will he take the gate?",
            "karrak: hates the cold",
            "threat for Famine: Blight, affliction",
            "custom move for Karrak, Toll: When you pay, roll+hot. On a 10+, hold 3.",
            "npc Hob a miller",
            "place Mill",
            "session start",
            "scene mill hob",
            "share The wheel has stopped.",
            "hob: promised Ama a sack of flour",
            "ama toll 10+",
            "rue wounds =2",
            "session close",
            "love letter for Ama: Karrak has sent for you. Roll+cool. On a 10+, take +1 forward.",
        ],
    )
    return table
