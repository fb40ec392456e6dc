from tests.tui.driving import keys, opened, text


async def test_who_was_that_guy_at_the_toll_bridge(bridge):
    async with opened(bridge) as pilot:
        await keys(pilot, "ctrl+f", *"toll bri", "down", "enter")
        assert "promised to open the gate" in text(pilot, "page")
