"""`print-sheets`, and the line `print`."""

import os
import sys

import pytest
from bs4 import BeautifulSoup

from mc_console.commands.demo import open_demo
from mc_console.commands.printing import open_in_browser
from mc_console.transfer.exporting import export
from tests.games.conftest import ITS_EVENING
from tests.support import play, refused
from tests.transfer.paper.veterans import NAMES, veterans

in_a_browser = pytest.mark.asyncio(loop_scope="session")


def sides(table):
    return BeautifulSoup(export(table, "print-sheets"), "html.parser").select("article")


def words(tag):
    return " ".join(tag.get_text(" ").split())


def block(side, shape, label):
    return next(each for each in side.select(f".{shape}") if words(each.select_one("h3, p")) == label)


@pytest.mark.slow
@in_a_browser
async def test_a_much_advanced_pc_of_every_playbook_has_one_sheet_of_paper(table, pages_of):
    assert await pages_of(export(veterans(table), "print-sheets")) == [2 * len(NAMES)] * 2


@pytest.mark.slow
@in_a_browser
async def test_so_has_a_pc_of_any_other_game(tmp_path, ferry, pages_of):
    with open_demo(tmp_path, "mythos-world") as mythos:
        assert await pages_of(export(mythos, "print-sheets")) == [6, 6]
    play(ferry, ITS_EVENING)
    assert await pages_of(export(ferry, "print-sheets")) == [4, 4]


def test_the_front_has_what_is_used_in_play_and_the_back_the_rest(table):
    play(table, "pc Ama bonepicker stats=1\npc Rue sword-master stats=1\nama take canny\nama hx rue =2")
    play(table, "ama xp +7\nama improve 1\nama gear rope")
    front, back, *_ = sides(table)
    assert words(block(front, "stat", "sharp")).startswith("+3")
    assert "Grasp outward" in words(block(front, "stat", "sharp"))  # Canny swaps the stat.
    assert block(front, "track", "Experience").select_one(".boxes")["aria-label"] == "2 of 5"
    assert "Canny" in words(front) and "Rope" in words(front)
    assert len(block(back, "item", "+1 sharp, up to +3").select(".on")) == 1
    assert block(back, "item", "An acolyte").select(".on") == []
    assert words(block(back, "track", "Rue")) == "Rue +2"


def test_a_move_gives_its_hold_for_each_result(table):
    play(table, "pc Cyr mesmerast stats=1\ncyr take psychic-delve")
    assert "10+ You hold 3. 7–9 You hold 2." in words(sides(table)[0])


def test_a_sheet_holds_nothing_that_is_private(table):
    play(
        table,
        'pc Ama bonepicker stats=1\nnpc Karrak\nama note Will betray them\nama gear "a map from Karrak"',
    )
    play(table, 'ama letter "Sour water" stat=weird text="The well is bad."\nmove Ambush stat=cool')
    printed = export(table, "print-sheets")
    assert [
        each for each in ("Karrak", "betray", "Sour water", "well is bad", "Ambush") if each in printed
    ] == []


def test_text_stays_text(table):
    play(table, 'pc Ama bonepicker stats=1\nama set look="<img src=x> {{ 1 + 1 }}"\nrename </title><b>Us')
    page = BeautifulSoup(export(table, "print-sheets"), "html.parser")
    assert page.select("img, script, link, [src], [href]") == []
    assert "<img src=x> {{ 1 + 1 }}" in words(page) and page.title.text.startswith("</title><b>Us")


def test_what_cannot_fit_is_still_printed(table):
    play(table, ["pc Ama bonepicker stats=1", f'ama set goals="{"far " * 900}end"'])
    play(table, [f'ama set look="{"odd " * 900}fin"'])
    play(table, f'ama set equipment="{"old " * 900}last"')
    assert all(each in words(sides(table)[1]) for each in ("far end", "odd fin", "old last"))


def test_print_writes_the_page_and_opens_it(table, opened_in_browser):
    play(table, "pc Ama bonepicker stats=1")
    table.preview("print")
    assert opened_in_browser == []
    reply = play(table, "print")
    (path,) = opened_in_browser
    assert str(path) in reply.message
    assert path.read_text(encoding="utf-8") == export(table, "print-sheets")
    assert "sheets" in refused(table, "print sheetz")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Its stand-in for a browser is a shell script.")
def test_the_browser_is_the_one_that_the_user_has_chosen(tmp_path, monkeypatch):
    os.mkfifo(heard := tmp_path / "heard")
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > "{heard}"\n')
    browser.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(browser))
    open_in_browser(page := tmp_path / "a page.html")
    assert heard.read_text().strip() == page.as_uri()


def test_a_games_own_dice_and_long_tracks_are_on_the_front(start):
    table = start("""
        [game]
        name = "Delve"
        [stats]
        grit = "Endurance."
        [fields]
        damage = { type = "dice", default = "d8" }
        vigor = { type = "track", max = 20 }
    """)
    play(table, "pc Bo\nbo vigor +14")
    front = sides(table)[0]
    assert words(block(front, "track", "Damage")) == "Damage d8"
    assert words(block(front, "track", "Vigor")) == "Vigor of 20 14"
