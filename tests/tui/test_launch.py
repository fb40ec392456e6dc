"""What a launch may not load. The time that it takes is for the benchmark."""

import sys

import pytest

pytest.importorskip("pty")

from bench.terminal import Terminal

HEAVY = """
    alembic bs4 click http.server jinja2 mammoth markdown_it markdownify msgspec psutil pyperclip
    python_calamine rapidfuzz rich.progress segno snowballstemmer starlette tomlkit urllib.request
    textual.widgets._text_area uvicorn yaml
    mc_rules.games.generic mc_rules.move_prose
    mc_console.transfer.foundry mc_console.transfer.prep mc_console.games.mythos_world
    mc_console.commands.answers mc_console.display.menus mc_console.display.pages
    mc_console.games.fallen_empires.pages mc_console.games.fallen_empires.phone
    mc_console.phones.player.outlook mc_console.story.memory mc_console.story.recap
    mc_console.talk.lexicon mc_console.talk.reader mc_console.tui.dialogs.dialog
    mc_console.tui.screens.players
""".split()  # noqa: SIM905
PROGRAM = """
import pathlib, sys
from mc_console import cli
from mc_console.tui.screens import table
table._POLL_SECONDS = 3600  # The first poll loads more, and on a busy machine it could come before the end.
cli.main(["open", sys.argv[1]])
pathlib.Path(sys.argv[2]).write_text(" ".join(sys.modules))
"""


def test_nothing_heavy_is_loaded_before_it_is_wanted(demo, tmp_path):
    demo.close()
    terminal = Terminal([sys.executable, "-c", PROGRAM, str(demo.path), str(listing := tmp_path / "loaded")])
    try:
        terminal.shows("Help")
    finally:
        terminal.close()
    assert terminal.status == 0
    loaded = listing.read_text().split()
    assert "sqlmodel" in loaded
    assert [name for name in HEAVY if name in loaded] == []
