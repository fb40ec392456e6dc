"""Measures, and prints the table that docs/performance.md holds."""

import argparse
import os
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench import searching
from bench.terminal import Terminal

SIZES = {"small": (300, 0), "large": (50_000, 1_000)}
"""Log entries, and threats beyond the demo's own."""
_LINES = ("ama danger 3 4", "brunt harm 3", "gull seize oss 3 4")
_ROUNDS = 3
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


def sit(command: list[str], samples: Samples, undoes: bool) -> None:
    terminal = Terminal(command)
    try:
        terminal.shows("Party")
        terminal.send(_MARK)
        samples["launch"].append((terminal.shows(_MARK) - terminal.launched) * 1000)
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
    finally:
        samples["memory"].append(terminal.close())


def measure(folder: Path, runs: int) -> dict[str, Samples]:
    """The three take turns, so that a busy moment costs them alike."""
    saves = {size: built(folder, size) for size in SIZES}
    for run in range(runs + 1):
        if run <= 1:  # The first run only warms the disk cache and compiles the bytecode.
            samples: dict[str, Samples] = {name: defaultdict(list) for name in ("bare", *SIZES)}
        print(f"Run {run} of {runs}" if run else "Warming up", file=sys.stderr)
        sit([sys.executable, "-m", "bench.bare"], samples["bare"], undoes=False)
        for size, save in saves.items():
            with TemporaryDirectory() as scratch:
                copy = Path(shutil.copy(save, scratch))
                with copy.open("r+b") as file:
                    os.fsync(file)  # Or else the first commit would pay for writing the whole copy out.
                command = [sys.executable, "-m", "mc_console", "--saves", scratch, "open", str(copy)]
                sit(command, samples[size], undoes=True)
    return samples


def judged(ratio: float, most: float) -> str:
    return f"{ratio:.2f}× (at most {most:g}×{'' if ratio <= most else ', **missed**'})"


def report(samples: dict[str, Samples], growth: float) -> str:
    bare, small, large = ({what: median(each) for what, each in samples[name].items()} for name in samples)
    lines = ["| Measure | Bare app | Small | Large | Small ÷ bare | Large ÷ small |", "|---" * 6 + "|"]
    for what, label, most in (
        ("launch", "Launch, until the party is painted and a key is taken", 3),
        ("enter", "Enter, until every pane is painted, commit included", 5),
        ("key", "A keystroke with its preview", 3),
        ("undo", "Undo", None),
        *((what, label, None) for what, label in searching.LABELS.items()),
    ):
        floor = f"{bare[what]:.1f} ms" if most else ""
        against = judged(small[what] / bare[what], most) if most else ""
        scaling = judged(large[what] / small[what], 1.3)
        lines.append(
            f"| {label} | {floor} | {small[what]:.1f} ms | {large[what]:.1f} ms | {against} | {scaling} |"
        )
    peaks = [max(each["memory"]) for each in samples.values()]
    lines.append("| Peak memory (at most 100 MB) | {:.0f} MB | {:.0f} MB | {:.0f} MB | | |".format(*peaks))
    lines.append(f"| Save growth for each entry (at most 2 KB) | | | {growth / 1024:.2f} KB | | |")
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
        small, large = (built(folder, size).stat().st_size for size in SIZES)
        from bench import amending  # Only now, since a child's peak memory starts from its parent's.

        amends = amending.report({size: built(folder, size) for size in SIZES}, options.runs)
    print(report(samples, (large - small) / (SIZES["large"][0] - SIZES["small"][0])))
    print(f"\n{amends}")


if __name__ == "__main__":
    main()
