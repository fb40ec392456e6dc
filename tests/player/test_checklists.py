"""What a phone asks as a session starts, and for how long."""

import pytest

from mc_console.display import pages
from mc_console.view.common.context import View
from tests.player.seated import Seated
from tests.support import play, sheet

PARTY = "pc Ama bonepicker stats=1\npc Rue sword-master stats=1\nama highlight cool sharp\n"


def is_ticked(table):
    view = View(table)
    return next(step for step in pages.page(view, "start").steps if step.name == "Highlights").done(view)


def asked(table):
    return [name for name in ("Ama", "Rue") if "Highlights" in Seated(table, name).waiting]


def test_highlights_are_asked_for_once_and_stand_next_session(table):
    play(table, PARTY + "session start")
    assert (asked(table), is_ticked(table)) == (["Rue"], False)
    Seated(table, "Rue").play("highlights", stats=["hard", "weird"])
    assert (asked(table), is_ticked(table)) == ([], True)
    play(table, "session close\nsession start")
    assert (asked(table), is_ticked(table)) == ([], True)
    Seated(table, "Rue").play("create:highlights", stats=["hard", "hot"])
    assert sheet(table, "Rue")["highlights"] == ["hard", "hot"]


def test_an_erased_highlight_is_not_chosen_again(table):
    play(table, PARTY + "rue highlight hard hot\nsession start\nrue manipulate ama 10\nama refuses cool")
    play(table, "session start")
    assert (sheet(table, "Ama")["highlights"], asked(table), is_ticked(table)) == (["sharp"], [], True)


def test_the_first_roll_of_play_ends_the_checklist_but_lifestyle_is_still_owed(table):
    play(table, PARTY + "session start\nama danger 10")
    assert Seated(table, "Rue").waiting == ["Lifestyle"]


def test_the_first_roll_of_play_ends_the_checklist_of_a_game_in_toml(start):
    table = start("""
        [game]
        name = "Dawn"
        [stats]
        grit = "Grit"
        [fields.omen]
        type = "text"
        [moves.dare]
        stat = "grit"
        [[session.start]]
        name = "Omens"
        fields = ["omen"]
    """)
    play(table, "pc Dot\nsession start")
    assert Seated(table, "Dot").waiting == ["Omens"]
    play(table, "dot dare 10")
    assert Seated(table, "Dot").waiting == []


@pytest.mark.parametrize("since", ["ama danger 7", "ama xp +5\nama improve 1", "session start"])
def test_stats_cannot_be_chosen_again_once_play_has_touched_them(table, since):
    play(table, PARTY)
    ama = Seated(table, "Ama")
    again = ama.intent("create:stats", line="2")
    play(table, since)
    assert "create:stats" not in ama.view["creation"] and "no longer applies" in ama.refused(again)


def test_a_locked_stat_cannot_be_rewritten_from_the_creation_steps(start):
    table = start("""
        [game]
        name = "Dawn"
        [stats]
        grit = "Grit"
        [fields.fixed]
        type = "stat-marks"
        locks = true
    """)
    table.enter("pc Dot grit=1")
    assert "create:stats" in Seated(table, "Dot").view["creation"]
    table.enter("dot fixed grit")
    assert "create:stats" not in Seated(table, "Dot").view["creation"]
