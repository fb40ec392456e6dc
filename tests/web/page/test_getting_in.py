"""Getting a seat and keeping it, on networks and in browsers that make that hard."""

import pytest

from mc_console.phones.seats.showing import to_the_mc
from scripts.browser import INSECURE_HOST
from tests.support import play
from tests.web.page.conftest import served

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.screen]
A_TV = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False}
AS_CHROMIUM_85 = """
for (const kind of [Array, String]) delete kind.prototype.at;
for (const name of ["findLast", "findLastIndex", "toSorted", "toReversed"]) delete Array.prototype[name];
delete Object.hasOwn; delete Object.groupBy; delete window.structuredClone;
delete Element.prototype.replaceChildren;
"""


@pytest.fixture
def table(table):
    play(table, "pc Ama bonepicker stats=1\npc Rue sword-master stats=1")
    return table


async def test_without_the_code_the_page_only_asks_for_it(table, either_phone):
    origin, _, code = served(table).rpartition("/")
    ama = await either_phone(table, origin)
    await ama.fill("Code", "0000")
    await ama.tap("Join")
    await ama.sees("not the code")
    await ama.looks_right("locked")
    assert "Salt Road" not in await ama.text() and "Ama" not in await ama.text()
    await ama.fill("Code", code.lower())
    await ama.tap("Join")
    await ama.join("Ama")
    await ama.browser.go_to(origin)  # A seat needs no code.
    await ama.sees("Ama", within=".player h1")

    await ama.tap("This device")
    await ama.press("Give up this seat")
    await ama.looks_right("giving-up")
    await ama.press("Keep it")
    assert [each.name for each in to_the_mc(table).seated] == ["Ama"]
    await ama.tap("This device")
    await ama.press("Give up this seat")
    await ama.press("Give it up")
    await ama.sees("Who are you playing")
    assert to_the_mc(table).seated == []


async def outlasts_a_bad_network(ama, relay):
    await ama.join("Ama")
    relay.cookies_to_lose = 1
    relay.cut()
    ama.table.enter("share The bridge is down.")
    await ama.sees("The bridge is down.")
    assert relay.cookies_to_lose == 0
    await ama.tab("Notes")
    await ama.tap("Write a note")
    await ama.fill("A new note", "Still me")
    relay.cookies_to_lose = 1
    await ama.sends()
    await ama.sees("Still me", within="main")
    assert (relay.cookies_to_lose, [each.name for each in to_the_mc(ama.table).seated]) == (0, ["Ama"])


async def test_a_seat_outlasts_a_cut_stream_and_a_missing_cookie(table, phone, network):
    relay, url = await network(table, INSECURE_HOST)
    ama = await phone(table, url)
    assert await ama.browser.run("() => isSecureContext") is False
    await outlasts_a_bad_network(ama, relay)


async def test_it_does_in_webkit_too(table, phone, network):
    relay, url = await network(table)
    await outlasts_a_bad_network(await phone(table, url, in_webkit=True), relay)


async def test_with_cookies_blocked_it_says_so_and_the_mc_is_not_asked(table, either_phone, network):
    relay, url = await network(table)
    relay.blocks_cookies = True
    ama = await either_phone(table, url)
    await ama.tap("Ama")
    await ama.sees("Allow cookies")
    await ama.looks_right("no-cookies")
    assert to_the_mc(table).asked == []


async def test_a_second_phone_takes_over_what_the_first_had_waiting(table, phone):
    old, new = await phone(table), await phone(table)
    await old.join("Ama")
    await old.tab("Sheet")
    await old.tap("Goals")
    await old.fill("Goals", "Find the ring")
    await old.sends()
    await new.tap("Ama")
    await new.asked(2)
    assert "whose 1 request it takes over" in (await new.accepted()).message
    await old.sees("What you sent is still waiting")
    table.enter("decline Too soon")
    await new.tap("Open it again")
    assert await new.value("Goals") == "Find the ring"


async def test_a_silent_stream_is_noticed_and_replaced(demo, phone):
    tv = await phone(demo, **A_TV)
    await tv.page.clock.install()
    await tv.page.reload()
    await tv.join("Just show the table")
    await tv.sees("Pyre seizes by force")
    await tv.looks_right("tv")
    async with tv.page.expect_request("**/events?*"):
        await tv.page.clock.run_for(30_000)
    async with tv.page.expect_request("**/events?*"):
        await tv.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    demo.enter("ama danger 6 6")
    await tv.sees("Ama goes into danger")


async def test_an_old_television_shows_seven_pcs_and_the_clues(demo, phone):
    play(demo, [f"pc {name} sword-master stats=1" for name in ("Wren", "Tam", "Isolde")])
    for name in ("Ashes", "Tracks", "Ledger", "Ring"):
        play(
            demo,
            [f"clue {name}: someone left this behind in a hurry, and meant to come back", f"reveal {name}"],
        )
    tv = await phone(demo, before=AS_CHROMIUM_85, **A_TV)
    await tv.join("Just show the table")
    await tv.sees("Isolde")
    bottoms = await tv.browser.run(
        "() => [...document.querySelectorAll('[aria-label=\"The party\"] li, [aria-label=Clues] li')]"
        ".map((each) => each.getBoundingClientRect().bottom)"
    )
    await tv.looks_right("tv-crowded")
    assert len(bottoms) >= 7 + 4
    assert max(bottoms) < A_TV["viewport"]["height"]


async def test_a_browser_that_cannot_run_the_page_says_so(table, phone):
    ancient = await phone(table, java_script_enabled=False)
    await ancient.page.get_by_text("try a newer browser").wait_for()
