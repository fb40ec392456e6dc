"""Kills the real screen in a pseudo-terminal, part of the way through a burst of typed lines.

`kill.py` runs it, and checks the save. It needs Linux or macOS.
"""

import sys
import time

from bench.terminal import Terminal
from mc_console.commands.opening import open_table
from mc_console.table.faults import LOG_FILE

_BURST = 8


def killed(path, lines, chance):
    """How many of the lines had been shown to be played. A redo's reply is painted only once it is saved."""
    at = chance.choice([place for place, line in enumerate(lines) if line == "redo"])
    with open_table(path) as table:
        for line in lines[:at]:
            table.enter(line)
    terminal = Terminal([sys.executable, "-m", "mc_console", "open", str(path)])
    try:
        terminal.shows("F10")
        terminal.send("redo\r")
        terminal.shows("Redid")
        for line in lines[at + 1 : at + chance.randint(2, _BURST)]:
            if line.startswith("import "):  # On screen it waits for a review.
                break
            terminal.send(f"{line}\r")
            terminal.at_rest(chance.uniform(0, 0.05))
        time.sleep(chance.uniform(0, 0.05))
    finally:
        terminal.kill()
    assert not path.with_name(LOG_FILE).exists(), path.with_name(LOG_FILE).read_text(encoding="utf-8")
    return at + 1
