"""The page, in a real browser."""

import asyncio
import re

import pytest

from mc_console.commands.opening import open_table
from mc_console.phones.seats.seating import seats_of
from mc_console.phones.seats.showing import to_the_mc
from mc_console.phones.web.server import PhoneServer
from tests.support import play, sheet
from tests.web.devices import until

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.screen]
HOSTILE = '<img src=x onerror="alert(1)"> "hi"; rue dies\nxp=5'


async def begins(player, playbook, name):
    await player.form.get_by_role("radio", name=re.compile(f"^{playbook}")).click()
    await player.form.get_by_label("Name", exact=True).fill(name)
    await player.choose("cool", under="Stat line")
    await player.looks_right(f"create-{name}")
    await player.send()
    await player.step("Look")


async def makes_rue(rue):
    await rue.form.get_by_label("In your own words").fill("scarred")
    await rue.looks_right("look")
    await rue.send()
    for title in ("Moves", "Gear"):
        await rue.step(title)
        await rue.send()
        await rue.sees(" under “")
        while await (short := rue.form.locator("fieldset:has(> legend .count:not(.good))").first).count():
            await short.locator("input:not(:checked)").first.click()
        await rue.looks_right(title.lower())
        await rue.send()
    await rue.step("History")
    await rue.choose("Hx", under="Ama")
    await rue.choose("Hx", under="Gull")
    await rue.looks_right("history")
    await rue.send()
    await rue.step("Highlights")
    await rue.choose("hard", "cool")
    await rue.send()


async def test_a_whole_evening_for_three_players(table, phone):
    ama, rue, gull = everyone = [await phone(table) for _ in range(3)]
    table.enter("phones allow creation checklists")
    await ama.sees("Who are you playing")
    await ama.looks_right("choosing")
    await ama.tap("A new character")
    await ama.sees("to let you in")
    await ama.looks_right("asking")
    await ama.accepted()
    await rue.join("A new character")
    await gull.join("A new character")
    await asyncio.gather(
        begins(ama, "Bonepicker", "Ama"), begins(rue, "Sword", "Rue"), begins(gull, "Hocus", "Gull")
    )
    await asyncio.gather(makes_rue(rue), *(each.page.keyboard.press("Escape") for each in (ama, gull)))
    await until(lambda: sheet(table, "Rue")["highlights"] == ["cool", "hard"])
    await ama.looks_right("unfinished")
    assert sheet(table, "Rue")["gear"] and len(sheet(table, "Rue")["hx"]) == 2

    # The rest of the evening's sums should not hang on which choices came first in the lists.
    play(
        table, "ama set sharp=2 weird=1\nama hx rue =2\nrue set hard=2 armor=0\nrue keep =2\ngull set weird=2"
    )
    play(table, 'gull letter "Sour water" stat=weird text="The well has turned." strong="They thrive."')
    play(table, "session start")
    await rue.tap("Lifestyle")
    await rue.choose("2 keep")
    await rue.looks_right("lifestyle")
    await rue.send()
    await until(lambda: sheet(table, "Rue")["keep"] == 0)
    await gull.sees("Sour water")
    await gull.looks_right("checklist")
    await gull.tap("Sour water")
    await gull.sees("The well has turned.")
    await gull.dice(4, 4)
    await gull.looks_right("letter")
    await gull.plays()
    await gull.sees("They thrive.")
    assert "well has turned" not in await ama.page.content()

    play(table, "session play\nnpc Sarl harm=4 range=ranged\nnpc Lurker\nscene sarl")
    await rue.move("Seize by force")
    await rue.choose("Sarl")
    await rue.sees("+2 hard")
    await rue.looks_right("move")
    await rue.dice(3, 4)
    await rue.form.get_by_role("button", name="Send 9").dblclick()
    await rue.sees("Waiting for the MC")
    await rue.looks_right("sent")
    assert len(to_the_mc(table).asked) == 1 and "Lurker" not in await rue.page.content()
    await rue.accepted()
    await rue.tap("Choose 2")
    await rue.choose("Take firm control")
    await ama.sees("Rue seizes by force")
    await ama.looks_right("can-help")
    await ama.tap("Help")
    await ama.sees("+2 Hx")
    await ama.dice(4, 2)
    await ama.plays()
    await rue.step("Choose 3")  # The form follows the roll, and keeps what was ticked.
    await rue.choose("Inflict terrible", "Keep it safe")
    await rue.looks_right("picks")
    await rue.plays()
    table.enter("ok")
    await rue.tap("harm")
    await rue.choose("Roll for me")
    await rue.looks_right("rolled-for")
    await rue.plays()
    assert table.log.entry(len(table.log)).sender == "Rue" and len(table.log.entry(len(table.log)).dice) == 2

    await ama.move("Read a person")
    await ama.choose("Sarl")
    await ama.dice(5, 5)
    await ama.plays()
    await ama.tap("Hold")
    await ama.form.get_by_role("radio").first.click()
    await ama.looks_right("hold")
    await ama.send()
    table.enter(f"decline {(await until(lambda: to_the_mc(table).asked))[0].number} Not just now")
    await ama.sees("Not just now")
    await ama.looks_right("declined")
    await ama.tap("Hold")  # Her answer is still there.
    await ama.plays()
    assert sheet(table, "Ama")["hold"] == 2

    play(table, "whisper gull You know that ring.\nbattle end\nrue xp =4\nrue xp +1\nsession end")
    await gull.page.get_by_text("A word from the MC").click()
    await gull.sees("You know that ring.")
    await gull.looks_right("private-word")
    for player, other in zip(everyone, ("Rue", "Gull", "Rue"), strict=True):
        await player.tap("Who knows you better")
        await player.choose(other)
        await player.send()
    await until(lambda: sheet(table, "Gull")["hx"]["Rue"] == 1)
    await rue.tap("Choose an improvement")
    await rue.choose("+1 cool")
    await rue.looks_right("improvement")
    await rue.plays()
    assert sheet(table, "Rue")["improvements_due"] == 0
    table.enter("session close")
    await ama.tab("Story")
    await ama.page.get_by_text("Last time").click()
    await ama.sees("The story of session 1")
    await ama.looks_right("recap")


