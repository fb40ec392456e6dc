from mc_console.view.common.rows import Do, Fill
from mc_rules.core.entities import Threat
from tests.support import sheet
from tests.tui.driving import SMALL, fill, keys, lines, opened, paste, perform, press_button, screen, text


async def test_it_shows_its_line_and_preview_and_issues_that_line(pair):
    async with opened(pair, SMALL) as pilot:
        await perform(pilot, Fill("ama danger"))
        await keys(pilot, *"3 4")
        assert "❯ ama danger 3 4" in text(pilot, "dialog")
        assert "= 8" in text(pilot, "dialog")
        await keys(pilot, "enter")
        assert "✓ 3 Ama goes into danger" in text(pilot, "line")
    assert pair.log.lines(1) == ["ama danger 3 4"]


async def test_arrows_and_clicks_choose_and_enter_asks_for_dice_before_it_rolls(pair):
    pair.enter("npc Oss")
    async with opened(pair) as pilot:
        await perform(pilot, Fill("ama seize"))
        await keys(pilot, "pageup", "ctrl+u", "right", "right")
        assert screen(pilot).dialogs.form.line == "ama seize Oss"
        await press_button(pilot, "Sarl")
        await keys(pilot, "enter", "8", "enter")
    assert pair.log.lines(1) == ["ama seize Sarl 8"]


async def test_escape_keeps_the_draft_until_it_is_issued(pair):
    async with opened(pair) as pilot:
        await perform(pilot, Fill("note"))
        await keys(pilot, *"Rain", "escape")
        await perform(pilot, Fill("note"))
        await keys(pilot, *" at last", "enter")
        await perform(pilot, Fill("note"))
        assert screen(pilot).dialogs.form.line == "note"
    assert pair.log.lines(1) == ["note Rain at last"]


async def test_a_refusal_keeps_the_form_open(pair):
    async with opened(pair) as pilot:
        await perform(pilot, Fill("npc"))
        await fill(pilot, {"name": "Sarl"})
        assert "✗" in text(pilot, "dialog")
        await fill(pilot, {"name": "Tum Tum", "armor": 2})
    assert sheet(pair, "Tum Tum")["armor"] == 2


async def test_one_field_is_edited_from_what_it_is_and_can_be_emptied(pair):
    edit = Fill("sarl set", only=("description",))
    async with opened(pair) as pilot:
        await perform(pilot, edit)
        await keys(pilot, *" for hire", "enter")
        assert pair.world.all(Threat)[0].description == "a knife for hire"
        await perform(pilot, edit)
        await keys(pilot, "ctrl+u", "enter")
        assert pair.world.all(Threat)[0].description == ""


async def test_a_long_form_scrolls_on_a_small_screen(pair):
    async with opened(pair, SMALL) as pilot:
        await perform(pilot, Fill("ama set"))
        last = screen(pilot).dialogs.form.values.blanks[-1].param.label
        await keys(pilot, "shift+tab")
        assert f" {last[:20]}" in text(pilot)
        assert len(lines(pilot, "dialog")) < 24


async def test_a_button_that_rolls_waits_on_the_line_and_then_goes_on(pair):
    async with opened(pair) as pilot:
        await perform(pilot, Do("ama danger", then=Fill("note")))
        assert "waiting for the dice" in text(pilot, "line")
        await keys(pilot, *"6 6", "enter")
        assert "Write a note" in text(pilot, "dialog")
    assert sheet(pair, "Ama")["last_roll"]["total"] == 13


async def test_typing_replaces_a_draft_and_play_ends_it(pair):
    async with opened(pair) as pilot:
        await perform(pilot, Fill("ama danger"))
        await keys(pilot, *"3 4", "escape")
        await perform(pilot, Fill("ama danger"))
        await keys(pilot, "9")
        assert screen(pilot).dialogs.form.line == "ama danger 9"
        await keys(pilot, "escape", *"ama harm 1", "enter")
        await perform(pilot, Fill("ama danger"))
        assert screen(pilot).dialogs.form.line == "ama danger"


