"""All that play asks of a player can be done from their phone, in each kind of game."""

from pathlib import Path

import pytest

from mc_console.phones.seats.showing import to_the_mc
from mc_console.store.diaries import notes_in
from tests.support import play, said, sheet
from tests.web.devices import pc
from tests.web.page.phones import seated

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.screen]
PARTY = """
pc Ama bonepicker stats=1
pc Rue sword-master stats=1
npc Sarl harm=2 armor=2
session start
everyone lifestyle 1
session play
scene sarl
"""


@pytest.fixture
def table(table):
    play(table, PARTY)
    return table


async def titles(player):
    return await player.browser.run(
        "() => [...document.querySelectorAll('main h2')].map((h) => h.textContent)"
    )


async def test_a_free_for_all_and_their_own_roll_lead_the_page(table, either_phone):
    rue = await seated(either_phone(table), "Rue")
    play(table, "rue armor =1\nffa 3 ama rue sarl")
    await rue.sees("It will deal 3 harm", within="main")
    await rue.sees("Sarl in it too", within="main")
    await rue.tap("A chaotic free-for-all")
    await rue.dice(1, 1)
    await rue.plays()
    await rue.tap("Choose 1")
    await rue.choose("Feed the chaos")
    await rue.plays()
    play(table, "ama ffa 2\nama pick unhurt")
    await rue.sees("Ama spared by Ama no harm", within="main")
    await rue.sees("Rue 4 chaos −1 armor 3 harm", within="main")
    assert (await titles(rue))[:2] == ["Free-for-all", "Your roll"]
    await rue.looks_right("free-for-all")

    table.enter("ok")
    await rue.tap("Suffer harm")
    await rue.dice(6, 6)
    await rue.looks_right("harm-move")
    await rue.plays()
    await rue.sees("rolls the harm move", within=".roll.is-bad")
    await rue.looks_right("harm-move-rolled")


async def test_one_who_is_attacked_rolls_back_and_then_chooses_in_secret(table, phone):
    rue = await seated(phone(table), "Rue")
    table.enter("ama duel rue 10")
    await rue.tap("Ama attacks you")
    await rue.dice(6, 6)
    await rue.looks_right("attacked")
    await rue.plays()
    assert "Ama deals Rue" in said(table.enter("ok"))

    await rue.tap("Stop, or fight on?")
    await rue.choose("I stop")
    await rue.looks_right("stop-or-fight")
    await rue.sends()
    (asked,) = await rue.asked()
    assert "I stop" not in asked.says
    assert "in secret" in said(await rue.accepted())
    table.enter("ama round fight")
    await rue.sees("Flee or submit?", within="main")
    table.enter("sarl hit rue")
    await rue.sees("A blow from Sarl", within="main")
    await rue.looks_right("blow")


async def test_a_lookout_gives_the_bonus_to_a_friend_against_a_foe(table, phone):
    ama = await seated(phone(table), "Ama")
    play(table, "battle ama, rue vs sarl\nama lookout 10")
    await ama.click("[aria-label='Hold and bonuses'] button")
    await ama.choose("inflicts +1 harm")
    assert "Sarl" not in await ama.text("[data-field^=about]")
    await ama.choose("Rue", under="Who gets")
    await ama.choose("Sarl", under="Against which foe")
    await ama.looks_right("lookout")
    await ama.plays()
    play(table, "rue hit sarl")
    assert "lookout" in said(table.enter("ok"))


async def test_keep_and_new_gear_are_theirs_to_change_but_not_their_stats(table, phone):
    ama = await seated(phone(table), "Ama")
    before = sheet(table, "Ama")["keep"]
    for way, amount, after in (("Gain", "3", before + 3), ("Spend", "2", before + 1)):
        await ama.tab("Sheet")
        await ama.tap("Keep")
        await ama.choose(way)
        await ama.fill("How much", amount)
        await ama.looks_right("keep")
        await ama.plays()
        assert sheet(table, "Ama")["keep"] == after

    await ama.tab("Sheet")
    assert "Look" in (steps := await ama.text("[aria-label='Creation steps']")) and "Stats" not in steps
    await ama.tap("Add gear")
    await ama.choose("A weapon", "infighting", "pierces armor")
    await ama.fill("Name", "Gutter")
    await ama.looks_right("new-gear")
    await ama.plays()
    gutter = pc(table, "Ama").gear[-1]
    assert (gutter.name, gutter.kind, gutter.deadly, gutter.tags) == (
        "Gutter",
        "weapon",
        ["infighting"],
        ["ap"],
    )


