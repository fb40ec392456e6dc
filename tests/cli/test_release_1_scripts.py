"""The screen asks about some lines that release 1 played. A script has nobody to ask, so it plays them."""

import pytest

from mc_console.cli import main
from mc_console.commands.opening import open_table
from tests.support import play, refused, sheet

PARTY = "pc Ama bonepicker stats=1\npc Rue sword-master stats=1\nnpc Oss\nrue keep =5\nama keep =0\noss clock"


def ran(table, script):
    table.close()
    (file := table.path.with_suffix(".mc")).write_text(script, encoding="utf-8")
    return main(["run", str(table.path), str(file)])


@pytest.mark.parametrize(
    ("line", "keep", "name"),
    [
        ("rue keep -2 to ama", 3, "Salt Road"),
        ("rue keep +1 from ama", 6, "Salt Road"),
        ("rue keep -1 lost", 4, "Salt Road"),
        ("rue keep -1 he said no", 4, "Salt Road"),
        ("fix 4 rue keep -2 to ama", 3, "Salt Road"),
        ("oss clock", 5, "Salt Road"),
        ("rename Rue Morgue", 5, "Rue Morgue"),
    ],
)
def test_a_script_plays_what_the_line_says_and_warns(table, capsys, line, keep, name):
    play(table, PARTY)
    refused(table, line)
    assert ran(table, line) == 0
    assert "Warning: Played as" in capsys.readouterr().out
    with open_table(table.path) as after:
        assert (sheet(after, "Rue")["keep"], sheet(after, "Ama")["keep"]) == (keep, 0)
        assert (after.world.campaign.name, len(after.log)) == (name, 7)


@pytest.mark.parametrize(
    "line", ["rue keep -2 if he lives", "rue keep -2 jk", "rue keep -2 +3", "oss clock 3"]
)
def test_a_script_still_refuses_what_was_plainly_not_meant(table, line):
    play(table, PARTY)
    assert ran(table, line) == 1


def test_a_campaign_can_be_given_any_name(table):
    play(table, "rename 2 days late")
    assert table.world.campaign.name == "2 days late"


def test_an_amendment_replays_an_old_entry_that_would_now_be_asked_about(table):
    play(table, PARTY)
    table.record("rue keep -2 to ama", table.understand('rue keep -2 "to ama"').outcome)
    play(table, "amend 4 rue keep =9")
    assert sheet(table, "Rue")["keep"] == 7


def test_a_plus_between_the_dice_is_not_the_start_of_a_flag(table):
    play(table, "pc Ama bonepicker cool=1")
    assert "Two faces are typed as 4 3" in refused(table, "ama danger 4 + 3")


def test_a_is_short_for_a_name_where_no_article_could_stand(table):
    play(table, f"{PARTY}\nrue person a 3 4")
    assert sheet(table, "Rue")["last_roll"]["target"] == "Ama"
