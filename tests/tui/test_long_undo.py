"""`undo 8` may have meant entry 8, so the screen asks."""

import pytest

from tests.support import play, sheet
from tests.tui.driving import SMALL, keys, opened, text, type_line


@pytest.fixture
def saver(table):
    play(table, ["pc Ama bonepicker stats=1 keep=0", *["ama keep +1"] * 10])
    return table


@pytest.mark.parametrize(
    ("pressed", "keep"), [(["enter"], 10), (["escape"], 10), (["2"], 2), (["3", "enter"], 9)]
)
async def test_a_long_undo_asks_first(saver, pressed, keep):
    async with opened(saver, SMALL) as pilot:
        await type_line(pilot, "undo 8")
        assert "back to entry 4" in text(pilot)
        assert "strike 8" in text(pilot)
        await keys(pilot, *pressed)
        assert sheet(saver, "Ama")["keep"] == keep


async def test_a_short_undo_does_not(saver):
    async with opened(saver, SMALL) as pilot:
        await type_line(pilot, "undo 3")
        assert sheet(saver, "Ama")["keep"] == 7
