"""`amend` and `strike`: what they work out, and what they refuse."""

import shutil
from pathlib import Path

import pytest

from mc_console.amend import replay
from mc_console.commands.opening import open_table
from mc_console.store.backups import backups
from scripts.fixtures import FIXTURES
from tests.support import (
    check,
    dump,
    entities,
    play,
    play_scenario,
    refused,
    said,
    scenarios,
    sheet,
    warnings,
)

AMA = "pc Ama bonepicker cool=1 hard=0 hot=1 sharp=2 weird=-1"
LUCK = '[moves.luck]\nname = "Luck"\ngroup = "basic"\nstat = "{}"\n'


@pytest.mark.parametrize("case", scenarios(Path(__file__).with_name("amend.mc")), ids=lambda case: case.title)
def test_scenario(case, tmp_path):
    play_scenario(case, tmp_path)


@pytest.fixture
def hurt(table):
    """Entry 3 is 3 wounds, and entry 5 is one more."""
    play(table, [AMA, "npc Sarl", "ama harm 3 by sarl", "ama keep +2", "ama harm 1"])
    return table


def test_later_entries_keep_the_dice_that_the_program_threw(table):
    table.dice = lambda: (3, 4)
    play(table, [AMA, "ama forward +1", "ama danger"])
    table.dice = lambda: pytest.fail("the dice were thrown again")
    check(table, "amend 2 ama forward +2\n#= Ama last_roll.total=10")
    check(table, "amend 3 ama sharp\n#= Ama last_roll.total=11")


def test_a_line_that_needs_dice_which_its_entry_lacked_asks_for_them(table):
    play(table, [AMA, "note Nothing yet"])
    assert table.preview("amend 2 ama sharp").dice
    table.dice = lambda: (2, 2)
    check(table, "amend 2 ama sharp\n#= Ama last_roll.total=6")
    table.dice = lambda: (6, 6)
    check(table, "amend 1 pc Ama bonepicker sharp=1\n#= Ama last_roll.total=5")


def test_a_later_entry_is_never_given_new_dice(table):
    play(table, [AMA, "move Pray", "ama pray"])
    assert "Entry 3 (ama pray) could no longer happen. It would need dice" in refused(
        table, "amend 2 move Pray stat=cool"
    )


def test_someone_whose_entry_is_amended_keeps_their_id(hurt):
    before = hurt.world.state.names["Sarl"]
    check(hurt, "sarl harm 3\namend 2 npc Sarl armor=2\n#= Sarl wounds=1")
    assert hurt.world.state.names["Sarl"] == before
    assert "Entry 3 (ama harm 3 by sarl) could no longer happen" in refused(hurt, "strike 2")


def test_a_threat_can_turn_out_to_have_been_a_pc(table):
    play(table, "npc Sarl\nsarl harm 1")
    before = entities(table)
    check(table, "amend 1 pc Sarl bonepicker stats=1\n#= Sarl wounds=1 keep=2")
    after = entities(table)
    table.close()
    with open_table(table.path) as again:
        assert entities(again) == after
        play(again, "undo")
        assert entities(again) == before
        assert dump(again)["characters"] == []
        play(again, "redo")
        assert entities(again) == after


@pytest.mark.parametrize(
    ("lines", "revision", "why"),
    [
        (
            "npc Sarl\nnpc Sarlo\nsarl harm 1",
            "strike 1",
            "Entry 3 (sarl harm 1) would now mean Sarlo, not Sarl",
        ),
        ("npc Guard count=2\nnpc Guard count=2\nguard 1 harm 1", "strike 1", "a different Guard 1"),
        (f"{AMA}\nnpc Sarl\nnpc Sarlo\nama harm 1 by sarl", "strike 2", "mean Sarlo, not Sarl"),
        (f"{AMA}\nama harm 1\nama seize 4 4\ndrop", "strike 3", "Entry 4 (drop) would now answer entry 2"),
    ],
)
def test_a_later_line_that_would_mean_something_else_is_named(table, lines, revision, why):
    play(table, lines)
    assert why in refused(table, revision)


