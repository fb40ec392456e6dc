from mc_console.view.common.rows import Do, Fill
from mc_rules.core.entities import Threat
from tests.support import sheet
from tests.tui.driving import SMALL, desk, fill, keys, lines, opened, press_button, text


async def show(pilot, action):
    desk(pilot).act(action)
    pilot.app.stage.redraw()
    await keys(pilot)


async def test_it_shows_its_line_and_preview_and_issues_that_line(pair):
    async with opened(pair, SMALL) as pilot:
        await show(pilot, Fill("ama danger"))
        await keys(pilot, *"3 4")
        assert "❯ ama danger 3 4" in text(pilot, "dialog")
        assert "= 8" in text(pilot, "dialog")
        await keys(pilot, "enter")
        assert "❯ ama danger 3 4" in text(pilot, "line")
    assert pair.log.lines(1) == ["ama danger 3 4"]


async def test_arrows_and_clicks_choose_and_enter_asks_for_dice_before_it_rolls(pair):
    pair.enter("npc Oss")
    async with opened(pair) as pilot:
        await show(pilot, Fill("ama seize"))
        await keys(pilot, "pageup", "ctrl+u", "right", "right")
        assert desk(pilot).dialog.line == "ama seize Oss"
        await press_button(pilot, "Sarl")
        await keys(pilot, "enter", "8", "enter")
    assert pair.log.lines(1) == ["ama seize Sarl 8"]


async def test_escape_keeps_the_draft_until_it_is_issued(pair):
    async with opened(pair) as pilot:
        await show(pilot, Fill("note"))
        await keys(pilot, *"Rain", "escape")
        await show(pilot, Fill("note"))
        await keys(pilot, "end", *" at last", "enter")
        await show(pilot, Fill("note"))
        assert desk(pilot).dialog.line == "note"
    assert pair.log.lines(1) == ["note Rain at last"]


async def test_a_refusal_keeps_the_form_open(pair):
    async with opened(pair) as pilot:
        await show(pilot, Fill("npc"))
        await fill(pilot, {"name": "Sarl"})
        assert "✗" in text(pilot, "dialog")
        await fill(pilot, {"name": "Tum Tum", "armor": 2})
    assert sheet(pair, "Tum Tum")["armor"] == 2


async def test_one_field_is_edited_from_what_it_is_and_can_be_emptied(pair):
    edit = Fill("sarl set", only=("description",))
    async with opened(pair) as pilot:
        await show(pilot, edit)
        await keys(pilot, *" for hire", "enter")
        assert pair.world.all(Threat)[0].description == "a knife for hire"
        await show(pilot, edit)
        await keys(pilot, "ctrl+u", "enter")
        assert pair.world.all(Threat)[0].description == ""


async def test_a_long_form_scrolls_on_a_small_screen(pair):
    async with opened(pair, SMALL) as pilot:
        await show(pilot, Fill("ama set"))
        last = desk(pilot).dialog.fields[-1].param.label
        await keys(pilot, "shift+tab")
        assert f"▌{last[:20]}" in text(pilot)
        assert len(lines(pilot, "dialog")) < 24


async def test_a_button_that_rolls_waits_on_the_line_and_then_goes_on(pair):
    async with opened(pair) as pilot:
        await show(pilot, Do("ama danger", then=Fill("note")))
        assert "waiting for the dice" in text(pilot, "line")
        await keys(pilot, *"6 6", "enter")
        assert "Write a note" in text(pilot, "dialog")
    assert sheet(pair, "Ama")["last_roll"]["total"] == 13


async def test_typing_replaces_a_draft_and_play_ends_it(pair):
    async with opened(pair) as pilot:
        await show(pilot, Fill("note"))
        await keys(pilot, *"Rain", "escape")
        await show(pilot, Fill("note"))
        await keys(pilot, *"Snow")
        assert desk(pilot).dialog.line == "note Snow"
        await keys(pilot, "escape", *"ama harm 1", "enter")
        await show(pilot, Fill("note"))
        assert desk(pilot).dialog.line == "note"


async def test_a_choice_adds_to_names_parted_by_spaces(pair):
    pair.enter('npc "Old Tom"')
    async with opened(pair) as pilot:
        await show(pilot, Fill("battle", only=("everyone",)))
        await keys(pilot, "ctrl+u", *"old tom ama s")
        await press_button(pilot, "Sarl")
        assert desk(pilot).dialog.fields[0].text == "old tom, ama, Sarl"


async def test_a_roll_opens_on_its_empty_target(pair):
    async with opened(pair) as pilot:
        await show(pilot, Fill("ama person"))
        await keys(pilot, *"sarl")
        assert desk(pilot).dialog.line == "ama person sarl"
