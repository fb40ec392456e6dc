"""What a GM reads in a first mystery."""

import pytest

from mc_console.display import pages
from mc_console.display.feedback import reply_rows
from mc_console.view.common.context import View
from tests.support import play
from tests.view.looking import button, id_of, items, page, text


@pytest.fixture
def mystery(mythos):
    play(
        mythos,
        """
        pc Edith librarian wil=2 wealth=2
        pc Tom
        place "St. Brendan's Chapel by the Sea"
        npc Ghoul fear=serious
        clue Footprints at=chapel They lead down
        session start
        session play
        scene chapel ghoul
        """,
    )
    return mythos


def test_two_money_boxes_do_not_read_as_twelve(mystery):
    mystery.enter("edith payday")
    edith, tom = (row.text.split() for row in mystery.views.party.rows(View(mystery, 78))[1:3])
    assert "1,2" in edith and "none" in tom


def test_the_scene_page_says_each_thing_once(mystery):
    shown = text(page(mystery, "scene")).lower()
    assert [shown.count(each) for each in ("new scene", "footprints", "chapel", "yet to overcome")] == [1] * 4


def test_the_page_of_clocks_makes_one(mystery):
    assert "Ghoul" in [item.label for item in items(mystery, button(page(mystery, "clocks"), "+ clock"))]


def test_a_long_place_name_is_whole_where_there_is_room(mystery):
    assert "St. Brendan's Chapel by the Sea" in text(page(mystery, "threats", width=60))


def test_a_stat_past_the_limit_says_so_in_the_wizard(mystery):
    mystery.enter("tom set int=3")
    view = View(mystery, 78)
    rows = pages.page(view, "create", id_of(mystery, "Tom")).steps[0].rows(view)
    assert [row.text[:3] for row in rows if "Past the limit of +2" in row.text] == ["INT"]


def test_a_reply_names_someone_once(mystery):
    assert text(reply_rows(mystery.enter("tom set mgt=2 spd=1 emp=1"))).count("Tom") == 1


def test_the_gm_is_told_when_a_disorder_is_passed_up(mystery):
    mystery.enter("tom fear ghoul 1 2")
    [told] = [e for e in mystery.enter("tom know 6 6").entry.events if "choice lapses" in e.text]
    assert told.private


def test_the_recap_is_last_weeks_until_this_week_has_a_story(mystery):
    play(mystery, "reveal footprints\nsession end\nsession close\nsession start")
    assert "They lead down" in text(page(mystery, "recap"))
    assert "Nothing has happened yet" in text(page(mystery, "recap", "2"))
