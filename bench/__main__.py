"""Measures, and prints the tables that docs/performance.md holds."""

import argparse
import os
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench import exporting, searching
from bench.figures import shown
from bench.terminal import Terminal

SIZES = {"small": (300, 0), "medium": (5_000, 0), "large": (50_000, 1_000)}
"""Log entries, and threats beyond the demo's own."""
_ON_SCREEN = ("small", "large")
_YARDSTICKS = ("bare", "floor")
_LINES = ("ama danger 3 4", "brunt harm 3", "gull seize oss 3 4")
_ROUNDS = 3
_MORE_LAUNCHES = 4
"""A launch is the noisiest measure, and playing gives only one of it."""
_MARK = "§"
"""Typed as soon as the party shows, to prove that keys are taken."""
_ERASE, _ENTER, _UNDO = "\x7f", "\r", "\x1a"

Samples = dict[str, list[float]]


def built(folder: Path, size: str) -> Path:
    """In another process, since a child's peak memory starts from its parent's."""
    path = folder / f"{size}.db"
    if not path.exists():
        print(f"Playing the {size} campaign…", file=sys.stderr)
        draft = path.with_name(f"draft-{path.name}")
        draft.unlink(missing_ok=True)
        subprocess.run([sys.executable, "-m", "bench.campaigns", draft, *map(str, SIZES[size])], check=True)
        draft.replace(path)
    return path


def _launched(terminal: Terminal) -> float:
    terminal.shows("Party")
    terminal.send(_MARK)
    return (terminal.shows(_MARK) - terminal.launched) * 1000


def launch(command: list[str], samples: Samples) -> None:
    terminal = Terminal(command)
    try:
        samples["launch"].append(_launched(terminal))
    finally:
        terminal.kill()


def sit(command: list[str], samples: Samples, undoes: bool) -> None:
    terminal = Terminal(command)
    try:
        samples["launch"].append(_launched(terminal))
        terminal.at_rest()
        terminal.timed(_ERASE)
        for count, line in enumerate(_LINES * _ROUNDS):
            if count < len(_LINES):
                samples["key"] += [terminal.timed(character) for character in line]
            else:
                terminal.timed(line)
            samples["enter"].append(terminal.timed(_ENTER, "✓" if undoes else line))
            if undoes:
                samples["undo"].append(terminal.timed(_UNDO, "Undid"))
        if undoes:
            searching.search(terminal, samples)
            searching.ask(terminal, samples)
    finally:
        samples["memory"].append(terminal.close())


def measure(folder: Path, runs: int) -> dict[str, Samples]:
    """The programs take turns, so that a busy moment costs them alike."""
    saves = {size: built(folder, size) for size in _ON_SCREEN}
    for run in range(runs + 1):
        if run <= 1:  # The first run only warms the disk cache and compiles the bytecode.
            samples: dict[str, Samples] = {name: defaultdict(list) for name in (*_YARDSTICKS, *saves)}
        print(f"Run {run} of {runs}" if run else "Warming up", file=sys.stderr)
        with TemporaryDirectory() as scratch:
            commands = {name: [sys.executable, "-m", f"bench.{name}"] for name in _YARDSTICKS}
            for size, save in saves.items():
                copy = Path(shutil.copy(save, scratch))
                with copy.open("r+b") as file:
                    os.fsync(file)  # Or else the first commit would pay for writing the whole copy out.
                commands[size] = [sys.executable, "-m", "mc_console", "--saves", scratch, "open", str(copy)]
            for name in [*commands] * _MORE_LAUNCHES:
                launch(commands[name], samples[name])
            for name, command in commands.items():
                sit(command, samples[name], undoes=name in saves)
    return samples


def _ratio(what: str, of: Samples, to: Samples) -> float:
    """Launches are compared turn by turn, since shared cores change speed from one minute to the next."""
    if what == "launch":
        return median(ours / theirs for ours, theirs in zip(of[what], to[what], strict=True))
    return median(of[what]) / median(to[what])


def report(samples: dict[str, Samples], growth: float) -> str:
    bare, floor, small, large = samples.values()
    lines = ["| Measure | Bare app | Small | Large | Small ÷ bare | Large ÷ small |", "|---" * 6 + "|"]
    for what, label, yardstick in (
        ("launch", "Launch", bare),
        ("launch", "Launch, if the bare app imports SQLModel", floor),
        ("enter", "Enter", bare),
        ("key", "A keystroke", bare),
        ("undo", "Undo", None),
        *((what, label, None) for what, label in searching.LABELS.items()),
    ):
        times = " | ".join(
            f"{median(each[what]):.1f} ms" if each else "" for each in (yardstick, small, large)
        )
        against = shown(_ratio(what, small, yardstick), "×") if yardstick else ""
        scaling = "" if yardstick is floor else shown(_ratio(what, large, small), "×")
        lines.append(f"| {label} | {times} | {against} | {scaling} |")
    peaks = (shown(max(each["memory"]), " MB") for each in (bare, small, large))
    lines.append(f"| Peak memory | {' | '.join(peaks)} | | |")
    lines.append(f"| Save growth for each entry | | | {growth / 1024:.2f} KB | | |")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("--runs", type=int, default=7, help="launches of each program (default: 7)")
    parser.add_argument(
        "--keep", type=Path, metavar="DIR", help="keep the campaigns here, and use them again"
    )
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        samples = measure(folder, options.runs)
        small, large = (built(folder, size).stat().st_size for size in _ON_SCREEN)
        entries = SIZES["medium"][0], SIZES["large"][0] - SIZES["large"][1]
        exports = exporting.report(built(folder, "medium"), built(folder, "large"), entries, options.runs)
        from bench import amending, phones  # Only now, since a child's peak memory starts from its parent's.

        amends = amending.report({size: built(folder, size) for size in _ON_SCREEN}, options.runs)
        with_phones = phones.report({size: built(folder, size) for size in _ON_SCREEN}, options.runs)
    print(report(samples, (large - small) / (SIZES["large"][0] - SIZES["small"][0])))
    print(f"\n{amends}\n\n{exports}\n\n{with_phones}")


if __name__ == "__main__":
    main()
