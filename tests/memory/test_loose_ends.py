import pytest

from mc_console.cli.script import printed
from mc_console.display import pages
from mc_console.view.common.context import View
from tests.support import play
from tests.view.looking import button, page, press, text


def ends(table):
    return page(table, "loose-ends")


@pytest.mark.parametrize(
    ("words", "label"), [("Ledger", "reveal"), ("promised", "kept"), ("Rue owes", "forgive"), ("Siege", "+1")]
)
def test_each_loose_end_is_tied_up_by_its_button(bridge, words, label):
    play(bridge, "oss clock Siege")
    press(bridge, button([each for each in ends(bridge) if words in each.text], label))
    assert words not in text(ends(bridge))


def test_whoever_is_made_up_needs_a_description_or_a_note(bridge):
    play(bridge, "npc Wick\nnpc Tam\nnpc Moll a ferrywoman\ntam note limps")
    undescribed = text(each for each in ends(bridge) if "describe " in f"{each.text} ")
    assert [name for name in ("Wick", "Tam", "Moll", "Lurker") if name in undescribed] == ["Wick"]


def test_a_clock_counts_as_moved_only_in_the_session_that_moved_it(bridge):
    play(bridge, ["oss clock Siege", "oss clock Siege +1", "oss clock Famine new=yes at3=Hunger"])
    assert [name for name in ("Siege", "Famine") if name in text(ends(bridge))] == ["Famine"]
    play(bridge, "session close\nsession start")
    assert "Siege, 3:00" in text(ends(bridge))


def test_run_prints_them_as_a_session_closes_only_if_there_are_any(mythos):
    assert "Loose ends" not in printed(mythos, play(mythos, "session start\nsession close"))
    assert "Ash" in printed(mythos, play(mythos, "session start\nclue Ash\nsession close"))


@pytest.mark.parametrize("game", ["table", "mythos"])
def test_they_are_in_the_end_checklist_of_each_game(game, request):
    table = request.getfixturevalue(game)
    play(table, "session start\nclue Ashes still warm\nsession end")
    pane = pages.page(View(table), "end")
    assert any("Ashes" in text(each.rows(View(table))) for each in (pane, *pane.steps))


def test_a_promise_in_the_log_is_one_too_and_a_sword_is_not(bridge):
    play(bridge, ["note Ama swore to bring the cart back.", "note A sword lies in the tower."])
    assert "tower" not in text(ends(bridge))
    press(bridge, button([each for each in ends(bridge) if "cart" in each.text], "broken"))
    assert "cart" not in text(ends(bridge))


def test_a_place_is_not_at_the_scene_in_which_it_was_named(table):
    play(table, "pc Ama bonepicker stats=1\nsession start\nscene Market\nplace Cistern")
    assert "Cistern" in text(ends(table))
    assert "Cistern at" not in text(ends(table))
