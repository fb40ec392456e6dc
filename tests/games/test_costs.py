"""Moves that cost something, and shifting stats in table talk."""

import pytest

from mc_console.view.moves import card
from tests.support import check, dump, play, refused, sheet

GAME = """
[game]
name = "Dues"
[stats]
grit = "Grit"
[fields]
oil = { type = "resource", max = 3 }
strain = { type = "track", max = 2 }
strings = { type = "ties", min = 0 }
[conditions]
afraid = "Afraid"
[pools]
team = { type = "number", default = 1, min = 0 }
[moves]
flare = { stat = "oil", costs = { oil = 2 }, miss.effects = [{ do = "change", what = "oil" }] }
push = { costs = { strain = 1, team = 1 }, strong.effects = [{ do = "forward" }] }
pull = { costs = "strings" }
dread = { costs = "conditions" }
chain = { strong.effects = [{ do = "use", what = "push" }] }
"""


@pytest.fixture
def dues(start):
    play(table := start(GAME), "pc Ana\npc Bo")
    return table


def test_a_cost_is_paid_once_the_dice_have_fallen(dues):
    check(dues, "ana flare 1 2\n#= Ana last_roll.total=6 sheet.oil=2\nana lift\n#= Ana sheet.oil=1")
    assert refused(dues, "ana flare") == "Flare costs 2 oil, and Ana has 1 left."
    assert "Costs 2 oil." in [row.text for row in card.rows(dues.world, dues.world.move("flare"))]


def test_a_track_fills_and_a_pool_empties_or_neither_does(dues):
    check(dues, "ana push\n#= Ana sheet.strain=1 forward=1")
    assert dump(dues)["sheet"] == {"team": 0}
    assert "the table has 0 left" in refused(dues, "ana push")
    check(dues, "team +5\nana push\n#! ana push\nana chain\n#= Ana sheet.strain=2 forward=3")


def test_a_tie_pays_with_the_target(dues):
    check(dues, "ana strings bo +1\n#! ana pull\nana pull bo\n#= Ana sheet.strings.Bo=0\n#! ana pull bo")


def test_a_list_asks_which_to_mark(dues):
    check(dues, "ana dread\nana mark afraid\n#! ana dread")


@pytest.mark.parametrize(
    "line",
    [
        "ines shifts heart up and nerve down",
        "ines shifts her nerve down and her heart up",
        "shift ines's heart up, nerve down",
        "ines shift nerve down heart up",
        "ines shifts from nerve to heart",
        "the widow shifts ines's nerve down and heart up",
    ],
)
def test_a_shift_is_read_whichever_stat_comes_first(ferry, line):
    play(ferry, f"pc Ines nerve=1\nnpc Widow\n{line}")
    assert sheet(ferry, "Ines")["stats"] == {"nerve": 0, "craft": 0, "heart": 1}


def test_two_stats_cannot_both_shift_up(ferry):
    play(ferry, "pc Ines")
    assert refused(ferry, "ines shifts heart up nerve up")
