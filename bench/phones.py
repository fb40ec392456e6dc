"""Times Enter with eight players' phones connected on loopback, and with none."""

import json
import secrets
import selectors
import shutil
import socket
import sys
from collections import defaultdict
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from time import perf_counter, sleep

from bench.terminal import Terminal
from mc_console.commands.opening import open_table
from mc_console.phones.seats.seating import seats_of
from mc_console.phones.web.routes import COOKIE
from mc_rules.core.entities import Character

PHONES = 8
_LINES = ("ama danger 3 4", "brunt harm 3", "gull seize oss 3 4") * 3
_ADDRESS, _CODE = "127.0.0.1", "K7M2"
_ENTER, _UNDO, _ACCEPT, _ESCAPE = "\r", "\x1a", "\x0f", "\x1b"
_PATIENCE = 30


class Phones(Thread):
    """Notes when each phone last finished receiving a state."""

    def __init__(self, port: int, characters: list[int]) -> None:
        super().__init__(daemon=True)
        self._selector, self._done, host = selectors.DefaultSelector(), Event(), f"{_ADDRESS}:{port}"
        self.received = dict.fromkeys(characters, 0.0)
        for who in characters:
            cookie = f"{COOKIE}={secrets.token_urlsafe(32)}"
            stream = socket.create_connection((_ADDRESS, port))
            stream.sendall(
                f"GET /events?code={_CODE} HTTP/1.1\r\nHost: {host}\r\nCookie: {cookie}\r\n\r\n".encode()
            )
            self._selector.register(stream, selectors.EVENT_READ, who)
            with closing(HTTPConnection(host)) as http:
                headers = {"Cookie": cookie, "Origin": f"http://{host}"}
                http.request("POST", "/join", json.dumps({"as": who, "code": _CODE}), headers)
                assert http.getresponse().status == 200
        self.start()

    def run(self) -> None:
        while not self._done.is_set():
            for key, _ in self._selector.select(0.1):
                data = key.fileobj.recv(2**20)
                if data.endswith(b"}\n\n\r\n") and not data.endswith(b"data: {}\n\n\r\n"):
                    self.received[key.data] = perf_counter()

    def reached(self, since: float) -> float:
        """Milliseconds until the last of them had a new state."""
        while min(self.received.values()) < since:
            if perf_counter() - since > _PATIENCE:
                raise TimeoutError("a phone was never sent the new state")
            sleep(0.01)
        return (max(self.received.values()) - since) * 1000

    def close(self) -> None:
        self._done.set()
        self.join()
        for key in list(self._selector.get_map().values()):
            key.fileobj.close()


def _party(save: Path) -> list[int]:
    """Fills the party up, so that every phone has a view of its own."""
    with open_table(save) as table:
        seats_of(table).kept.code = _CODE
        seats_of(table).save()
        for number in range(len(table.world.all(Character)), PHONES):
            table.enter(f"pc Player{number} sword-master stats=1")
        return [who.id for who in table.world.all(Character)][:PHONES]


def _seated(terminal: Terminal, party: list[int]) -> Phones:
    with socket.create_server((_ADDRESS, 0)) as free:
        port = free.getsockname()[1]
    terminal.timed(f"phones address={_ADDRESS} port={port}{_ENTER}", f":{port}/")
    phones = Phones(port, party)
    terminal.at_rest()
    for _ in party:
        terminal.timed(_ACCEPT, "plays")
    terminal.timed(_ESCAPE)
    return phones


def _sit(save: Path, with_phones: bool, samples: dict[str, list[float]]) -> None:
    with TemporaryDirectory() as scratch, ExitStack() as ending:
        party = _party(copy := Path(shutil.copy(save, scratch)))
        terminal = Terminal([sys.executable, "-m", "mc_console", "--saves", scratch, "open", str(copy)])
        ending.callback(terminal.close)
        terminal.shows("Party")
        terminal.at_rest()
        phones = ending.enter_context(closing(_seated(terminal, party))) if with_phones else None
        for line in _LINES:
            terminal.timed(line)
            sent = perf_counter()
            samples["with" if phones else "without"].append(terminal.timed(_ENTER, "✓"))
            samples["reach"] += [phones.reached(sent)] if phones else []
            sent = perf_counter()
            terminal.timed(_UNDO, "Undid")
            if phones:
                phones.reached(sent)


def measure(save: Path, runs: int) -> dict[str, float]:
    """Medians in milliseconds. The two take turns, so that a busy moment costs them alike."""
    samples: dict[str, list[float]] = defaultdict(list)
    for with_phones in (False, True) * runs:
        _sit(save, with_phones, samples)
    return {what: median(each) for what, each in samples.items()}


def report(saves: dict[str, Path], runs: int) -> str:
    reach, own = [], []
    for times in (measure(save, runs) for save in saves.values()):
        ratio = times["with"] / times["without"]
        reach.append(f"{times['reach']:.0f} ms")
        own.append(f"{times['with']:.1f} ÷ {times['without']:.1f} ms = {ratio:.2f}×")
    rows = (
        [f"With {PHONES} phones", *map(str.capitalize, saves)],
        ["---"] * (len(saves) + 1),
        ["Enter, until every phone has the result", *reach],
        ["The MC's own Enter, against no phones", *own],
    )
    return "\n".join(f"| {' | '.join(cells)} |" for cells in rows)


if __name__ == "__main__":  # python -m bench.phones SAVE [RUNS]
    print(report({Path(sys.argv[1]).stem: Path(sys.argv[1])}, int(sys.argv[2]) if sys.argv[2:] else 3))
