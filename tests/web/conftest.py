"""A table that is served on loopback, with scripted devices and a real browser to sit at it.

    async def test_it(demo, serve, phone):
        url = serve(demo)                 # until the test ends; `demo.enter("accept")` admits and accepts
        page = await phone(url)           # a Playwright page at 360×640, with cookies of its own

`phone` takes any of Playwright's context options. A script error or a blocked resource fails the test.
"""

import os
import shutil

import pytest

from mc_console.web.server import PhoneServer
from tests.web.devices import Device

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_A_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture
async def serve():
    tables = []

    def start(table, port=0):
        table.serve = PhoneServer
        table.enter(f"phones address=127.0.0.1 port={port}")
        tables.append(table)
        return table.phones.url

    yield start
    for table in tables:
        table.seats.stop()


@pytest.fixture
async def device():
    """Makes a device that has the page open. Given a table and who to be, it is admitted too."""
    made = []

    async def connect(url, table=None, wanted=None, token=None):
        made.append(found := Device(url, token))
        await found.open()
        if wanted:
            await found.sit(table, wanted)
        return found

    yield connect
    for each in made:
        await each.close()


@pytest.fixture
async def browser():
    program = os.environ.get("MC_CONSOLE_BROWSER") or next(filter(None, map(shutil.which, _BROWSERS)), None)
    if not (program and shutil.which(program)):
        ending = pytest.fail if os.environ.get("MC_CONSOLE_NEEDS_BROWSER") else pytest.skip
        ending("Skipped a browser test: chromium is not installed. MC_CONSOLE_BROWSER can name another.")
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        # No name is looked up, so neither the page nor the browser can reach anything but loopback.
        offline = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
        launched = await playwright.chromium.launch(executable_path=shutil.which(program), args=offline)
        yield launched
        await launched.close()


@pytest.fixture
async def phone(browser):
    problems = []

    def note(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    async def open_page(url, **options):
        context = await browser.new_context(**(_A_PHONE | options))
        context.set_default_timeout(20_000)
        page = await context.new_page()
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", note)
        await page.goto(url)
        return page

    yield open_page
    assert problems == []
