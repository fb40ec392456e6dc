"""What a table says and reads in a game with its own names, dice and bands."""

import pytest

from mc_console.display import pages
from mc_console.games.shared import party
from mc_console.view.common.context import View
from mc_rules.core.entities import Character
from tests.support import check, dump, play, refused, said

GAME = """
[game]
name = "Test"
[words]
playbook = "act"
stat = "aspect"
[stats]
cool = "Frieza"
[rolls]
dice = "2d10"
[bands]
weak = 11
strong = 16
[fields]
strings = "ties"
harm = { type = "track", max = 5 }
[conditions]
afraid = { modifier = -2 }
angry = { edge = "disadvantage" }
[pools]
team = { type = "number", default = 3 }
[moves.leap]
stat = "cool"
minus = "harm"
costs = { team = 1 }
[playbooks.flyer]
fixed = ["leap"]
[[session.end]]
name = "Curtain"
questions = [{ word = "crowd", text = "Full?", effects = [{ do = "change", what = "team" }, { do = "xp" }] }]
"""


@pytest.fixture
def table(start):
    table = start(GAME)
    play(table, "pc Kit flyer frieza=2")
    play(table, "pc Bea")
    return table


def sheet_of(table, place=0):
    return dump(table)["characters"][place]["sheet"]


def test_a_stat_is_set_by_its_name(table):
    check(table, "#= Kit stats.cool=2\nkit set frieza=1\n#= Kit stats.cool=1")


def test_a_result_is_called_by_the_games_own_bands(table):
    for line, result in [
        ("kit cool 11-15", "11-15"),
        ("kit rolls cool and gets 11-15", "11-15"),
        ("kit cool weak hit", "11-15"),
        ("kit cool 13, a weak hit", "11-15"),
        ("kit cool strong hit", "16+"),
    ]:
        check(table, f"{line}\n#= Kit last_roll.result={result}")
    assert "rolled 16+ +1" in said(play(table, "kit cool 16+ +1"))
    for band in ("7-9", "11-14"):
        assert "no band called" in refused(table, f"kit cool {band}")


def test_the_strong_band_is_called_by_both_ends_below_a_higher_one(start):
    table = start(GAME.replace("strong = 16", "strong = 16\nadvanced = 19"))
    check(table, "pc Kit\nkit cool 16-18\n#= Kit last_roll.result=16+")


def test_a_roll_says_why_advantage_dropped_no_die(table):
    play(table, "kit mark angry")
    assert "advantage and disadvantage cancel" in said(play(table, "kit cool 4 5 adv"))


def test_all_means_how_much_after_a_verb(table):
    for line in ("kit mark afraid angry", "kit harm +3", "kit clears all conditions", "kit heals all harm"):
        play(table, line)
    assert (sheet_of(table)["conditions"], sheet_of(table)["harm"]) == ([], 0)
    for line in ("bea mark afraid", "everyone clears all conditions", "kit mark angry", "kit unmark all"):
        play(table, line)
    assert sheet_of(table)["conditions"] == sheet_of(table, 1)["conditions"] == []


def test_anyone_spends_a_pool_and_gives_a_string(table):
    for line in ("the table gains 2 team", "kit spends a team", "bea adds 3 to the team pool"):
        play(table, line)
    assert dump(table)["sheet"]["team"] == 3 + 2 - 1 + 3
    play(table, "kit gives bea a string")
    assert (sheet_of(table)["strings"], sheet_of(table, 1)["strings"]) == ({}, {"Kit": 1})


def test_a_question_pays_each_pc_and_the_pool_once(table):
    check(table, "session start\nsession end\neveryone earned crowd\n#= Kit xp=1\n#= Bea xp=1")
    assert dump(table)["sheet"]["team"] == 4


def test_a_printed_move_has_its_whole_sum_and_cost(table):
    kit = table.world.all(Character)[0]
    (leap,) = table.views.sheet(table.world, kit).entries_for("moves")
    assert (leap.label, leap.details) == ("Leap", ("Costs 1 team.", "Roll+Frieza−harm."))


def test_the_wizard_reads_well_with_the_games_words_and_asks_nobody_alone_for_ties(start):
    table = start(GAME)
    view = View(table)
    assert pages.page(view, "create", None).rows(view)[0].text == "Choose an act"
    play(table, "pc Kit")
    view = View(table)
    steps = pages.page(view, "create", table.world.all(Character)[0].id).steps
    assert not any("Strings" in each.text for each in steps[-1].rows(view))


def test_a_waiting_advantage_is_one_word_in_a_short_row(start):
    table = start(GAME + '[moves.aim]\nstrong.effects = [{ do = "advantage" }]')
    play(table, "pc Kit\nkit aim")
    notes = party.bonuses(table.world, table.world.all(Character)[0])
    assert [each.text for each in notes] == ["advantage"]


def test_empty_boxes_are_dealt_and_spending_one_asks_which_way(table):
    for line in ("npc Orc", "orc deals 2 harm to kit", "1 harm to kit"):
        play(table, line)
    assert sheet_of(table)["harm"] == 3
    for line in ("kit spends harm", "kit spends 1 harm"):
        assert "Which do you mean" in refused(table, line)
