"""A preview leaves nothing behind that Enter could take for the real thing."""

import pytest

from tests.support import play, sheet


def test_a_line_is_played_on_the_table_as_it_is_and_not_as_it_was_previewed(table):
    play(table, "npc Sarl\nnpc Oss")
    for between, wounds in (("sarl wounds +1", 2), ("undo 2", 1), ("", 2)):
        table.preview("sarl wounds +1")
        play(table, [between, "sarl wounds +1"])
        assert sheet(table, "Sarl")["wounds"] == wounds
    play(table, "sarl wounds +1")
    assert sheet(table, "Sarl")["wounds"] == 3


@pytest.mark.parametrize("line", ["ama danger", "roll 2d6"])
def test_dice_that_were_previewed_are_still_thrown(table, line):
    play(table, "pc Ama bonepicker stats=1")
    table.preview(line)
    assert len(table.enter(line).entry.dice) == 2
