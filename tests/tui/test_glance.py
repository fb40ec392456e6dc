"""What the table screen shows of a crowded campaign, with no key pressed."""

import re

import pytest
from rich.color import ColorSystem
from textual.color import Color

from mc_console.tui.drawing import themes
from tests import crowded
from tests.support import play
from tests.tui.driving import LARGE, SMALL, keys, lines, opened, screen, text, type_line

NINE = ["Pyre", "Brunt", "Ama", "Gull", "Rue", "Oss", "Raiders", "Vesk", "Krell"]


@pytest.fixture
def calm(made_once, tmp_path):
    with made_once(tmp_path, crowded.calm) as table:
        yield table


def row_of(pilot, pane, name):
    return next(line for line in lines(pilot, pane) if re.search(rf"\b{name}\b", line))


def changed(pilot, pane):
    drawn = screen(pilot).widgets.panes[pane].drawn
    return [piece.text for _, line in drawn for piece in line if "changed" in piece.style and piece.text]


@pytest.mark.parametrize("size", [SMALL, (120, 36)])
async def test_everyone_in_a_nine_way_fight_has_a_row_with_their_wounds(calm, size):
    play(calm, crowded.FIGHT)
    async with opened(calm, size) as pilot:
        assert all(re.search(r"\d →|spared", row_of(pilot, "scene", name)) for name in NINE)
        assert "Come through unhurt" in text(pilot, "waiting")
    play(calm, "drop")
    async with opened(calm, size) as pilot:
        assert all(re.search("[●○]{3}.*armor", row_of(pilot, "scene", name)) for name in NINE)
        assert "●●●○○" in row_of(pilot, "scene", "Raiders")
        assert "several dead" in row_of(pilot, "scene", "Raiders")


async def test_out_of_battle_the_scene_has_its_place_people_impulses_clues_and_clocks(calm):
    async with opened(calm, LARGE) as pilot:
        shown = text(pilot, "scene")
    for words in ("knee deep", "Vesk", "to own whatever others need", "Salt sacks", "6:00 Siege", "Caravans"):
        assert words in shown
    assert "Oiled hinge" not in shown
    assert "Brine" not in shown


async def test_threats_lists_the_scene_and_then_each_front_and_counts_the_rest(calm):
    async with opened(calm, LARGE) as pilot:
        shown, pane = text(pilot, "threats"), screen(pilot).widgets.panes["threats"]
        order = ["In the scene", "Oss", "Vesk", "The Water War", "The Thirst", "The Ash Cult", "Harrow"]
        assert sorted(order, key=shown.index) == order
        assert "○" not in row_of(pilot, "threats", "The Thirst")
        assert f"+{len(pane.window.rows) - len(pane.drawn)} below" in shown


async def test_only_what_the_last_line_changed_stands_out(calm):
    async with opened(calm, LARGE) as pilot:
        assert changed(pilot, "party") == []
        await type_line(pilot, "gull keep =9")
        assert (changed(pilot, "party"), changed(pilot, "threats")) == (["9"], [])
        await type_line(pilot, "oss harm 1 ap")
        assert changed(pilot, "party") == []
        assert "superficial" in changed(pilot, "threats")
        await keys(pilot, "ctrl+z", "ctrl+z")
        assert changed(pilot, "threats") == []
        assert changed(pilot, "party") == ["3"]


async def test_a_wide_list_has_the_selected_rows_detail_beside_it(calm):
    async with opened(calm, LARGE) as pilot:
        await keys(pilot, "f6")
        assert "Will Tolle open the gate" in text(pilot, "detail")
        await keys(pilot, "down")
        assert "quick, vain" in text(pilot, "detail")
        await keys(pilot, "f4")
        assert "Ama" in lines(pilot, "detail")[1]
        await keys(pilot, "f7")
        assert "4+4" in text(pilot, "detail")
        await pilot.resize_terminal(*SMALL)
        await keys(pilot)
        assert not lines(pilot, "detail")


@pytest.mark.parametrize("role", themes._256)
def test_each_colour_for_256_is_one_of_them(role):
    for colour in map(Color.parse, themes._256[role]):
        nearest = colour.rich_color.downgrade(ColorSystem.EIGHT_BIT).get_truecolor()
        assert max(abs(a - b) for a, b in zip(nearest, colour.rgb, strict=True)) <= 10


async def test_with_no_colour_harm_is_the_strongest_text(calm, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with opened(calm, LARGE) as pilot:
        harm, plain = (pilot.app.get_component_styles(f"tone--{tone}") for tone in ("bad", "name"))
        assert harm.text_style.bold
        assert harm.color == plain.color
