"""Each browser starts once for all of the page's tests, so they share one event loop too."""

import os
import shutil
from contextlib import AsyncExitStack

import pytest
import pytest_asyncio

from mc_console.phones.seats.seating import seats_of
from mc_console.phones.seats.showing import to_the_mc
from mc_console.phones.web.server import PhoneServer
from scripts.browser import A_PHONE, chromium, launched
from tests.games.conftest import ferry, start  # noqa: F401
from tests.web.page.browsers import WEBKIT_NEEDS, ChromiumPage, webkit
from tests.web.page.network import Network
from tests.web.page.phones import Phone


def _lacking(what):
    ending = pytest.fail if os.environ.get("MC_CONSOLE_NEEDS_BROWSER") else pytest.skip
    ending(f"Skipped a browser test: {what}")


class Browsers:
    """Starts each browser when a test first wants it."""

    def __init__(self, stack):
        self._stack, self._chromium, self._webkit = stack, None, None

    async def in_chromium(self, **options):
        if not chromium():
            _lacking("chromium is not installed. MC_CONSOLE_BROWSER can name another.")
        self._chromium = self._chromium or await self._stack.enter_async_context(launched())
        context = await self._chromium.new_context(**(A_PHONE | options))
        context.set_default_timeout(20_000)
        return ChromiumPage(await context.new_page())

    async def in_webkit(self):
        if not all(map(shutil.which, WEBKIT_NEEDS)):
            _lacking("WebKit needs Debian's webkit2gtk-driver and xvfb.")
        self._webkit = self._webkit or await self._stack.enter_async_context(webkit())
        return self._webkit


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def browsers():
    async with AsyncExitStack() as stack:
        yield Browsers(stack)


def served(table):
    if not to_the_mc(table).url:
        seats_of(table).serve = PhoneServer
        table.enter("phones address=127.0.0.1 port=0")
    return to_the_mc(table).url


@pytest_asyncio.fixture(loop_scope="session")
async def phone(browsers):
    """Opens the page on a new device. A script error or a blocked resource fails the test."""
    phones = []

    async def open_page(table, url=None, in_webkit=False, before=None, **options):
        browser = await (browsers.in_webkit() if in_webkit else browsers.in_chromium(**options))
        phones.append(opened := Phone(browser, table))
        if before:
            await opened.page.add_init_script(before)
        await browser.go_to(url or served(table))
        return opened

    yield open_page
    problems = []
    for each in phones:
        problems += await each.browser.close()
        seats_of(each.table).stop()
    assert problems == []


@pytest.fixture(params=["chromium", "webkit"])
def either_phone(request, phone):
    """Like `phone`, and the test runs once in each browser. It can open only one."""
    return lambda table, url=None: phone(table, url, in_webkit=request.param == "webkit")


@pytest_asyncio.fixture(loop_scope="session")
async def network():
    """Serves a table behind a relay. Returns the relay, and the address that leads through it."""
    relays = []

    async def relayed(table, host="127.0.0.1"):
        code = served(table).rpartition("/")[2]
        relays.append(relay := Network(seats_of(table).server.port))
        await relay.open()
        return relay, f"http://{host}:{relay.port}/{code}"

    yield relayed
    for relay in relays:
        relay.close()
