"""Play by keys alone at 80×24."""

import pytest

from mc_console.display import menus
from mc_console.tui.dialogs.searching import search
from mc_console.view.common.context import View
from mc_console.view.common.events import fitting
from mc_console.view.common.rows import Do, Go, Span
from mc_rules.games.fallen_empires.model.entities import Pc
from mc_rules.moves import rolls
from tests.support import play
from tests.tui.driving import SMALL, fill, keys, lines, opened, perform, press_button, text, type_line


@pytest.fixture
def three(table):
    play(table, """
        pc Ama bonepicker cool=1 hard=0 hot=1 sharp=2 weird=-1
        pc Rue hocus stats=1
        pc Vega wolfshead stats=1
        npc Sarl harm=2 armor=0
        session start
        session play
    """)  # fmt: skip
    return table


async def roll(pilot, line, dice):
    await perform(pilot, Do(line))
    await type_line(pilot, dice)


async def test_enter_opens_the_picks_past_someone_dying_and_digits_choose(three):
    play(three, ['move Ford stat=cool options="dry; quick; unseen" picks=2,1', "rue dying"])
    async with opened(three, SMALL) as pilot:
        await roll(pilot, "ama ford", "10")
        await keys(pilot, "enter", "3", "1")
    assert three.log.lines(1)[0].startswith("ama pick 3 1")
    assert rolls.open_rolls(three.world) == []


async def test_both_blows_are_in_sight_and_the_battle_agrees(three):
    async with opened(three, SMALL) as pilot:
        await roll(pilot, "ama seize sarl", "8")
        assert len(lines(pilot, "line")) == 3
        await keys(pilot, "2")  # Suffer little harm: 2 − 1.
        assert "Sarl deals 1" in text(pilot, "waiting")
        assert "takes 1" in text(pilot, "scene")
        assert "out to" not in text(pilot, "scene")


async def test_a_sixth_option_is_in_sight(three):
    async with opened(three, SMALL) as pilot:
        await type_line(pilot, "ama sitch 10")
        assert " 6 " in text(pilot, "waiting")


async def test_numbers_are_typed_into_the_hx_grid(three):
    async with opened(three, SMALL) as pilot:
        await perform(pilot, Go("hx"))
        await keys(pilot, "right", "2", "right", "-", "1")
    ama, rue, vega = three.world.all(Pc)
    assert ama.hx == {rue.id: 2, vega.id: -1}


async def test_a_typed_name_makes_the_pc(three):
    async with opened(three, SMALL) as pilot:
        await perform(pilot, Go("create"))
        await keys(pilot, "enter")
        await type_line(pilot, "Old Mala")
    assert three.world.all(Pc)[-1].name == "Old Mala"


async def test_a_character_from_paper_is_finished_on_one_page(three):
    async with opened(three) as pilot:
        await perform(pilot, Go("create"))
        await press_button(pilot, "Enter a character made on paper")
        await fill(pilot, {"name": "Ivy", "playbook": "hocus"})
        assert all(part in text(pilot, "page") for part in ("Moves", "Other gear", "Vega"))


def test_a_note_that_does_not_fit_is_counted():
    notes = [Span("hold 2"), Span("no move for 16"), Span("riding")]
    assert [note.text for note in fitting(notes, 32)] == ["hold 2", "no move for 16", "riding"]
    assert [note.text for note in fitting(notes, 20)] == ["hold 2", "+2 more"]
    assert [note.text for note in fitting(notes, 12)] == ["hold 2", "+2"]
    assert [note.text for note in fitting(notes, 3)] == ["+3"]


@pytest.mark.parametrize(
    ("query", "line"),
    [("recap", "recap"), ("new npc", "npc"), ("draw", "wield"), ("paper", "pc"), ("damage", "harm")],
)
def test_the_menu_knows_other_words(three, query, line):
    assert f" {line} " in f" {search(menus.palette(View(three)), query)[0].note} "


async def test_the_form_for_a_row_of_hx_names_the_others_in_order(three):
    async with opened(three, SMALL) as pilot:
        await perform(pilot, Go("hx"))
        await keys(pilot, "enter")
        assert "in this order: Rue, Vega" in text(pilot, "dialog")
        await type_line(pilot, "2, -1")
    ama, rue, vega = three.world.all(Pc)
    assert ama.hx == {rue.id: 2, vega.id: -1}
