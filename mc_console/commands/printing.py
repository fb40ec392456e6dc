"""The line `print`, which writes a page and hands it to the browser."""

import os
import subprocess
import sys
from pathlib import Path
from threading import Thread

from mc_console.commands import campaigns
from mc_console.line import kinds
from mc_console.line.verbs import Verb, maybe
from mc_console.table.table import Table
from mc_console.view.common.replies import Reply


def open_in_browser(path: Path) -> None:
    """Asks from another process, so that no browser can write on the screen or keep the table waiting."""
    # With no TERM, Python does not choose a browser that runs in the terminal.
    environment = {name: value for name, value in os.environ.items() if name != "TERM"}
    command = [sys.executable, "-I", "-m", "webbrowser", path.absolute().as_uri()]
    quiet = subprocess.DEVNULL
    asking = subprocess.Popen(
        command, stdin=quiet, stdout=quiet, stderr=quiet, env=environment, start_new_session=True
    )
    Thread(target=asking.wait, daemon=True).start()


def _print(table: Table, what: str = "sheets") -> Reply:
    path, message = campaigns.write_export(table, f"print-{what}")
    try:
        open_in_browser(path)
    except OSError:
        return Reply(message=f"{message}\nOpen it in a browser, and print from there.")
    return Reply(message=f"{message}\nPrint it from your browser. If that does not open, open the file.")


PRINT = Verb(
    "print", _print, "Print",
    "Writes the character sheets or your prep as pages to print, and opens them in your browser.",
    "print sheets",
    (maybe("what", kinds.words("something to print", "sheets", "prep"), "What to print"),),
    group="The campaign", at_table=True,
)  # fmt: skip