def helps_late(table):
    """Whether Rue's help now reaches Ama's roll of 7."""
    play(table, ["rue help ama 10"])
    reached = sheet(table, "Ama")["last_roll"]["total"] > 7
    play(table, ["undo"])
    return reached


def test_only_play_counts_toward_the_five_entries_that_late_help_reaches(table):
    play(table, [AMA, "pc Rue hocus stats=1", "ama danger 3 3", *["note Later"] * 4])
    play(table, ["amend 4 note Soon", "amend 5 note Sooner"])
    assert helps_late(table)
    play(table, ["note One too many"])
    assert not helps_late(table)
    play(table, ["strike 6"])
    assert helps_late(table)
    assert table.save.load(table.game.stored).recent == table.world.state.recent == (3, 4, 5, 7, 11)
    play(table, ["undo"])
    assert not helps_late(table)


def test_striking_an_entry_brings_a_roll_within_reach_of_help_that_came_too_late(table):
    play(table, [AMA, "pc Rue hocus stats=1", "ama danger 3 3", *["note Later"] * 5, "rue help ama 10"])
    assert sheet(table, "Ama")["last_roll"]["total"] == 7
    play(table, ["strike 4"])
    assert sheet(table, "Ama")["last_roll"]["total"] > 7


def test_late_help_reaches_the_roll_that_it_reached_then(table):
    play(table, [AMA, "pc Rue hocus stats=1", "ama danger 3 3", "rue help ama 10", *["note Later"] * 6])
    helped = sheet(table, "Ama")["last_roll"]["total"] - 7
    assert helped > 0
    check(table, f"amend 3 ama danger 4 4\n#= Ama last_roll.total={9 + helped}")


def test_an_entry_is_amended_twice_and_past_other_amendments(hurt):
    check(hurt, """
        amend 5 ama harm 2
        fix 3 ama wounds -1
        strike 4
        #= Ama wounds=4 keep=2
        amend 3 ama harm 2
        amend 3 ama harm 1
        #= Ama wounds=2 keep=2
        amend 4 ama keep +1
        #= Ama wounds=2 keep=3
    """)  # fmt: skip
    assert hurt.log.entry(3).original.line == "ama harm 3 by sarl"
    assert hurt.log.entry(7).events[-1].kind == "fix"
    check(hurt, "undo\nundo\n#= Ama wounds=3 keep=2\nundo\nundo\nundo\nundo\n#= Ama wounds=4 keep=4")
    assert not any(entry.original for entry in hurt.log.entries(range(1, 6)))


def test_an_amendment_can_itself_be_amended_or_struck(hurt):
    check(hurt, "amend 3 ama harm 1\namend 6 ama harm 2\n#= Ama wounds=3")
    assert "changed again by entry 7" in refused(hurt, "strike 6")
    check(hurt, "strike 7\n#= Ama wounds=2\nstrike 4\nstrike 9\n#= Ama keep=4")
    assert hurt.log.entry(4).original is None


def test_undone_entries_are_passed_over(hurt):
    check(hurt, "undo\nama keep +1\namend 3 ama harm 1\n#= Ama wounds=1 keep=5")
    assert "undone" in refused(hurt, "strike 5")


@pytest.mark.parametrize(
    ("line", "why"),
    [("strike 9", "no entry 9"), ("amend 3 undo", "not a line of play"), ("amend 3 ok", "strike 3")],
)
def test_what_cannot_be_asked_is_refused(hurt, line, why):
    assert why in refused(hurt, line)


def test_amending_to_the_same_line_makes_no_entry(hurt):
    assert hurt.enter("amend 4 ama keep +2").entry is None


def test_an_entry_too_far_back_is_said_to_be_out_of_reach(hurt, monkeypatch):
    monkeypatch.setattr(replay, "REACH", 2)
    assert "out of reach" in refused(hurt, "strike 3")
    check(hurt, "strike 4\n#= Ama keep=2")


def test_a_session_that_is_played_again_makes_no_second_backup(hurt):
    play(hurt, "session start\nnote Dawn\nstrike 4")
    assert len(backups(hurt.path)) == 1
    play(hurt, "strike 6")
    assert (hurt.world.campaign.session, hurt.log.entry(7).session) == (0, 0)


