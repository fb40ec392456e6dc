"""Runs `export` and `import` as commands, and takes their processor time and peak memory."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bench.figures import shown
from bench.terminal import megabytes

_MOST_RUNS = 3
_LONG_SESSION, _SHORT_SESSION = "1", "2"
"""The extra play of every campaign is in the first. The second is the demo's few dozen entries."""


class Cost(NamedTuple):
    seconds: float
    memory: float


def _run(*words: str | Path) -> Cost:
    process = subprocess.Popen([sys.executable, "-m", "mc_console", *words], stdout=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return Cost(used.ru_utime + used.ru_stime, megabytes(used))


def _recap(save: Path, runs: int) -> tuple[float, float]:
    """Seconds for the whole command, and for what the long session adds to a short one."""
    sessions = (_LONG_SESSION, _SHORT_SESSION)
    times = [
        [_run("export", save, "--format", "recap", "--session", each).seconds for each in sessions]
        for _ in range(runs)
    ]
    return median(long for long, _ in times), median(long - short for long, short in times)


def report(medium: Path, large: Path, entries: tuple[int, int], runs: int) -> str:
    """`entries` holds about how many entries each campaign's long session has."""
    with TemporaryDirectory() as scratch:
        medium, large = (Path(shutil.copy(save, scratch)) for save in (medium, large))
        file = Path(scratch, "all.json")
        exported = _run("export", large, "--format", "json", "-o", file)
        imported = _run("import", file, Path(scratch, "imported.db"))
        whole, fewer = _recap(medium, runs)
        whole_of_large, more = _recap(large, min(runs, _MOST_RUNS))
    growth = (more / entries[1]) / (fewer / entries[0])
    rows = [
        ("JSON export of the large campaign", shown(exported.seconds, " s"), shown(exported.memory, " MB")),
        ("Importing it", shown(imported.seconds, " s"), shown(imported.memory, " MB")),
        (f"The recap of {entries[0]:,} entries, start-up included", shown(whole, " s"), ""),
        (f"The recap of {entries[1]:,}", shown(whole_of_large, " s"), ""),
        ("Time for each entry, the longer ÷ the shorter", shown(growth, "×"), ""),
    ]
    lines = ["| Command | Processor time | Peak memory |", "|---|---|---|"]
    return "\n".join(lines + [f"| {' | '.join(row)} |" for row in rows])
