from tests.support import sheet
from tests.tui.driving import desk, keys, opened, paste, text, type_line


async def test_a_line_is_previewed_and_then_played(pair):
    async with opened(pair) as pilot:
        await keys(pilot, *"ama danger 3 4")
        assert "= 8" in text(pilot, "line")
        assert len(pair.log) == 2
        await keys(pilot, "enter")
        assert sheet(pair, "Ama")["last_roll"]["total"] == 8
        assert "= 8" in text(pilot, "log")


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


async def test_a_paste_waits_at_a_refused_line_and_goes_on_once_it_is_mended(pair):
    async with opened(pair) as pilot:
        await paste(pilot, "note one\r\n\r\n# aside\r\nama danger 3 7\r\nnote two\r\nnote unfin")
        assert pair.log.lines(1) == ["note one"]
        assert "2 more pasted" in text(pilot, "line")
        await keys(pilot, "backspace", "4", "enter")
        assert pair.log.lines(3) == ["note one", "ama danger 3 4", "note two"]
        assert desk(pilot).prompt.text == "note unfin"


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
        assert desk(pilot).prompt.text == "ama danger sarl"
        await keys(pilot, "tab")
        assert desk(pilot).prompt.text == "ama danger sarn"


async def test_history_reaches_earlier_evenings_and_what_escape_cleared(pair):
    async with opened(pair) as pilot:
        await keys(pilot, *"note half", "escape", *"new", "up")
        assert desk(pilot).prompt.text == "note half"
        await keys(pilot, "up")
        assert desk(pilot).prompt.text.startswith("npc Sarl")
        await keys(pilot, "down", "down")
        assert desk(pilot).prompt.text == "new"


async def test_an_unsent_line_survives_a_restart_and_a_sent_one_does_not(pair):
    async with opened(pair) as pilot:
        await keys(pilot, *"note the bridge")
    async with opened(pair) as pilot:
        await type_line(pilot, " is down")
    async with opened(pair) as pilot:
        assert desk(pilot).prompt.text == ""
    assert pair.log.lines(1) == ["note the bridge is down"]
