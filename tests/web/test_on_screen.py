"""The MC's side: the Phones page, the keys, and not being disturbed."""

import pytest
import zxingcpp

from mc_console.phones.console import qr
from mc_console.phones.seats.seating import seats_of
from mc_console.phones.seats.showing import to_the_mc
from mc_console.phones.web.server import PhoneServer
from mc_console.tui.screens import phone_guard
from tests.support import play, sheet
from tests.tui.driving import SMALL, keys, lines, opened, press_button, screen, text, type_line
from tests.web.devices import answer, until

DANGER = answer("move:danger", dice=[3, 4])
START = "phones address=127.0.0.1 port=0"


@pytest.fixture
def table(table):
    play(
        table, "pc Ama bonepicker cool=1 hard=0 hot=1 sharp=2 weird=-1\npc Rue sword-master stats=1\nnpc Sarl"
    )
    seats_of(table).serve = PhoneServer
    return table


def scanned(cells):
    """Reads a code from lines of cells, each of which is the brightness of its upper and lower half."""
    rows = [
        bytes(cell[half] for cell in line for _ in range(4))
        for line in cells
        for half in (0, 1)
        for _ in range(4)
    ]
    picture = memoryview(b"".join(rows)).cast("B", (len(rows), len(rows[0])))
    return [code.text for code in zxingcpp.read_barcodes(picture, try_invert=False)]


def halves(character, ink, paper):
    return ink if character in "█▀" else paper, ink if character in "█▄" else paper


def photographed(pilot):
    def grey(colour):
        return sum(colour.get_truecolor()) // 3

    strips = pilot.app.screen._compositor.render_strips()
    return [
        [
            halves(c, grey(s.style.color or s.style.bgcolor), grey(s.style.bgcolor))
            for s in strip
            for c in s.text
        ]
        for strip in strips
    ]


@pytest.mark.parametrize(
    ("url", "read"),
    [
        ("http://192.168.100.100:7310/K7M2", "http://192.168.100.100:7310/K7M2"),
        ("http://192.168.100.100:65535/K7M2", "HTTP://192.168.100.100:65535/K7M2"),
    ],
)
def test_the_longest_address_fits_the_same_code(url, read):
    assert (len(qr.lines(url)), len(qr.lines(url)[0])) == (17, 33)
    assert scanned([[halves(c, 255, 0) for c in line] for line in qr.lines(url)]) == [read]


@pytest.mark.parametrize("no_colour", ["", "1"])
async def test_the_code_scans_at_80_by_24_in_both_themes(table, no_colour, monkeypatch):
    if no_colour:
        monkeypatch.setenv("NO_COLOR", no_colour)
    table.enter(START)
    async with opened(table, SMALL) as pilot:
        await type_line(pilot, "phones")
        for _ in range(2):
            assert scanned(photographed(pilot)) == [to_the_mc(table).url]
            assert all(line in text(pilot, "page") for line in qr.lines(to_the_mc(table).url))
            assert to_the_mc(table).url in text(pilot, "page")
            await keys(pilot, "ctrl+t")
    assert not to_the_mc(table).url


async def test_one_key_answers_and_leaves_the_line_and_a_form_alone(table, device):
    table.enter(START)
    async with opened(table, SMALL) as pilot:
        await keys(pilot, *"note half a th", "left")
        ama = await device(to_the_mc(table).url)
        await ama.join(table, "Ama")
        await keys(pilot)
        assert "1 waits" in text(pilot, "status") and "asks to play Ama" in text(pilot, "waiting")
        await keys(pilot, "ctrl+o")
        first, second = await ama.send(DANGER), await ama.send(answer("move:danger", dice="roll"))
        await keys(pilot)
        assert "7–9" in text(pilot, "waiting") and "2 wait" in text(pilot, "status")
        await keys(pilot, "ctrl+o", "x")
        assert (screen(pilot).line.value, screen(pilot).widgets.focus_name) == ("note half a txh", "line")
        await keys(pilot, "ctrl+g", "y", "ctrl+r", "z")
        assert screen(pilot).dialogs.form.line.endswith("txhyz")
        await ama.hears(first, "accepted")
        await ama.hears(second, "declined")


