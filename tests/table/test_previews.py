"""Enter takes over the work of a preview only where that still holds."""

from tests.support import play, sheet


def test_a_line_is_played_on_the_table_as_it_is_and_not_as_it_was_previewed(table):
    play(table, "npc Sarl\nnpc Oss")
    for between, wounds in (("sarl wounds +1", 2), ("undo 2", 1), ("", 2)):
        table.preview("sarl wounds +1")
        play(table, [between, "sarl wounds +1"])
        assert sheet(table, "Sarl")["wounds"] == wounds
    play(table, "sarl wounds +1")
    assert sheet(table, "Sarl")["wounds"] == 3


def test_a_roll_that_was_previewed_with_no_dice_is_still_thrown(table):
    play(table, "pc Ama bonepicker stats=1")
    assert table.preview("ama danger").dice
    assert len(table.enter("ama danger").entry.dice) == 2
