"""Takes docs/phone.png from the demo, in chromium and on loopback: `python -m scripts.phone_picture`."""

import asyncio
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mc_console.commands.demo import open_demo
from mc_console.phones.seats.seating import seats_of
from mc_console.phones.seats.showing import to_the_mc
from mc_console.phones.web.server import PhoneServer
from mc_console.table import Table
from mc_content import DEFAULT_GAME
from scripts.browser import A_PHONE, launched

PICTURE = Path(__file__).parent.parent / "docs" / "phone.png"
_SHARP = {"device_scale_factor": 1.5}
_FRAMES = """<style>
  body { display: flex; gap: 28px; width: max-content; margin: 0; padding: 4px; }
  img { width: 360px; border: 8px solid #0b0b0e; border-radius: 30px; outline: 2px solid #474b5a; }
</style>"""


async def _screens(table: Table, page: Any) -> list[bytes]:
    assert to_the_mc(table)
    await page.goto(to_the_mc(table).url)
    await page.get_by_role("button", name="Pyre").click()
    await page.get_by_text("to let you in").wait_for()
    table.enter("accept")
    tabs = page.get_by_role("navigation")
    await tabs.wait_for()
    found = [await page.screenshot()]

    await tabs.get_by_role("button", name="Moves").click()
    await page.get_by_role("button", name="Read a person").click()
    await page.get_by_label("Oss", exact=True).click()
    for die, face in (("Die 1", "5"), ("Die 2", "4")):
        await page.get_by_role("radiogroup", name=die).get_by_label(face).click()
    await page.get_by_role("group", name="Target").evaluate("each => each.lastChild.scrollIntoView()")
    found.append(await page.screenshot())

    await page.keyboard.press("Escape")
    await page.emulate_media(color_scheme="light")
    await tabs.get_by_role("button", name="Sheet").click()
    return [*found, await page.screenshot()]


async def take(folder: Path) -> None:
    with open_demo(folder, DEFAULT_GAME) as table:
        seats_of(table).serve = PhoneServer
        table.enter("phones address=127.0.0.1 port=0")
        async with launched() as browser:
            screens = await _screens(table, await browser.new_page(**A_PHONE, **_SHARP))
            page = await browser.new_page(**_SHARP)
            images = (f'<img src="data:image/png;base64,{b64encode(each).decode()}">' for each in screens)
            await page.set_content(f"<!doctype html>{_FRAMES}{''.join(images)}")
            await page.locator("body").screenshot(path=PICTURE, omit_background=True)
        seats_of(table).stop()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(take(Path(scratch)))
