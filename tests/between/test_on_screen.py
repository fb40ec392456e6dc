"""Between sessions, by keys and the mouse."""

from tests.support import sheet
from tests.tui.driving import SMALL, choose, fill, keys, opened, paste, press_button, screen, text, type_line


async def test_a_break_opens_on_next_time_and_leads_through_the_checklist(famine):
    async with opened(famine) as pilot:
        assert "The wheel has stopped." in text(pilot, "page")
        await type_line(pilot, "time passes")
        await press_button(pilot, "offscreen", beside="Karrak")
        await choose(pilot, "Seize ground")
        await keys(pilot, *"the ford", "enter")
        await keys(pilot, *["pagedown"] * 5)
        assert "Karrak: (offscreen) Seize ground: the ford" in text(pilot, "page")


async def test_a_letters_form_shows_what_was_understood(famine):
    async with opened(famine) as pilot:
        await type_line(pilot, "love letter for Rue")
        await fill(pilot, {"name": "Debts", "text": "Roll+hot. On a 7-9, hold 2."}, submit=False)
        assert "7–9: hold 2" in text(pilot, "dialog")


async def test_an_edit_that_is_left_is_kept_until_it_is_saved(famine):
    async with opened(famine, SMALL) as pilot:
        await type_line(pilot, "edit famine")
        await keys(pilot, "down", "enter")
        await paste(pilot, "- Stakes: Who hoards?")
        await keys(pilot, "escape")
        assert sheet(famine, "Famine")["stakes"] == ["Who eats?"]
        await type_line(pilot, "show famine")
        await press_button(pilot, "edit as Markdown")
        await keys(pilot, "ctrl+s")
        assert screen(pilot).dialogs.current is None
        assert "Who hoards?" in text(pilot, "page")


async def test_a_front_is_edited_in_the_mcs_own_editor(famine, monkeypatch):
    monkeypatch.setattr(
        "mc_console.tui.editor.edit", lambda app, text: text.replace("eats", "starves").encode()
    )
    async with opened(famine) as pilot:
        await type_line(pilot, "edit famine")
        await keys(pilot, screen(pilot).widgets.view.key("edit").lower(), "ctrl+s")
        assert sheet(famine, "Famine")["stakes"] == ["Who starves?"]
