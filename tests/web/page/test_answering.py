"""What a player answers is played as they meant it, and their words are not lost."""

import pytest

from mc_console.phones.seats.showing import to_the_mc
from mc_console.store.diaries import notes_in
from tests.support import play, refused, said, sheet
from tests.web.devices import pc
from tests.web.page.phones import seated

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.screen]
PARTY = """
pc Ama bonepicker cool=1 hard=0 hot=1 sharp=2 weird=-1
pc Rue sword-master cool=1 hard=2 hot=0 sharp=1 weird=-1
npc Sarl harm=2
session start
session play
scene sarl
"""


@pytest.fixture
def table(table):
    play(table, PARTY)
    return table


async def test_picks_and_help_for_an_amended_roll_are_dropped_at_once(table, either_phone, phone):
    rue, ama = await seated(either_phone(table), "Rue"), await seated(phone(table), "Ama")
    number = table.enter("rue seize sarl 3 4").entry.number
    await rue.tap("Choose 2")
    await rue.choose("Take firm control", "Keep it safe")
    await rue.sends()
    await ama.tap("Help")
    await ama.dice(5, 5)
    await ama.sends()
    table.enter(f"amend {number} rue assault sarl 3 4")
    assert to_the_mc(table).asked == []
    for player in (rue, ama):
        await player.sees("It is now: Rue assaults", within="[aria-label=Sent]")
    await rue.looks_right("dropped")
    await rue.tap("Open it again")
    assert await rue.chosen() == []

    await rue.click(".choices > :nth-child(3) input")  # With the form open, a tick goes with its words.
    table.enter(f"amend {number} rue seize sarl 3 4")
    await rue.sees("This has just changed")
    assert await rue.chosen() == []


async def test_two_questions_about_one_hold_are_both_played(table, either_phone):
    ama = await seated(either_phone(table), "Ama")
    table.enter("ama person sarl 5 5")
    for place, left in ((1, 3), (2, 2), (3, 1)):
        await ama.tap("read a person")
        await ama.sees(f"There is {left} hold")
        await ama.click(f".choices > :nth-child({place}) input")
        await ama.sends()
        await ama.asked(place)
    await ama.sees("Waiting for the MC", within=".is-going")
    await ama.looks_right("hold-waiting")
    table.enter("decline Not that one")
    first, second = said(table.enter("accept")), said(table.enter("accept"))
    assert "2 left" in first and "1 left" in second
    await ama.sees("Not that one", within="[aria-label=Sent]")  # It stays, though more was sent since.
    await ama.tap("Dismiss")
    await ama.loses("Not that one", within="main")


async def test_a_second_edit_of_a_row_starts_from_the_first(table, either_phone):
    ama = await seated(either_phone(table), "Ama")
    await ama.tab("Sheet")
    for start, more in (("", "Find the ring."), ("Find the ring.", " Keep it.")):
        await ama.tap("Goals")
        assert await ama.value("Goals") == start
        await ama.fill("Goals", start + more)
        await ama.sends()
        await ama.sees(f"{more} Waiting for the MC", within="main")
    await ama.looks_right("row-waiting")
    first, second = await ama.asked(2)
    assert f"follows on from request {first.number}" in refused(table, f"accept {second.number}")
    play(table, "accept\naccept")
    assert pc(table, "Ama").goals == "Find the ring. Keep it."

    await ama.loses("Waiting for the MC")
    await ama.tap("Goals")
    await ama.fill("Goals", "Sell it")
    await ama.sends()
    table.enter('ama set goals="Go home"')
    await ama.tab("Now")
    await ama.sees("“Goals” changed after you answered")
    await ama.tap("Open it again")
    assert await ama.value("Goals") == "Go home"
    await ama.press("Use the draft")
    assert await ama.value("Goals") == "Sell it"


async def test_a_note_is_never_cut_covered_or_undone(table, either_phone):
    ama = await seated(either_phone(table), "Ama")
    long = "word " * 799 + "last."
    await ama.tab("Notes")
    await ama.tap("Write a note")
    await ama.fill("A new note", f"{long} And more")
    await ama.send()
    await ama.sees("9 too many characters")
    await ama.looks_right("too-long")
    assert await ama.value("A new note") == f"{long} And more"
    table.enter("rue keep =7")
    await ama.fill("A new note", long)
    await ama.sends()
    table.enter("undo")
    assert [note.text for note in notes_in(table.save.database)] == [long] and sheet(table, "Rue")[
        "keep"
    ] != 7

    await ama.tap("word word")
    await ama.fill("Your note", "A slip of the thumb")
    await ama.press("Close")
    await ama.browser.reload()
    await ama.tap("word word")
    await ama.sees("A slip of the thumb", within="dialog")
    await ama.looks_right("draft")
    assert await ama.value("Your note") == long
    await ama.press("Discard the draft")
    await ama.press("Close")
    await ama.tap("word word")
    assert (await ama.value("Your note"), "slip" in await ama.text()) == (long, False)


async def test_a_love_letter_can_be_read_again(table, phone):
    play(
        table,
        'ama letter "Sour water" stat=weird text="The well has turned." strong="They thrive."\nama deliver',
    )
    play(table, "rue letter Unsent text=Sealed\nama letter Later text=Sealed")
    ama = await seated(phone(table), "Ama")
    await ama.tap("Sour water")
    await ama.dice(6, 6)
    await ama.plays()
    play(table, ["ama danger 6 6"] * 6 + ["session close"])
    await ama.tab("Notes")
    await ama.tap("Sour water")
    await ama.sees("The well has turned.", within="dialog")
    await ama.looks_right("letter-again")
    assert "Sealed" not in await ama.page.content() and "Later" not in await ama.text()


async def test_the_chosen_target_stays_chosen_and_back_only_closes_the_form(table, either_phone):
    rue = await seated(either_phone(table), "Rue")
    await rue.move("Seize by force")
    await rue.choose("Sarl", "Sarl")
    assert await rue.chosen() == ["Sarl"]
    await rue.browser.back()
    await rue.form_closes()
    await rue.sees("Moves", within="nav [aria-current]")
    await rue.tap("Seize by force")
    await rue.choose("Sarl")
    await rue.dice(3, 4)
    assert "sarl" in (await rue.plays()).entry.line
    await rue.until("() => location.hash === '#now' && !history.state")  # The form left no history behind.


async def test_a_double_tap_on_send_does_not_land_on_the_tab_bar(table, phone):
    ama = await seated(phone(table), "Ama")
    await ama.tab("Notes")
    await ama.tap("Write a note")
    await ama.fill("A new note", "Twice")
    box = await ama.form.get_by_role("button", name="Save").bounding_box()
    touch = await ama.page.context.new_cdp_session(ama.page)
    finger = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}]
    now = await ama.browser.run("() => Date.now() / 1000")
    for when in (now, now + 0.35):  # Each tap has its own time, so a busy machine cannot part the two.
        await touch.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger, "timestamp": when}
        )
        await touch.send(
            "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": when + 0.02}
        )
        await ama.form_closes()
    await ama.sees("Twice", within="main")
    assert await ama.text("nav [aria-current]") == "Notes"
