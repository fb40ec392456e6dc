"""Times the app in a real pty, beside a bare Textual app, in a small campaign and a vast one.

usage: python scripts/bench.py [LAUNCHES]     (POSIX only, since it needs a pty)

A time runs from the key being written to the last byte of the screen's answer, and is a median.
The three programs take turns, so that a busy machine slows them alike.
"""

import fcntl
import itertools
import os
import pty
import select
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

THREATS, ENTRIES = 1_000, 50_000
COLUMNS, ROWS = 140, 40
KEYS_A_LAUNCH = 6
QUIET = 0.15
ENTER, UNDO, QUIT = "\r", "\x1a", "\x11"
PC = "Pyre"

BARE = f"""
from textual.app import App
from textual.widgets import Input, Static

class Bare(App):
    count = 0

    def compose(self):
        yield Static("{PC}")
        line = Input()
        line.cursor_blink = False
        yield line

    def on_input_submitted(self, event):
        self.count += 1
        event.input.clear()
        self.query_one(Static).update(str(self.count))

Bare().run()
"""


def build(folder):
    """The demo; and the demo with more threats, and its own entries repeated as earlier play."""
    from sqlmodel import insert

    from mc_console import games
    from mc_console.store.log import row_of
    from mc_console.store.schema import STANDING, EntryRow
    from mc_console.table.demo import open_demo

    with open_demo(folder, games.DEFAULT) as table, table.save.database.without_waiting():
        table.save.copy(folder / "small.db", "Small")
        played = [(entry, table.log.changes(entry.number)) for entry in table.log.entries(table.log.find())]
        numbers = range(len(table.log) + 1, ENTRIES - THREATS + 1)
        rows = [
            row_of(entry._replace(number=number, session=0), STANDING, changes)
            for number, (entry, changes) in zip(numbers, itertools.cycle(played), strict=False)
        ]
        with table.save.database.writing() as session:
            session.connection().execute(insert(EntryRow), rows)
        table.world.state = table.save.load(table.game.stored)
        for number in range(THREATS):
            table.enter(f'npc "Stranger {number}" armor=1 harm=2 came in with the salt caravan')
        table.save.copy(folder / "vast.db", "Vast")


class Terminal:
    def __init__(self, command):
        self.fd, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", ROWS, COLUMNS, 0, 0))
        kept = {
            key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES", "NO_COLOR")
        }
        environment = kept | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment, start_new_session=True
        )
        os.close(theirs)

    def read(self, seconds):
        try:
            return os.read(self.fd, 1 << 16) if select.select([self.fd], [], [], seconds)[0] else b""
        except OSError:
            return b""

    def launch(self):
        shown = b""
        while PC.encode() not in shown:
            if not (data := self.read(30)):
                sys.exit(f"The party was never painted:\n{shown[-2000:].decode(errors='replace')}")
            shown += data
        painted = time.perf_counter()
        while self.read(0.5):
            pass
        return (painted - self.started) * 1000

    def press(self, keys):
        sent = last = time.perf_counter()
        os.write(self.fd, keys.encode())
        while self.read(QUIET if last > sent else 10):
            last = time.perf_counter()
        if last == sent:
            sys.exit(f"Nothing was painted for {keys!r}.")
        return (last - sent) * 1000

    def close(self):
        """Peak memory, in MB."""
        os.write(self.fd, QUIT.encode())
        while self.read(5):
            pass
        os.kill(self.process.pid, 9)
        usage = os.wait4(self.process.pid, 0)[2]
        self.process.returncode = 0
        os.close(self.fd)
        return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def measure(command, times, undoes):
    terminal = Terminal(command)
    try:
        times["Launch"].append(terminal.launch())
        for _ in range(KEYS_A_LAUNCH):
            terminal.press(f"{PC} danger 4 ")
            times["Keystroke"].append(terminal.press("5"))
            times["Enter"].append(terminal.press(ENTER))
            if undoes:
                times["Undo"].append(terminal.press(UNDO))
    finally:
        times["Memory"].append(terminal.close())


def report(bare, small, vast):
    print("| Median, ms | Bare app | Demo | × bare | Vast | × demo |\n|---|---|---|---|---|---|")
    for name in ("Launch", "Keystroke", "Enter", "Undo"):
        floor, demo, large = median(bare[name] or bare["Enter"]), median(small[name]), median(vast[name])
        print(
            f"| {name} | {floor:.1f} | {demo:.1f} | {demo / floor:.2f} | {large:.1f} | {large / demo:.2f} |"
        )
    print(
        f"\nVast is {THREATS:,} more threats and {ENTRIES:,} entries. Peak memory: {max(vast['Memory']):.0f} MB."
    )


def main(launches):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # In a process of its own: a child's peak memory starts from its parent's.
        subprocess.run([sys.executable, __file__, "--build", scratch], check=True)
        times = {name: defaultdict(list) for name in ("bare", "small", "vast")}
        for _ in range(launches):
            measure([sys.executable, "-c", BARE], times["bare"], undoes=False)
            for name in ("small", "vast"):
                save = shutil.copyfile(folder / f"{name}.db", folder / "timed.db")
                command = [sys.executable, "-m", "mc_console", "--saves", scratch, "open", str(save)]
                measure(command, times[name], undoes=True)
        report(**times)
        print(f"Its save takes {(folder / 'vast.db').stat().st_size / ENTRIES:.0f} bytes an entry.")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--build"]:
        build(Path(sys.argv[2]))
    else:
        main(int(sys.argv[1]) if sys.argv[1:] else 7)
