"""One browser prints for all of these tests."""

import re

import pytest_asyncio

from scripts.browser import chromium, launched
from tests.games.conftest import ferry, start  # noqa: F401
from tests.web.page.conftest import _lacking


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def pages_of():
    """Prints HTML to PDF on A4 and on Letter, and returns the two counts of pages."""
    if not chromium():
        _lacking("chromium is not installed. MC_CONSOLE_BROWSER can name another.")
    async with launched() as browser:
        page, asked_for = await browser.new_page(), []
        page.on("request", lambda request: asked_for.append(request.url))

        async def pages_of(html):
            await page.set_content(html)
            files = [await page.pdf(format=paper) for paper in ("A4", "Letter")]
            assert asked_for == []
            return [len(re.findall(rb"/Type /Page\b", each)) for each in files]

        yield pages_of