async def test_a_half_written_note_outlasts_play(pair):
    async with opened(pair) as pilot:
        await keys(
            pilot, "ctrl+n", "1", *"Rain", "escape", *"ama harm 1", "enter", "ctrl+n", "1", *"!", "enter"
        )
    assert pair.log.lines(1) == ["note Rain!"]


async def test_a_half_filled_form_is_open_again_after_a_quit(pair):
    async with opened(pair) as pilot:
        await perform(pilot, Fill("npc"))
        await fill(pilot, {"name": "Tum Tum", "armor": 2}, submit=False)
    async with opened(pair) as pilot:
        await keys(pilot, "enter")
    assert sheet(pair, "Tum Tum")["armor"] == 2
    async with opened(pair) as pilot:
        assert not lines(pilot, "dialog")


async def test_a_note_has_paragraphs(pair):
    async with opened(pair) as pilot:
        await keys(pilot, *"share", "enter", *"One.", "ctrl+j", "ctrl+j", *"Two.", "enter")
        assert [line.strip("│ 3") for line in lines(pilot, "log")[4:7]] == ["One.", "", "Two."]
    assert pair.log.entry(3).events[0].text == "One.\n\nTwo."


async def test_a_long_text_leaves_its_keys_in_sight_on_a_small_screen(pair):
    async with opened(pair, SMALL) as pilot:
        await keys(pilot, "ctrl+n", "2")
        await paste(pilot, "A long paragraph of prep. " * 40)
        assert "Ctrl+J new line" in text(pilot)


async def test_a_flag_is_set_by_key_and_by_click(pair):
    async with opened(pair) as pilot:
        await perform(pilot, Fill("ama harm"))
        await keys(pilot, "2", "down", " ")
        assert screen(pilot).dialogs.form.line == "ama harm 2 ap"
        await press_button(pilot, "■ yes")
        await keys(pilot, "enter")
    assert pair.log.lines(1) == ["ama harm 2"]


async def test_a_choice_adds_to_names_parted_by_spaces(pair):
    pair.enter('npc "Old Tom"')
    async with opened(pair) as pilot:
        await perform(pilot, Fill("battle", only=("everyone",)))
        await keys(pilot, "ctrl+u", *"old tom ama s")
        await press_button(pilot, "Sarl")
        assert screen(pilot).dialogs.form.fields[0].text == "old tom, ama, Sarl"


async def test_a_roll_opens_on_its_empty_target(pair):
    async with opened(pair) as pilot:
        await perform(pilot, Fill("ama person"))
        await keys(pilot, *"sarl")
        assert screen(pilot).dialogs.form.line == "ama person sarl"


async def test_a_result_can_be_clicked_in_place_of_the_dice(pair):
    async with opened(pair, SMALL) as pilot:
        await perform(pilot, Fill("ama danger"))
        await press_button(pilot, "10+", beside="miss", within="fields")
        await keys(pilot, "enter")
    assert pair.log.lines(1) == ["ama danger 10+"]


async def test_a_line_with_two_readings_is_chosen_from_the_form(pair):
    before = sheet(pair, "Ama")["keep"]
    async with opened(pair, SMALL) as pilot:
        await perform(pilot, Fill("ama keep"))
        await keys(pilot, "2")
        assert "Press Enter, and choose." in text(pilot, "dialog")
        await keys(pilot, "enter", "1")
    assert sheet(pair, "Ama")["keep"] == before + 2


async def test_an_empty_form_asks_by_its_labels_and_shows_no_syntax(pair):
    async with opened(pair, SMALL) as pilot:
        await perform(pilot, Fill("clue"))
        assert "Fill in “Its name”." in text(pilot, "dialog")
        await keys(pilot, "enter")
        assert "✗ Fill in “Its name”." in text(pilot, "dialog") and "NAME" not in text(pilot, "dialog")
        await perform(pilot, Fill("ama set", only=("look",)))
        assert "Nothing is changed yet." in text(pilot, "dialog")
