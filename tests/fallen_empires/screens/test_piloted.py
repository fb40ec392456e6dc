"""A whole evening through menus, forms and wizards. No table line is typed."""

import pytest

from mc_console.commands.opening import open_table
from tests.support import check, play
from tests.tui.driving import LARGE, SMALL, choose, fill, keys, opened, press_button, text


async def from_the_main_menu(pilot, label):
    await keys(pilot, "f10")
    await choose(pilot, label)


async def act(pilot, name, label):
    await press_button(pilot, name, within="party")
    await choose(pilot, label)


async def make_the_party(pilot):
    await press_button(pilot, "Create a PC")
    await press_button(pilot, "Hocus")
    await choose(pilot, "Gull")
    await press_button(pilot, "Stats")
    await keys(pilot, "1")
    await press_button(pilot, "Gear")
    await press_button(pilot, "Cudgel")
    await press_button(pilot, "Done")
    await press_button(pilot, "Create the next PC")
    await press_button(pilot, "Wolfshead")
    await choose(pilot, "Brunt")
    await press_button(pilot, "Stats")
    await keys(pilot, "1")
    await press_button(pilot, "Gear")
    await press_button(pilot, "Battle-axe")
    await press_button(pilot, "Leather coat")
    await press_button(pilot, "Holdings")
    await press_button(pilot, "Elephant")
    await press_button(pilot, "History")
    await press_button(pilot, "Gull", beside="+3")
    await press_button(pilot, "Done")
    await press_button(pilot, "To the table")


async def start_the_session(pilot):
    await keys(pilot, "f2")
    await press_button(pilot, "Start session 1")
    await press_button(pilot, "Highlights")
    await press_button(pilot, "hard", beside="Brunt")
    await press_button(pilot, "Fortunes")
    await press_button(pilot, "roll", beside="Gull")
    await fill(pilot, {"Dice": "3 4"})
    await press_button(pilot, "desertion", beside="1 ")
    await press_button(pilot, "Lifestyle")
    await press_button(pilot, "can't or won't", beside="Brunt")
    await press_button(pilot, "Gull pays 3")
    await press_button(pilot, "2", beside="Gull")
    await press_button(pilot, "Summary")
    assert "paid by Gull" in text(pilot)
    await press_button(pilot, "On with the game")


async def fight(pilot):
    await from_the_main_menu(pilot, "Add an NPC")
    await fill(pilot, {"Name": "Sarl", "Harm": 3})
    await act(pilot, "Brunt", "Seize by force")
    await fill(pilot, {"Against": "Sarl", "Dice": "3 4"})
    await act(pilot, "Gull", "Help")
    await fill(pilot, {"target": "Brunt", "Dice": "4 4"})
    for option in ("1 Inflict", "2 Suffer", "3 Take"):
        await press_button(pilot, option, within="waiting")
    await press_button(pilot, "apply", within="waiting")
    await press_button(pilot, "roll at +1", beside="harm move")
    await fill(pilot, {"Dice": "5 5"})
    await press_button(pilot, "worse than", within="waiting")


async def free_for_all(pilot):
    await from_the_main_menu(pilot, "Start a free-for-all")
    await fill(pilot, {"rating": 2, "everyone": "Brunt, Gull, Sarl"})
    await press_button(pilot, "Gull", beside="yet to roll")
    await fill(pilot, {"Dice": "4 4"})
    await press_button(pilot, "Come through unhurt")
    await press_button(pilot, "Calm it")
    await press_button(pilot, "apply")
    await from_the_main_menu(pilot, "End the battle")


async def end_the_session(pilot):
    await keys(pilot, "f2")
    await press_button(pilot, "End the session")
    await press_button(pilot, "Brunt", beside="○ Gull")
    assert "+3→+1↺" in text(pilot)
    await press_button(pilot, "Close the session")


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_a_whole_evening(table, size):
    async with opened(table, size) as pilot:
        await make_the_party(pilot)
        await start_the_session(pilot)
        # Gull has 4, +1 from plenty, and pays 1 +2 for Brunt and his elephant, then 2.
        check(table, """#= Gull keep=0 wants='["desertion"]'\n#= Brunt keep=2 armor=1 hx.Gull=3""")
        await fight(pilot)
        # 3+4 +2 +1 help is a 10+. The axe deals 3 +1. Sarl deals 3 -1 -1 armor, and the harm move adds 1.
        check(table, "#= Sarl wounds=4\n#= Brunt wounds=2 xp=1")
        await free_for_all(pilot)
        check(table, "#= Sarl wounds=5\n#= Brunt wounds=2\n#= Gull wounds=0")
        await end_the_session(pilot)
        check(table, "#= Brunt hx.Gull=1 xp=2")
        assert "Review the recap" in text(pilot)
        await keys(pilot, "escape")
        assert "Who knows Brunt better" in text(pilot, "waiting")


async def test_the_wizard_comes_back_to_its_step_after_a_restart(table):
    play(table, "pc Gull hocus stats=1\nsession start")
    async with opened(table, SMALL) as pilot:
        await keys(pilot, "f2")
        await press_button(pilot, "Lifestyle")
        await keys(pilot, "escape")
    table.close()
    with open_table(table.path) as again:
        async with opened(again, SMALL) as pilot:
            await keys(pilot, "f2")
            assert "can't or won't" in text(pilot, "page")


async def test_an_exchange_takes_a_dozen_keys(table):
    play(table, "pc Rue sword-master stats=1\nrue gear sword\nnpc Sarl harm=2\nbattle field rue sarl")
    pressed = ["tab", "enter", "s", "e", "i", "enter", "8", "enter", "1", "3", "enter"]
    async with opened(table, SMALL) as pilot:
        for key in pressed:
            await keys(pilot, key)
    assert len(pressed) <= 12
    check(table, "#= Sarl wounds=4\n#= Rue wounds=2")
