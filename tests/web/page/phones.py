"""Uses the page as a player does: by the roles and names of what it shows."""

import os
from pathlib import Path

from mc_console.phones.seats.showing import to_the_mc
from tests.web.devices import until

_FAULTS = Path(__file__).with_name("faults.js").read_text(encoding="utf-8")


class Phone:
    def __init__(self, page, table):
        self.page, self.table = page, table
        self.form = page.get_by_role("dialog")

    async def join(self, who):
        await self.tap(who)
        await self.accepted()

    async def accepted(self):
        """The MC accepts the next request that comes."""
        asked = await until(lambda: to_the_mc(self.table).asked)
        self.table.enter(f"accept {asked[-1].number}")

    async def tap(self, name):
        await self.page.locator("#page").get_by_role("button", name=name).first.click()

    async def tab(self, name):
        await self.page.get_by_role("navigation").get_by_role("button", name=name).click()

    async def choose(self, *labels, under=None):
        group = self.form.get_by_role("group", name=under).last if under else self.form
        for label in labels:
            await group.get_by_label(label).first.click()

    async def dice(self, *faces):
        for place, face in enumerate(faces, 1):
            await self.form.get_by_role("radiogroup", name=f"Die {place}").get_by_label(str(face)).click()

    async def send(self):
        await self.form.locator("button[type=submit]").click()

    async def plays(self):
        """Sends the form, has it accepted, and waits until the page knows."""
        await self.send()
        await self.accepted()
        await self.form.wait_for(state="hidden")
        await self.page.get_by_text("Take back").wait_for(state="hidden")

    async def move(self, name):
        await self.tab("Moves")
        await self.tap(name)

    async def sees(self, text):
        await self.page.get_by_text(text).filter(visible=True).first.wait_for()

    async def step(self, title):
        await self.form.get_by_role("heading", name=title).wait_for()

    async def looks_right(self, name):
        """With MC_CONSOLE_PICTURES set to a folder, it also leaves a picture there in each theme."""
        assert await self.page.evaluate(_FAULTS) == []
        for theme in ("light", "dark") if (folder := os.environ.get("MC_CONSOLE_PICTURES")) else ():
            await self.page.emulate_media(color_scheme=theme)
            await self.page.locator(f"html[data-theme={theme}]").wait_for()
            await self.page.screenshot(path=Path(folder, f"{theme}-{name}.png"))
