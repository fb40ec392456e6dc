"""What a launch may not load. The time that it takes is for the benchmark."""

import sys

import pytest

pytest.importorskip("pty")

from bench.terminal import Terminal

HEAVY = """
    alembic anyascii bs4 charset_normalizer click http.server markdown_it msgspec pygments
    pyperclip rapidfuzz snowballstemmer ssl tomlkit yaml
    rich.markdown rich.syntax rich.traceback textual.widgets._markdown textual.widgets._text_area
    mc_console.line.talk.reader mc_console.store.whole mc_console.transfer.foundry mc_console.transfer.prep
    mc_console.tui.dialogs.form mc_console.tui.dialogs.picker mc_console.tui.screens.welcome
    mc_console.table.revising.replay mc_console.transfer.exporting
    mc_console.view.pages mc_console.view.player mc_console.web
    mc_console.games.mythos_world mc_rules.games.mythos_world
""".split()  # noqa: SIM905
# The screen's first poll would load table talk, which it is meant to.
PROGRAM = """
import pathlib, sys
from mc_console import cli
def started(really=cli.started):
    sys.modules["mc_console.tui.screens.table"].TableScreen.poll = lambda screen: None
    really()
cli.started = started
cli.main(["open", sys.argv[1]])
pathlib.Path(sys.argv[2]).write_text(" ".join(sys.modules))
import ssl
"""


def test_nothing_heavy_is_loaded_before_it_is_wanted(demo, tmp_path):
    demo.close()
    terminal = Terminal([sys.executable, "-c", PROGRAM, str(demo.path), str(listing := tmp_path / "loaded")])
    try:
        terminal.shows("Help")  # The footer is the last thing to be made.
    finally:
        terminal.close()
    assert terminal.status == 0
    loaded = listing.read_text().split()
    assert "sqlmodel" in loaded
    assert [name for name in HEAVY if name in loaded] == []
