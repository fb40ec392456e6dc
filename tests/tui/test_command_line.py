import asyncio
import itertools
import time
from types import SimpleNamespace

import pytest
from textual import events

from mc_console.view.common.rows import Fill
from tests.support import play, sheet
from tests.tui.driving import SMALL, key, keys, lines, opened, paste, perform, screen, send, text, type_line


async def test_a_line_is_previewed_and_then_played(pair):
    async with opened(pair) as pilot:
        await keys(pilot, *"ama danger 3 4")
        assert "= 8" in text(pilot, "line")
        assert len(pair.log) == 2
        await keys(pilot, "enter")
        assert sheet(pair, "Ama")["last_roll"]["total"] == 8
        assert "8 → 7–9" in text(pilot, "log")


async def test_a_burst_of_lines_arrives_whole_and_in_order(pair):
    typed = [f"note line {number}" for number in range(20)]
    async with opened(pair) as pilot:
        await keys(pilot, *(key for line in typed for key in (*line, "enter")))
    assert pair.log.lines(20) == typed


async def test_a_refused_line_stays_for_mending(pair):
    async with opened(pair) as pilot:
        await type_line(pilot, "ama danger 3 7")
        assert "1 to 6" in text(pilot, "line")
        await keys(pilot, "backspace", "4", "enter")
    assert pair.log.lines(1) == ["ama danger 3 4"]


@pytest.mark.parametrize("typed", ["secret ", "secret"])
@pytest.mark.parametrize("break_", ["\n", "\r", "\r\n"])
async def test_a_paste_after_a_verb_that_takes_text_is_one_text(pair, typed, break_):
    async with opened(pair) as pilot:
        await keys(pilot, *typed)
        await paste(pilot, f"If they fail:{break_}Ama dies{break_}")
        assert len(pair.log) == 2
        await keys(pilot, "enter")
    (event,) = pair.log.entry(3).events
    assert (event.text, event.private, len(pair.log)) == ("If they fail:\nAma dies", True, 3)


@pytest.mark.parametrize("first", [[], ["tab"], ["f7"], ["f10"], ["ctrl+n"], [*"ama "], ["tab", "enter"]])
@pytest.mark.parametrize("pasted", ["ama dies\n", "1\nama dies\nama dies\n"])
async def test_a_paste_never_plays_anything_wherever_it_lands(pair, first, pasted):
    async with opened(pair, SMALL) as pilot:
        await send(pilot, *map(key, first), events.Paste(pasted))
    assert len(pair.log) == 2


async def test_a_pasted_script_stops_at_a_refused_line_and_goes_on_once_it_is_mended(pair):
    async with opened(pair) as pilot:
        await paste(pilot, "note one\r\n\r\n# aside\r\nama danger 3 7\r\nama sharp\r\nnote two")
        assert "# aside" in text(pilot, "dialog")
        await keys(pilot, "enter")
        assert pair.log.lines(1) == ["note one"]
        assert "1 to 6" in text(pilot, "dialog")
        await keys(pilot, "backspace", "4", "enter")
        assert "type the dice" in text(pilot, "dialog")
        await keys(pilot, "9", "enter")
        assert pair.log.lines(4) == ["note one", "ama danger 3 4", "ama sharp 9", "note two"]
        assert "Played 4 lines" in text(pilot, "line")


async def test_a_script_that_was_left_comes_back(pair):
    async with opened(pair) as pilot:
        await paste(pilot, "note one\nnote two")
        await keys(pilot, "escape")
    async with opened(pair) as pilot:
        await keys(pilot, *"edit", "enter", "enter")
    assert pair.log.lines(2) == ["note one", "note two"]


async def test_with_text_in_the_line_undo_takes_back_typing_and_not_the_last_entry(pair):
    async with opened(pair) as pilot:
        await keys(pilot, *"note the bridge", "ctrl+z")
        assert screen(pilot).line.value == "note the"
        await keys(pilot, "ctrl+y", "ctrl+w", "ctrl+z")
        assert screen(pilot).line.value == "note the bridge"
        await keys(pilot, *["ctrl+z"] * 3)
        assert (screen(pilot).line.value, pair.log.entry(2).undone) == ("", False)
        await keys(pilot, "ctrl+z")
        assert pair.log.entry(2).undone
        await keys(pilot, "ctrl+y")
        assert not pair.log.entry(2).undone


@pytest.mark.parametrize(
    ("typed", "kept"), [("sarl almost dies", "note sarl almost dies"), ("secret hush",) * 2]
)
async def test_one_key_keeps_a_line_as_a_note(pair, typed, kept):
    async with opened(pair) as pilot:
        await keys(pilot, *typed, "ctrl+n")
    assert pair.log.lines(1) == [kept]


async def test_the_terminals_cursor_is_where_the_next_letter_goes(pair):
    async with opened(pair, SMALL) as pilot:
        await keys(pilot, *"ama seize sarl 8", "left", "left")
        x, y = pilot.app.cursor_position
        assert lines(pilot)[y][x - 4 : x + 2] == "sarl 8"


async def test_a_roll_with_no_dice_waits_for_them(pair):
    async with opened(pair) as pilot:
        await type_line(pilot, "ama danger")
        assert "+1 cool" in text(pilot, "line")
        assert len(pair.log) == 2
        await type_line(pilot, "5 5")
    assert sheet(pair, "Ama")["last_roll"]["total"] == 11


