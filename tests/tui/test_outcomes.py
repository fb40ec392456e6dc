from tests.support import play, sheet
from tests.tui.driving import SMALL, keys, lines, opened, press_button, screen, text, type_line


async def test_a_nine_way_free_for_all_is_whole_on_a_small_screen_and_there_once(pair):
    raiders = [f"Raider {number}" for number in range(1, 8)]
    play(
        pair,
        ["npc Raider count=7", "sarl wounds =4", "ffa 2 ama sarl " + " ".join(f'"{r}"' for r in raiders)],
    )
    async with opened(pair, SMALL) as pilot:
        await type_line(pilot, "ok")
        shown = [" ".join(line.split()) for line in lines(pilot, "line")]
        assert "Ama 2 0 0 → 2 mark 2 wounds" in shown
        assert all(f"{name} 2 0 0 → 2 grave, likely fatal" in shown for name in raiders)
        await press_button(pilot, "declare the death")
        assert sheet(pair, "Sarl")["dead"]
        await keys(pilot, "f7")
        assert "grave" not in text(pilot)
        await press_button(pilot, "The free-for-all deals")
        assert screen(pilot).pages.key == "entry"
        assert text(pilot).count("grave") == len(raiders)


async def test_enter_on_an_exchange_asks_for_its_picks(pair):
    async with opened(pair, SMALL) as pilot:
        await type_line(pilot, "ama seize sarl 8")
        screen(pilot).widgets.move_focus("waiting")
        await keys(pilot, "enter")
        assert "Choose 2" in text(pilot, "dialog")
        await keys(pilot, "1", "enter", "2")
        assert sheet(pair, "Sarl")["wounds"] == 0
        await keys(pilot, "enter")
        # Unarmed, 1 harm and 1 more for terrible harm, less his 1 armor.
        assert sheet(pair, "Sarl")["wounds"] == 1
