"""Times `amend` and `strike` 500 entries back, in the small campaign and the large one."""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from bench.campaigns import ROUND
from bench.figures import shown
from mc_console.cli import started
from mc_console.commands.opening import open_table
from mc_console.table import Table
from mc_console.table.table import seeded

BACK = 500
# Every later roll of Gull's has another total, and the sheet never comes back to what it was.
_WRONG, _RIGHT = "gull ongoing +1", "gull ongoing +2"


def _timed(table: Table, line: str, entering: bool = True) -> float:
    start = perf_counter()
    if entering:
        table.enter(line)
    elif refusal := table.preview(line).refusal:
        raise refusal
    return (perf_counter() - start) * 1000


def measure(save: Path, runs: int) -> dict[str, float]:
    """Medians in milliseconds, on a copy of `save` that is played on for 500 entries."""
    with TemporaryDirectory() as scratch, open_table(Path(shutil.copy(save, scratch)), seeded(1)) as table:
        with table.save.database.without_waiting():
            for line in ("ok", "battle end", _WRONG):
                table.enter(line)
            wrong = len(table.log)
            while len(table.log) < wrong + BACK:
                for line in ROUND:
                    table.enter(line)
        started()  # Garbage is then collected as it is in the program.
        amend = f"amend {wrong} {_RIGHT}"
        times: dict[str, list[float]] = {"amend": [], "strike": [], "undo": [], "preview": []}
        for _ in range(runs):
            times["preview"].append(_timed(table, amend, entering=False))
            while table.preview(amend).unfinished:
                times["preview"].append(_timed(table, amend, entering=False))
            for what, line in (("amend", amend), ("strike", f"strike {wrong}")):
                times[what].append(_timed(table, line))
                times["undo"].append(_timed(table, "undo"))
    return {what: median(each) for what, each in times.items()}


def report(saves: dict[str, Path], runs: int) -> str:
    small, large = (measure(save, runs) for save in saves.values())
    labels = {
        "amend": f"`amend`, {BACK} entries back",
        "strike": "`strike`, likewise",
        "undo": "Undoing either",
        "preview": "One slice of the preview",
    }
    rows = ["| Measure | Small | Large |", "|---|---|---|"]
    for what, label in labels.items():
        rows.append(f"| {label} | {' | '.join(shown(each[what], ' ms') for each in (small, large))} |")
    return "\n".join(rows)
