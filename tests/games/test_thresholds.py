"""What a threshold does to late help and to what is left over, and what is said of edges."""

import pytest

from mc_rules import PackError, Refusal
from mc_rules.core.business import Offer
from tests.support import check, play, said

GAME = """
[game]
name = "Test"
[stats]
bold = "Bold"
[experience]
on_miss = 1
[pools]
heat = "number"
[conditions]
angry = {}
afraid = {}
[fields.stress]
type = "track"
max = 5
thresholds = [{ at = 5, reset = 0, effects = [{ do = "change", what = "heat" }] }]
[fields.doubt]
type = "track"
max = 5
thresholds = [{ at = 0, effects = [{ do = "change", what = "heat" }] }]
[moves.defy]
stat = "bold"
weak.picks = 1
options = ["seen", "shaken"]
miss.effects = [{ do = "change", what = "stress", amount = 2 }, { do = "change", what = "doubt" }]
[moves.back-up]
stat = "bold"
target = "required"
tags = ["aid"]
strong.effects = [{ do = "aid", to = "target", amount = 2 }]
[moves.fret]
strong.effects = [{ do = "mark", what = "conditions", amount = 2 }]
"""


@pytest.fixture
def kids(start):
    play(table := start(GAME), "pc Spike bold=1\npc Mo")
    return table


def test_late_help_leaves_what_crossed_a_threshold_and_takes_back_the_rest(kids):
    play(kids, "spike stress =4\nspike defy 2 2")
    told = said(play(kids, "mo back-up spike 5 5"))
    assert "Spike's roll goes from 5 to 7" in told
    assert "its change to stress stands" in told
    assert "what it did stands" not in told
    check(kids, "#= Spike sheet.stress=1 sheet.doubt=0 xp=0\nspike pick 1")
    assert kids.world.campaign.sheet["heat"] == 1


def test_taking_a_change_back_meets_no_threshold(kids):
    check(kids, "spike defy 2 2\nmo back-up spike 5 5\n#= Spike sheet.stress=0 sheet.doubt=0 xp=0")
    assert not kids.world.campaign.sheet.get("heat")


def test_what_is_left_over_is_told_after_the_reset(kids):
    told = said(play(kids, "spike stress =4\nspike stress +2"))
    assert told.index("reaches 5, and goes back to 0") < told.index("is now 1 of 5")


def test_an_edge_with_no_die_to_drop_is_spoken_of(kids):
    assert "taken as the 2 kept" in said(play(kids, "spike bold 4 4 adv"))
    assert "kept" not in said(play(kids, "spike bold 4 4 1 adv"))
    with pytest.raises(Refusal, match="cancel on this roll, so give 2 faces"):
        play(kids, "spike bold 4 4 1 adv dis")


def test_nobody_is_asked_to_mark_what_is_full(kids):
    play(kids, "spike mark angry\nspike fret\nspike mark afraid")
    assert not kids.world.all(Offer)
    assert "nothing is left to mark" in said(play(kids, "spike fret"))
    assert not kids.world.all(Offer)


def test_effects_on_a_move_are_pointed_to_strong(start):
    with pytest.raises(PackError, match=r"strong\.effects = "):
        start(GAME + '[moves.rest]\neffects = [{ do = "forward" }]')