async def test_enter_again_lets_the_program_roll(pair):
    pair.dice = lambda: (2, 2)
    async with opened(pair) as pilot:
        await keys(pilot, *"ama danger", "enter", "enter")
        assert sheet(pair, "Ama")["last_roll"]["total"] == 5
        await keys(pilot, "up", "enter")
        assert len(pair.log) == 3


async def test_tab_completes_and_then_offers_each_word(pair):
    pair.enter("npc Sarn")
    async with opened(pair) as pilot:
        await keys(pilot, *"ama dang", "tab", *"s", "tab")
        assert screen(pilot).line.value == "ama danger sarl"
        await keys(pilot, "tab")
        assert screen(pilot).line.value == "ama danger sarn"


async def test_history_reaches_earlier_evenings_and_what_escape_cleared(pair):
    async with opened(pair) as pilot:
        await keys(pilot, *"note half", "escape", *"new", "up")
        assert screen(pilot).line.value == "note half"
        await keys(pilot, "up")
        assert screen(pilot).line.value.startswith("npc Sarl")
        await keys(pilot, "down", "down")
        assert screen(pilot).line.value == "new"


async def test_an_unsent_line_survives_a_restart_and_a_sent_one_does_not(pair):
    async with opened(pair) as pilot:
        await keys(pilot, *"note the bridge")
    async with opened(pair) as pilot:
        await type_line(pilot, " is down")
    async with opened(pair) as pilot:
        assert screen(pilot).line.value == ""
    assert pair.log.lines(1) == ["note the bridge is down"]


async def test_one_key_chooses_among_several_readings(pair):
    async with opened(pair) as pilot:
        await type_line(pilot, "ama attacks sarl 8")
        second = screen(pilot).dialogs.current.found[1].action.line
        await keys(pilot, "2")
        assert screen(pilot).line.value == ""
    assert pair.log.lines(1) == [second]
    assert second.startswith("ama ") and second.endswith(" sarl 8")


async def test_every_reading_is_in_sight_with_its_audience_on_a_small_screen(demo):
    async with opened(demo, SMALL) as pilot:
        await type_line(pilot, "ama attacks oss")
        listing = screen(pilot).dialogs.current.query_one("OptionList")
        shown = "\n".join(listing.render_line(y).text for y in range(listing.size.height))
    assert "1 Players see → Ama strikes at Oss" in shown
    assert "4 Asks for dice · Players see → Ama seizes by force from Oss" in shown
    assert "5 Private → keep as a note" in shown


@pytest.mark.parametrize("where", ["line", "dialog"])
async def test_the_preview_of_amending_an_old_entry_finishes_by_itself(pair, monkeypatch, where):
    # On a busy machine, a short timer is overdue before it has started.
    late = itertools.count(step=0.015)
    monkeypatch.setattr(
        "textual.timer._time", SimpleNamespace(get_time=lambda: time.monotonic() + next(late))
    )
    with pair.save.database.without_waiting():
        play(pair, ["ama harm 1", *["ama keep +1"] * 80])
    async with opened(pair) as pilot:
        if where == "line":
            await paste(pilot, "amend 3 ama harm 2")
        else:
            await perform(pilot, Fill("amend", (("number", "3"), ("line", "ama harm 2"))))
        async with asyncio.timeout(20):
            while "1 → 2" not in text(pilot, where):
                await pilot.pause(0.02)


async def test_typing_on_past_the_readings_goes_back_to_the_line(pair):
    async with opened(pair) as pilot:
        await keys(pilot, *"ama attacks sarl 8", "enter", *" +1")
        assert screen(pilot).line.value == "ama attacks sarl 8 +1"


@pytest.mark.parametrize(("key", "left"), [("backspace", "ama attacks sarl "), ("ctrl+u", "")])
async def test_erasing_past_the_readings_goes_back_to_the_line_too(pair, key, left):
    async with opened(pair) as pilot:
        await keys(pilot, *"ama attacks sarl 8", "enter", key)
        assert (screen(pilot).dialogs.current, screen(pilot).line.value) == (None, left)


async def test_narration_says_which_key_keeps_it(pair):
    async with opened(pair) as pilot:
        await keys(pilot, *"sarl almost dies")
        assert "Enter keeps it as a note" in text(pilot, "line")
        await keys(pilot, "enter")
    assert pair.log.lines(1) == ["note sarl almost dies"]


async def test_pasted_prose_can_be_kept_as_a_private_note(pair):
    async with opened(pair) as pilot:
        await paste(pilot, "One.\n\nTwo.")
        await keys(pilot, "ctrl+n", "1", "enter")
    assert pair.log.lines(1) == ["note One.\n\nTwo."]


async def test_one_key_does_what_the_reply_offers_and_only_while_it_shows(pair):
    play(pair, "npc Dremmer")
    async with opened(pair) as pilot:
        await keys(pilot, *"ama keep +1 from Dremmer", "enter")
        assert "Ctrl+L [let the text through]" in text(pilot)
        await keys(pilot, "ctrl+l", "ctrl+l")
    assert pair.log.lines(2) == ["ama keep +1 from Dremmer", "reveal 4"]
