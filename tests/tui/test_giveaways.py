"""A clue's text may name someone whom the players have not met, so the screen asks."""

import pytest

from tests.support import check, play
from tests.tui.driving import SMALL, keys, opened, text, type_line


@pytest.fixture
def case(mythos):
    play(mythos, """
        pc Amos doctor
        npc "Dr. Ida Voss"
        place Pump House: brick
        clue Muddy footprints: Bare feet, "wet"; small. Dr. Voss sent them.
        clue Torn glove: Voss dropped it.
        clue Brass key: It opens the Pump House.
        clue "Voss's hat" Voss has lost it.
    """)  # fmt: skip
    return mythos


@pytest.mark.parametrize(
    ("line", "pressed", "claims"),
    [
        ("they notice the muddy footprints", "enter", "#sees small.\n#hidden Voss\n#kept Dr. Voss sent them"),
        ("reveal glove", "enter", "#sees Torn glove\n#hidden Voss\n#kept Voss dropped it"),
        ("reveal footprints", "2", "#sees Dr. Voss sent them"),
        ("reveal footprints", "escape", "#hidden footprints"),
    ],
)
async def test_it_asks_first_and_enter_keeps_the_secret(case, line, pressed, claims):
    async with opened(case, SMALL) as pilot:
        await type_line(pilot, line)
        assert "names the unmet: Dr. Ida Voss" in text(pilot)
        await keys(pilot, pressed)
        check(case, claims)


def test_it_does_not_ask_where_nobody_is_given_away(case):
    assert case.preview("reveal footprints to amos").question
    assert not case.preview("reveal key").question
    assert not case.preview("reveal hat").question
    play(case, 'reveal "Dr. Ida Voss"')
    assert not case.preview("reveal footprints").question
