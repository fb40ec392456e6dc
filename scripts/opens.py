"""Opens every campaign in a folder on the real screen, with no terminal, to check an installed copy.

usage: python scripts/opens.py FOLDER
"""

import asyncio
import sys
from pathlib import Path

from mc_console.commands.opening import open_table
from mc_console.store.folder import campaigns
from mc_console.tui.app import Console
from mc_rules.core.entities import Character


async def opens(path):
    with open_table(path) as table:
        app = Console(path.parent, table)
        async with app.run_test(size=(140, 40)) as pilot:
            await pilot.pause()
            name = table.world.all(Character)[0].name
            assert name in app.export_screenshot(), f"{name} is not on the screen"


if __name__ == "__main__":
    found = campaigns(Path(sys.argv[1]))
    assert found, "there are no campaigns"
    for listing in found:
        asyncio.run(opens(listing.path))
        print(f"{listing.name} opens")