def test_each_entry_is_played_with_the_packs_that_were_on(table, tmp_path):
    (pack := tmp_path / "luck.toml").write_text(LUCK.format("cool"))
    play(table, [AMA, f"pack add {pack}", "ama luck 3 3", f"pack remove {pack}"])
    check(table, "amend 1 pc Ama bonepicker cool=2\n#= Ama last_roll.total=8")
    assert "Entry 3 (ama luck 3 3)" in refused(table, "strike 2")


def test_an_entry_that_a_changed_pack_would_alter_is_left_as_it_was_or_named(table, tmp_path):
    (pack := tmp_path / "luck.toml").write_text(LUCK.format("cool"))
    play(table, [AMA, f"pack add {pack}", "npc Sarl", "ama forward +1", "ama luck 3 3"])
    pack.write_text(LUCK.format("sharp"))
    check(table, "amend 3 npc Sarl armor=1\n#= Ama last_roll.total=8")
    assert "Entry 5 (ama luck 3 3) cannot be played again" in refused(table, "strike 4")


def test_the_dice_of_a_format_1_entry_are_recovered(table):
    table.dice = lambda: (2, 5)
    play(table, [AMA, "ama forward +1", "ama danger"])
    with table.save.database.writing() as session:
        session.connection().exec_driver_sql("UPDATE entry SET dice = NULL")
    table.dice = lambda: pytest.fail("the dice were thrown again")
    check(table, "strike 2\n#= Ama last_roll.total=8\namend 3 ama sharp\n#= Ama last_roll.total=9")


def test_a_format_1_save_can_be_amended_from_its_first_entries(tmp_path):
    with open_table(
        shutil.copyfile(FIXTURES / "format-1" / "fallen-empires.db", tmp_path / "old.db")
    ) as table:
        before = entities(table)
        play(table, "amend 1 rename The Long Road")
        assert table.world.campaign.name == "The Long Road"
        assert {id_ for id_, each in entities(table).items() if each != before[id_]} == {0}


def test_the_preview_says_what_would_differ_and_for_whom(hurt):
    texts = [event.text for event in hurt.preview("amend 3 ama harm 1 by sarl").events]
    assert "Ama: wounds 4 → 2" in texts
    assert said(hurt.enter("amend 3 ama harm 1 by sarl")) == "\n".join(texts)


def test_a_later_roll_that_changes_band_is_pointed_out(table):
    play(table, [AMA, "ama forward +1", "ama sharp 2 2"])
    told = said(table.enter("strike 2"))
    assert "Entry 3 is no longer a 7–9: Ama rolls sharp: 2+2 +2 sharp = 6 → miss" in told


def test_table_talk_amends_an_entry_and_is_played_again(hurt):
    check(hurt, "ama takes 1 harm; ama gets 2 keep\namend 3 Ama takes one harm.\n#= Ama wounds=3 keep=6")
    assert hurt.log.entry(3).line == "ama harm 1"


def test_each_reading_of_an_unclear_amendment_still_amends(hurt):
    readings = hurt.preview("amend 5 ama attacks sarl 8").refusal.readings
    assert readings
    assert all(line.startswith("amend 5 ama ") for line in readings)


def test_a_later_line_is_never_mended_as_a_slip_for_someone_else(table):
    play(table, "npc Brunt\nnpc Brant\nbrunt harm 1")
    assert "Entry 3 (brunt harm 1)" in refused(table, "strike 1")


def test_a_long_preview_comes_a_slice_at_a_time(hurt):
    play(hurt, ["ama keep +1"] * 40)
    previews = [hurt.preview("strike 4") for _ in range(4)]
    assert [each.unfinished for each in previews] == [True, True, False, False]
    assert "Ama: keep 44 → 42" in [event.text for event in previews[-1].events]
    play(hurt, "ama keep -44")
    assert [bool(hurt.preview("strike 4").refusal) for _ in range(4)] == [False, False, True, True]


def test_a_warning_that_a_later_entry_now_draws_is_passed_on(table):
    play(table, [AMA, "note Quiet", "ama sharp 3 3"])
    assert warnings(table.enter("amend 2 ama absent")) == ["Entry 3: Ama is not at the table."]
