"""One browser for all of the page's tests, so they share one event loop too."""

import os

import pytest
import pytest_asyncio

from mc_console.phones.seats.seating import seats_of
from mc_console.phones.seats.showing import to_the_mc
from mc_console.phones.web.server import PhoneServer
from scripts.browser import A_PHONE, chromium, launched
from tests.games.conftest import ferry, start  # noqa: F401
from tests.web.page.phones import Phone


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    if not chromium():
        ending = pytest.fail if os.environ.get("MC_CONSOLE_NEEDS_BROWSER") else pytest.skip
        ending("Skipped a browser test: chromium is not installed. MC_CONSOLE_BROWSER can name another.")
    async with launched() as found:
        yield found


@pytest_asyncio.fixture(loop_scope="module")
async def phone(browser):
    """Opens the page on a new device. A script error or a blocked resource fails the test."""
    phones, problems = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    async def open_page(table, **options):
        if not (to_the_mc(table) and to_the_mc(table).url):
            seats_of(table).serve = PhoneServer
            table.enter("phones address=127.0.0.1 port=0")
        context = await browser.new_context(**(A_PHONE | options))
        context.set_default_timeout(20_000)
        page = await context.new_page()
        page.on("pageerror", lambda error: problems.append(error.stack))
        page.on("console", note)
        await page.goto(to_the_mc(table).url)
        phones.append(Phone(page, table))
        return phones[-1]

    yield open_page
    for each in phones:
        await each.page.context.close()
        seats_of(each.table).stop()
    assert problems == []