async def test_the_mouse_admits_lets_through_and_removes(table, device, monkeypatch):
    monkeypatch.setattr(phone_guard, "REFLEX_SECONDS", 0)
    table.enter(START)
    async with opened(table) as pilot:
        await press_button(pilot, "phones", within="status")
        ama = await device(to_the_mc(table).url)
        await ama.join(table, "Ama")
        await keys(pilot)
        await press_button(pilot, "admit")
        await ama.sees(status="seated")
        assert any("Ama" in line and "connected" in line for line in lines(pilot, "page"))
        await press_button(pilot, "Moves")
        assert "moves" in to_the_mc(table).allowed
        await press_button(pilot, "remove")
        await ama.sees(status="removed")
        await press_button(pilot, "turn off")
        assert "Phones are off" in text(pilot, "page") and "phones" not in text(pilot, "status")


async def test_what_is_let_through_never_changes_what_a_key_was_about_to_do(table, device, monkeypatch):
    for name, seconds in (("PAUSE", 0), ("REFLEX", 60), ("UNDO", 60)):
        monkeypatch.setattr(phone_guard, f"{name}_SECONDS", seconds)
    play(table, [START, "phones allow all", "rue seize sarl 4 4"])
    async with opened(table) as pilot:
        ama = await device(to_the_mc(table).url, table, "Ama")
        await keys(pilot, *"pick 1")
        sent = await ama.send(answer("move:sitch", dice=[5, 5]))
        assert sent["state"] == "waiting"
        await keys(pilot, *" 2", "enter")
        assert len(sheet(table, "Rue")["last_roll"]["picks"]) == 2
        await until(lambda: table.log.entry(len(table.log)).sender)
        await keys(pilot)
        assert "Ama's phone" in text(pilot, "log")
        await keys(pilot, "ctrl+z")
        assert "Undo again" in text(pilot, "line") and not table.log.entry(len(table.log)).undone
        await keys(pilot, "ctrl+z")
        await ama.hears(sent, "undone")
        assert (await ama.send(DANGER))["state"] == "waiting"  # Or redo would be lost.


async def test_a_note_neither_takes_the_mcs_undo_nor_ends_redo(table, device):
    table.enter(START)
    async with opened(table) as pilot:
        ama = await device(to_the_mc(table).url, table, "Ama")
        await type_line(pilot, "rue keep =7")
        assert (await ama.send(answer("diary", text="Before the undo")))["state"] == "accepted"
        await keys(pilot, "ctrl+z")
        assert sheet(table, "Rue")["keep"] != 7
        assert (await ama.send(answer("diary", text="After it")))["state"] == "accepted"
        await keys(pilot, "ctrl+y")
        assert sheet(table, "Rue")["keep"] == 7
        await type_line(pilot, "phones")
        await press_button(pilot, "notes")
        assert "1 Before the undo" in text(pilot, "page") and "2 After it" in text(pilot, "page")


async def test_enter_does_not_fall_on_the_request_that_takes_anothers_place(table, device, monkeypatch):
    monkeypatch.setattr(phone_guard, "REFLEX_SECONDS", 60)
    table.enter(START)
    async with opened(table) as pilot:
        ama = await device(to_the_mc(table).url, table, "Ama")
        first, _ = await ama.send(DANGER), await ama.send(answer("move:danger", dice=[6, 6]))
        await type_line(pilot, "show waiting")
        await ama.post("/withdraw", id=first["id"])
        await keys(pilot)
        await keys(pilot, "enter")
        assert "nothing was done" in text(pilot, "line") and len(to_the_mc(table).asked) == 1
        await keys(pilot, "enter")
        assert "6 6" in table.log.entry(len(table.log)).line


async def test_switching_campaign_turns_phones_off(table, device):
    table.enter(START)
    async with opened(table) as pilot:
        ama = await device(to_the_mc(table).url, table, "Ama")
        await type_line(pilot, "campaign Another")
        await ama.reading
        assert "Another" not in str(ama.states)
        assert not to_the_mc(screen(pilot).table).url
