"""A menu's detail: beside its list on a wide screen, and readable to its end by keys."""

from tests.tui.driving import keys, opened, text

END = "both get +1 weird"
"""The last option of the last follow-up on healing's card."""


async def test_a_long_card_is_read_by_the_page_keys(table):
    async with opened(table, (80, 24)) as pilot:
        await keys(pilot, "f5", *"heal")
        assert END not in text(pilot)
        assert "PgDn reads on" in text(pilot)
        await keys(pilot, *["pagedown"] * 3)
        assert END in text(pilot)
        await keys(pilot, *["pageup"] * 3)
        assert "4–6 wounds, spend" in text(pilot)


async def test_a_card_stands_beside_the_list_on_a_wide_screen(table):
    async with opened(table, (120, 50)) as pilot:
        await keys(pilot, "f5", *"heal")
        listing, detail = (pilot.app.screen.query_one(each).region for each in ("OptionList", "#detail"))
        assert (detail.x, detail.y) == (listing.right, listing.y)
        assert END in text(pilot)
        assert "PgDn" not in text(pilot)
