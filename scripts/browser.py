"""The machine's own chromium, for the page's tests and its picture."""

import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

A_PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
    "color_scheme": "dark",
    "reduced_motion": "reduce",
}
INSECURE_HOST = "table.test"
"""A name for loopback. A browser trusts 127.0.0.1 as it does https, and trusts this as little as Wi-Fi."""
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
# No name is looked up, so neither the page nor the browser can reach anything but loopback.
_OFFLINE = [
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def chromium() -> str | None:
    named = os.environ.get("MC_CONSOLE_BROWSER")
    return next(filter(None, map(shutil.which, [named] if named else _BROWSERS)), None)


@asynccontextmanager
async def launched() -> AsyncIterator[Any]:
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium(), args=_OFFLINE)
        try:
            yield browser
        finally:
            await browser.close()
