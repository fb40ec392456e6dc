"""Uses the page as a player does, by the words that it shows, in either browser."""

import asyncio
import os
from pathlib import Path

from mc_console.phones.seats.showing import to_the_mc
from tests.web.devices import PATIENCE, until

_FAULTS = Path(__file__).with_name("faults.js").read_text(encoding="utf-8")
_FIND = Path(__file__).with_name("find.js").read_text(encoding="utf-8")
_SHOWS = r"""([selector, words]) => {
  const plain = (text) => text.replace(/\s+/g, " ").trim().toLowerCase();
  const found = [...document.querySelectorAll(selector)];
  return found.some((each) => plain(each.innerText).includes(plain(words)));
}"""
_FIELDS = "dialog input, dialog textarea, main input"


class Phone:
    def __init__(self, browser, table):
        self.browser, self.table = browser, table

    @property
    def page(self):
        """Playwright's own page, for a test that runs only in Chromium."""
        return self.browser.page

    @property
    def form(self):
        return self.page.get_by_role("dialog")

    async def until(self, function, argument=None):
        """Waits until a function gives something true in the page."""
        deadline = asyncio.get_running_loop().time() + PATIENCE
        while not await self.browser.run(f"(given) => Boolean(({function}\n)(given))", argument):
            late = asyncio.get_running_loop().time() > deadline
            assert not late, f"Never found {argument or function} in:\n{await self.text()}"
            await asyncio.sleep(0.02)

    async def text(self, selector="body"):
        return await self.browser.run("(selector) => document.querySelector(selector).innerText", selector)

    async def click(self, selector, name="", under=""):
        await self.until(_FIND, [selector, name, under])
        await self.browser.click(_FIND, [selector, name, under])

    async def sees(self, text, within="body"):
        await self.until(_SHOWS, [within, text])

    async def loses(self, text, within="body"):
        await self.until(f"(given) => !({_SHOWS})(given)", [within, text])

    async def join(self, who):
        await self.tap(who)
        await self.accepted()
        await self.until("() => document.querySelector('.player, .table, dialog[open]')")

    async def asked(self, how_many=1):
        """Waits until that many requests wait for the MC, and returns them."""
        await until(lambda: len(to_the_mc(self.table).asked) >= how_many)
        return to_the_mc(self.table).asked

    async def accepted(self):
        """The MC accepts the next request that comes."""
        return self.table.enter(f"accept {(await self.asked())[-1].number}")

    async def tap(self, name):
        await self.click("#page button, #page summary", name)

    async def tab(self, name):
        await self.click("nav button", name)

    async def press(self, name):
        await self.click("dialog button, dialog summary", name)

    async def choose(self, *labels, under=""):
        for label in labels:
            await self.click("dialog input", label, under)

    async def chosen(self):
        shown = (
            "[...document.querySelectorAll('dialog .is-on .what')].filter((each) => each.checkVisibility())"
        )
        return await self.browser.run(f"() => {shown}.map((each) => each.textContent)")

    async def fill(self, label, text):
        await self.until(_FIND, [_FIELDS, label, ""])
        await self.browser.type(_FIND, [_FIELDS, label, ""], text)

    async def value(self, label):
        await self.until(_FIND, [_FIELDS, label, ""])
        return await self.browser.run(f"(given) => ({_FIND}\n)(given).value", [_FIELDS, label, ""])

    async def dice(self, *faces):
        for place, face in enumerate(faces, 1):
            await self.choose(str(face), under=f"Die {place}")

    async def send(self):
        await self.click("dialog button[type=submit]")

    async def form_closes(self):
        await self.until("() => !document.querySelector('dialog[open]')")

    async def sends(self):
        """Sends the form, and waits until it has closed."""
        await self.send()
        await self.form_closes()

    async def plays(self):
        """Sends the form, has it accepted, and waits until the page knows."""
        await self.sends()
        await self.tab("Now")
        await self.sees("Take back")
        reply = await self.accepted()
        await self.loses("Take back")
        return reply

    async def move(self, name):
        await self.tab("Moves")
        await self.tap(name)

    async def step(self, title):
        await self.sees(title, within="dialog h2")

    async def looks_right(self, name):
        """With MC_CONSOLE_PICTURES set to a folder, it also leaves pictures there."""
        assert await self.browser.run(_FAULTS) == []
        if folder := os.environ.get("MC_CONSOLE_PICTURES"):
            await self.browser.pictures(folder, name)


async def seated(opening, name):
    player = await opening
    await player.join(name)
    return player
