"""A program in a pseudo-terminal, and the times at which it paints. Needs Linux or macOS."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
from collections.abc import Sequence
from contextlib import suppress
from resource import struct_rusage
from time import perf_counter, sleep

COLUMNS, LINES = 160, 48
_QUIET = 0.12
_PATIENCE = 60
_CONTROLS = re.compile(rb"\x1b\[[^@-~]*[@-~]")
_UNSET = ("NO_COLOR", "COLUMNS", "LINES", "PYTHONDONTWRITEBYTECODE")
_QUIT = b"\x11"


def megabytes(used: struct_rusage) -> float:
    """A process's peak memory."""
    return used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


class Terminal:
    def __init__(self, command: Sequence[str]) -> None:
        self._ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", LINES, COLUMNS, 0, 0))
        kept = {name: value for name, value in os.environ.items() if name not in _UNSET}
        environment = kept | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.launched = perf_counter()
        self._process = subprocess.Popen(
            command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment, start_new_session=True
        )
        os.close(theirs)

    def _output(self, seconds: float) -> bytes:
        ready, _, _ = select.select([self._ours], [], [], seconds)
        return os.read(self._ours, 2**16) if ready else b""

    def shows(self, text: str) -> float:
        """Waits until `text` is painted, and returns when that was."""
        seen = b""
        while text.encode() not in _CONTROLS.sub(b"", seen):
            if not (more := self._output(_PATIENCE)):
                raise TimeoutError(f"“{text}” was never painted")
            seen += more
        return perf_counter()

    def at_rest(self, quiet: float = _QUIET) -> float:
        """Waits until the painting stops, and returns when it did."""
        last = perf_counter()
        while self._output(quiet):
            last = perf_counter()
        return last

    def send(self, keys: str) -> None:
        os.write(self._ours, keys.encode())

    def timed(self, keys: str, expected: str = "") -> float:
        """Milliseconds from the keys to the last byte that they cause."""
        sent = perf_counter()
        self.send(keys)
        if expected:
            self.shows(expected)
        else:
            self._output(_PATIENCE)
        return (self.at_rest() - sent) * 1000

    @property
    def status(self) -> int | None:
        return self._process.returncode

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._ours)

    def hang_up(self) -> None:
        """Closes the terminal with no signal, and waits for the program to end by itself."""
        os.close(self._ours)
        try:
            self._process.wait(_PATIENCE)
        finally:
            self._process.kill()

    def close(self) -> float:
        """Quits, and returns the peak memory in MB."""
        with suppress(OSError):  # It may have ended already.
            os.write(self._ours, _QUIT)
        deadline = perf_counter() + _PATIENCE
        while not (ended := os.wait4(self._process.pid, os.WNOHANG))[0]:
            if perf_counter() > deadline:
                self._process.kill()
            try:
                self._output(0.05)
            except OSError:  # Linux says so once the other end has closed.
                sleep(0.01)
        self._process.returncode = os.waitstatus_to_exitcode(ended[1])
        os.close(self._ours)
        return megabytes(ended[2])
