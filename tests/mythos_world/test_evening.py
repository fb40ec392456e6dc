"""An evening played from the menus, with no line typed."""

import pytest

from mc_rules.games.mythos_world import scenes
from tests.support import sheet
from tests.tui.driving import LARGE, SMALL, choose, fill, keys, opened, press_button, text


async def from_menu(pilot, label, values=None):
    await keys(pilot, "f10")
    await choose(pilot, label)
    if values is not None:
        await fill(pilot, values)


async def act(pilot, who, label, values=None):
    await press_button(pilot, who, within="party")
    await choose(pilot, label)
    if values is not None:
        await fill(pilot, values)


async def create(pilot, name, profession, stats):
    await from_menu(pilot, "Create a PC")
    await press_button(pilot, "New character")
    await fill(pilot, {"name": name, "profession": profession})
    await press_button(pilot, "Type all five")
    await fill(pilot, stats)
    await press_button(pilot, "Means")
    await press_button(pilot, "+", beside="Wealth")
    await press_button(pilot, "Done")
    await press_button(pilot, "To the table")


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_an_evening_from_the_menus(mythos, size):
    async with opened(mythos, size) as pilot:
        await create(pilot, "Edith", "librarian", {"wil": 1, "int": 2})
        await create(pilot, "Tom", "prize fighter", {"mgt": 2})
        await keys(pilot, "f4")
        await press_button(pilot, "+", beside="Edith  ")
        await keys(pilot, "escape")
        assert sheet(mythos, "Tom")["connections"] == {"Edith": 1}
        await from_menu(pilot, "New NPC", {"name": "Ghoul", "fear": "serious", "attack": "critical"})

        await keys(pilot, "f2")
        await press_button(pilot, "Start session 1")
        await press_button(pilot, "Play")
        await press_button(pilot, "Open on a new scene")
        await fill(pilot, {"setting": "The crypt"})

        await act(pilot, "Edith", "Overcome fear", {"target": "Ghoul", "thrown": "2 3"})
        assert sheet(mythos, "Edith")["last_roll"]["result"] == "miss"
        await act(pilot, "Tom", "Aid", {"target": "Edith", "thrown": "5 4"})
        await press_button(pilot, "a disorder, one level below", within="waiting")
        assert sheet(mythos, "Edith")["conditions"] == {"Dread of Ghoul": "moderate"}
        assert "Edith resists Ghoul" in text(pilot, "scene")

        await act(pilot, "Tom", "Attack up close", {"target": "Ghoul", "thrown": "3 3"})
        await press_button(pilot, "You are injured too", within="waiting")
        await press_button(pilot, "roll", beside="cheat death", within="waiting")
        await fill(pilot, {"thrown": "4 4"})
        await press_button(pilot, "settle", within="waiting")
        assert sheet(mythos, "Tom")["conditions"] == {"Hurt by Ghoul": "serious"}
        assert sheet(mythos, "Ghoul")["conditions"] == {"Struck by Tom": "moderate"}

        await act(pilot, "Edith", "Defy danger", {"stat": "int", "thrown": "3 3"})
        await press_button(pilot, "The danger rises", within="waiting")
        assert scenes.current(mythos.world).danger == 1
        await act(pilot, "Edith", "Receive money", {"value": 3})
        await act(pilot, "Tom", "Add a disease", {"name": "Grave rot", "most": "moderate"})
        await act(pilot, "Tom", "Change experience", {"change": "=9"})

        await keys(pilot, "f2")
        await press_button(pilot, "End the session")
        await press_button(pilot, "Payday")
        await press_button(pilot, "yes, pay all")
        await press_button(pilot, "Experience")
        await press_button(pilot, "discovery", beside="□ passion")
        await press_button(pilot, "mark 1 for injury")
        await press_button(pilot, "Advances")
        await press_button(pilot, "advance", beside="Tom")
        await choose(pilot, "WIL")
        await press_button(pilot, "Close")
        await press_button(pilot, "Close the session")

        edith, tom = sheet(mythos, "Edith"), sheet(mythos, "Tom")
        assert (edith["xp"], edith["money"], edith["resists"]) == (2, [1, 3], {})
        assert (tom["xp"], tom["stats"]["wil"], tom["conditions"]["Grave rot"]) == (0, 1, "moderate")
        assert "after session 1" in text(pilot, "status")
