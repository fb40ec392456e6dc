"""Takes docs/paper.png from the demo, in chromium: `python -m scripts.paper_picture`."""

import asyncio
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from mc_console.commands.demo import open_demo
from mc_console.transfer.exporting import export
from mc_content import DEFAULT_GAME
from scripts.browser import launched

PICTURE = Path(__file__).parent.parent / "docs" / "paper.png"
_PAGES = (("print-sheets", ".front"), ("print-sheets", ".back"), ("print-prep", ".a-front"))
_FRAMES = """<style>
  body { display: flex; gap: 8px; width: max-content; margin: 0; }
  img { width: 397px; border: 1px solid #888; }
</style>"""


async def take(folder: Path) -> None:
    with open_demo(folder, DEFAULT_GAME) as table:
        async with launched() as browser:
            page, images = await browser.new_page(), []
            for format, selector in _PAGES:
                await page.set_content(export(table, format))
                taken = await page.locator(selector).first.screenshot()
                images.append(f'<img src="data:image/png;base64,{b64encode(taken).decode()}">')
            page = await browser.new_page()  # The printed pages forbid pictures, and that would last.
            await page.set_content(f"<!doctype html>{_FRAMES}{''.join(images)}")
            await page.locator("body").screenshot(path=PICTURE)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(take(Path(scratch)))