async def test_they_pay_for_someone_who_approaches_them_or_say_no(table, phone):
    ama = await seated(phone(table), "Ama")
    play(table, "session close\nsession start\nama keep =3\nrue lifestyle 0")
    await ama.tap("Pay for Rue?")
    await ama.choose("Not me")
    await ama.sends()
    await ama.sees("Pay for Rue?", within="[aria-label=Answered]")
    assert to_the_mc(table).asked == []
    table.enter("rue unpaid approach Ama")
    await ama.sees("Pay for Rue?", within="[aria-label='For you']")
    await ama.tap("Pay for Rue?")
    await ama.choose("I pay")
    await ama.looks_right("pay-for")
    await ama.plays()
    assert (sheet(table, "Ama")["keep"], pc(table, "Rue").lifestyle.how) == (2, "paid")


async def test_after_a_death_they_make_a_new_character_from_the_same_seat(table, phone):
    ama = await seated(phone(table), "Ama")
    play(table, "ama diary Sarl owes me\nama dies")
    await ama.sees("Ama is dead")
    await ama.looks_right("dead")
    await ama.tap("A new character")
    await ama.choose("Wolfshead")
    await ama.fill("Name", "Brunt")
    await ama.click("[data-field=line] input")
    await ama.sends()
    await ama.accepted()
    await ama.step("Look")
    await ama.sees("Brunt", within="h1")
    assert [note.text for note in notes_in(table.save.database, pc(table, "Brunt").id)] == ["Sarl owes me"]
    table.enter("undo")
    await ama.sees("Ama", within="h1")


async def test_in_a_toml_game_they_lift_a_result_and_shift_a_stat(ferry, phone):
    play(ferry, "pc Ines oar stats=1\nsession start\nines steer 1 2")
    ines = await seated(phone(ferry), "Ines")
    await ines.tap("Lift the result")
    await ines.looks_right("lift")
    await ines.plays()
    await ines.sees("7–9", within=".roll")
    await ines.tab("Sheet")
    await ines.tap("Shift stats")
    await ines.choose("Heart", under="Up")
    await ines.choose("Nerve", under="Down")
    await ines.looks_right("shift")
    await ines.plays()
    now = sheet(ferry, "Ines")
    assert (now["sheet"]["luck"], now["stats"]) == (2, {"nerve": 1, "craft": 0, "heart": 0})


async def test_an_investigator_faces_one_of_two_fears_and_takes_a_profession_move(mythos, phone):
    play(mythos, "pc Edith librarian wil=1\nnpc Ghoul fear=minor\nnpc Hound fear=serious")
    play(mythos, "session start\nsession play\nscene ghoul hound\nedith xp +10")
    edith = await seated(phone(mythos), "Edith")
    await edith.move("Overcome fear")
    await edith.sees("More than one could be meant here")
    await edith.looks_right("two-fears")
    await edith.choose("Hound")
    await edith.dice(6, 6)
    assert "Hound" in said(await edith.plays())

    await edith.tap("Take an advance")
    await edith.choose("profession move", "INT")
    await edith.fill("Its name", "Speed reader")
    await edith.fill("On 10+", "You find it at once.")
    await edith.looks_right("profession-move")
    await edith.plays()
    assert sheet(mythos, "Edith")["xp"] == 0
    await edith.move("Speed reader")
    await edith.sees("You find it at once.", within="dialog")


async def test_answering_no_and_changing_nothing_clear_the_end_of_a_session(mythos, phone):
    play(mythos, "pc Edith librarian wil=1\npc Tom sailor mgt=1\nsession start\nsession play\nsession end")
    edith = await seated(phone(mythos), "Edith")
    await edith.tap("Experience")
    await edith.plays()
    await edith.tap("Connection")
    await edith.looks_right("connections")
    await edith.sends()
    await edith.until("() => !document.querySelector('.badge')")
    await edith.browser.reload()
    await edith.sees("Connection", within="[aria-label=Answered]")
    assert "For you" not in await titles(edith) and sheet(mythos, "Edith")["xp"] == 0
    await edith.looks_right("answered")


async def test_in_a_toml_fight_they_see_a_blow_coming_and_roll_their_damage(start, phone):
    table = start((Path(__file__).parents[3] / "docs/games/barrow-delvers.toml").read_text(encoding="utf-8"))
    play(table, "pc Brak breaker\nnpc Ogre\nbattle brak vs ogre\nogre hit brak 3")
    brak = await seated(phone(table), "Brak")
    await brak.sees("A blow from Ogre", within="main")
    play(table, "ok\nbrak hit ogre")
    await brak.loses("A blow from Ogre", within="main")
    await brak.click("[aria-label='For you'] button")
    await brak.looks_right("toml-damage")
    await brak.choose("roll")
    await brak.plays()
    assert "damage (d10)" in said(table.enter("ok"))
