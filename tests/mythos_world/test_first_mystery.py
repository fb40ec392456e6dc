"""What a GM reads in a first mystery."""

import pytest

from mc_console.display import pages
from mc_console.display.feedback import reply_rows
from mc_console.games.mythos_world.levels_in_prep import levels_in
from mc_console.transfer.exporting import export
from mc_console.tui.drawing.wrapping import lay
from mc_console.view.common.context import View
from mc_console.view.logbook import log
from tests.support import play, refused, said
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


@pytest.mark.parametrize(
    ("word", "understood"),
    [("Will", "roll+WIL"), ("Might", "roll+MGT"), ("empathy", "roll+EMP"), ("strain", "roll+nothing")],
)
def test_a_custom_move_can_spell_its_attribute_out(mystery, word, understood):
    assert understood in said(mystery.enter(f"move Bell: When it rings, roll+{word}. On a 10+, hold 1."))


def test_a_refusal_gives_the_way_on(mystery):
    assert "payday" in refused(mystery, "edith buy 1 gin")
    assert "payday" not in refused(mystery, "edith buy 3 a car")
    assert "disease Ague" in refused(mystery, "edith catch Ague")


def test_a_story_page_says_who_knows_and_counts_no_session_0(mythos):
    play(mythos, "pc Edith\npc Tom\nclue Coin\nreveal coin to edith")
    assert "before session 1 · Edith only" in text(page(mythos, "story", id_of(mythos, "Edith")))


def test_the_logs_mark_is_not_broken_by_a_note_that_fills_its_line(mystery):
    mystery.enter("note " + "x" * 70)
    row = log.entry_row(View(mystery, 78), mystery.log.entry(len(mystery.log)))
    assert ["".join(run.text for run in line).strip() for line in lay(row, 78)][1:] == ["GM only"]


def test_a_threats_attack_is_among_its_numbers_for_the_gm_alone(mystery):
    mystery.enter("ghoul set attack=critical")
    assert "serious fear · critical attack" in text(page(mystery, "story", id_of(mystery, "Ghoul")))
    assert "critical" not in text(page(mystery, "players"))


@pytest.mark.parametrize("dice", ["6 6", "1 1"])
def test_the_recap_claims_no_result_for_cheating_a_death_that_was_not_near(mystery, dice):
    play(mystery, f"tom cheat {dice}")
    assert "Tom tries to cheat death." in export(mystery, "recap")


def test_the_recap_tells_of_a_death_that_was_cheated(mystery):
    play(mystery, "tom injury critical\ntom cheat 6 6\nok")
    assert "cheats death" in export(mystery, "recap")


@pytest.mark.parametrize(
    ("prep", "levels"),
    [
        (
            "Seeing it is a serious fright. Its claws cause a minor injury.",
            {"fear": "serious", "attack": "minor"},
        ),
        ("Fright: critical", {"fear": "critical"}),
        ("Its attack is a minor scare.", {"fear": "minor"}),
        ("A serious frightened man.", {}),
    ],
)
def test_prep_may_give_a_monsters_fear_in_other_words(prep, levels):
    assert levels_in(prep) == levels