async def test_typing_scrolling_and_a_seat_outlast_updates_and_a_restart(demo, phone):
    pyre = await phone(demo)
    await pyre.join("Pyre")
    for tab in ("Now", "Moves", "Story", "Sheet"):
        await pyre.tab(tab)
        await pyre.looks_right(tab.lower())
    await pyre.page.evaluate("scrollTo(0, 300)")
    demo.enter("pyre keep =77")
    await pyre.sees("77")
    assert await pyre.page.evaluate("scrollY") == 300

    await pyre.tab("Notes")
    await pyre.tap("Write a note")
    await pyre.form.get_by_label("A new note").fill(HOSTILE[:20])
    demo.enter('pyre set name="Pyre <b>Ash"')
    await pyre.page.wait_for_function("() => document.title.startsWith('Pyre <b>Ash')")
    await pyre.page.keyboard.insert_text(HOSTILE[20:])

    port, path = seats_of(demo).server.port, demo.path
    seats_of(demo).stop()
    demo.close()
    await pyre.sees("Your answers are kept")
    await pyre.send()
    await pyre.sees("did not answer")
    await pyre.looks_right("disconnected")
    with open_table(path) as again:
        pyre.table, seats_of(again).serve = again, PhoneServer
        again.enter(f"phones address=127.0.0.1 port={port}")
        await pyre.page.get_by_text("Not connected").first.wait_for(state="hidden")
        await pyre.page.reload()
        await pyre.tap("Write a note")
        await pyre.send()
        await pyre.sees("rue dies")
        assert await pyre.page.locator("main .text").inner_text() == HOSTILE
        assert await pyre.page.locator("img, h1 b").count() == 0
        await pyre.looks_right("notes")
        await pyre.tap("This device")
        await pyre.looks_right("device")
        again.enter("phones remove pyre")
        await pyre.sees("Join again")
        await pyre.looks_right("removed")
        seats_of(again).stop()


async def test_mythos_world(mythos, phone):
    edith = await phone(mythos)
    mythos.enter("phones allow creation")
    await edith.join("A new character")
    await edith.form.get_by_label("Name").fill("Edith")
    await edith.form.get_by_label("Profession").fill("Librarian")
    await edith.send()
    await edith.step("Attributes")
    await edith.form.get_by_role("spinbutton", name="INT").fill("2")
    await edith.form.get_by_role("button", name="EMP: less").click()
    await edith.looks_right("mythos-stats")
    await edith.send()
    await edith.step("Details")
    await edith.form.get_by_role("spinbutton", name="Wealth").fill("2")
    await edith.looks_right("mythos-details")
    await edith.send()
    await edith.step("Connections")
    await edith.send()
    play(mythos, "session start\nsession play\npayday\nedith injury moderate Ankle\ndanger +2")
    await edith.move("Know")
    await edith.sees("+2 INT")
    await edith.dice(3, 3)
    await edith.plays()
    await edith.sees("7–9")
    await edith.looks_right("mythos-now")
    await edith.tab("Sheet")
    await edith.sees("Ankle")
    await edith.looks_right("mythos-sheet")
    mythos.enter("session end")
    await edith.tab("Now")
    await edith.tap("Experience")
    await edith.form.get_by_role("checkbox", checked=False).first.click()
    await edith.looks_right("mythos-experience")
    await edith.plays()
    # One for the question that she ticked, and one for the injury, which was ticked for her.
    assert (sheet(mythos, "Edith")["xp"], sheet(mythos, "Edith")["stats"]["emp"]) == (2, -1)


async def test_a_game_in_toml(ferry, phone):
    play(ferry, "pc Ines oar stats=1\npc Joss lantern\nsession start\nines mark blinded")
    ines = await phone(ferry)
    await ines.join("Ines")
    await ines.move("Hold the course")
    await ines.dice(6, 4, 3)
    await ines.looks_right("toml-move")
    await ines.form.get_by_role("button", name="Send 9").wait_for()  # The worst two, and +2 nerve.
    await ines.plays()
    await ines.tap("Choose 1")
    await ines.choose("the cold gets in")
    await ines.plays()
    await ines.tab("Sheet")
    await ines.page.get_by_role("button", name="Chill 1 of 4").wait_for()
    await ines.looks_right("toml-sheet")
    ferry.enter("session end")
    await ines.tab("Now")
    await ines.tap("Favors")
    await ines.form.get_by_role("button", name="Joss: more").click()
    await ines.looks_right("toml-step")
    await ines.plays()
    assert sheet(ferry, "Ines")["sheet"]["favors"] == {"Joss": 1}
