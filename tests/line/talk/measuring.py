"""Measures table talk on files of cases: `python -m tests.line.talk.measuring FILE.tsv...`.

In a file, `#game ID` names the game, `#table FILE` borrows another file's set-up, and `> LINE` sets the table
up. A case is what was typed, a tab, and the strict form that was meant, or `?` for a line that must change no
sheet. ` // ` parts lines. The two agree if `dump` is the same after each, and again after `ok`. A line is
offered if the first of its readings agrees.
"""

import sys
import tempfile
from collections import Counter
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from mc_console.commands.dump import dump_table
from mc_console.commands.opening import create_table
from mc_console.table.dice import seeded
from mc_console.talk.refusals import Readings
from mc_rules import Refusal

CASES = Path(__file__).with_name("cases")


class Result(NamedTuple):
    typed: str
    meant: str
    verdict: str
    detail: str = ""


def read(path):
    """The game, the lines that set the table up, and the cases."""
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    game, set_up = None, []
    for line in lines:
        if line.startswith("#game "):
            game = line.split()[1]
        elif line.startswith("#table "):
            game, set_up, _ = read(CASES / line.split()[1])
        elif line.startswith("> "):
            set_up.append(line[2:])
    return game, set_up, [line.split("\t") for line in lines if "\t" in line and not line.startswith("#")]


@contextmanager
def taken_back(table):
    """Leaves the table as it was."""
    latest, named = table.world.state.latest, table.just_named
    try:
        yield
    finally:
        while table.world.state.latest > latest:
            table.turn()
        while table.world.state.latest < latest:
            table.turn(redo=True)
        table.just_named = named


def played(table, lines):
    """The strict lines, and the dumps before and after `ok`."""
    with taken_back(table):
        table.dice = seeded(1)
        strict = [table.enter(line).strict or line for line in lines]
        before = dump_table(table.world, table.lines)
        with suppress(Refusal):
            table.enter("ok")
        return " // ".join(strict), (before, dump_table(table.world, table.lines))


def agree(typed, meant, key=""):
    """The typed line may keep more notes."""
    if key == "notes":
        return all(note in typed for note in meant)
    if isinstance(typed, dict) and isinstance(meant, dict):
        return typed.keys() == meant.keys() and all(agree(typed[k], meant[k], k) for k in meant)
    if isinstance(typed, list | tuple) and isinstance(meant, list | tuple):
        return len(typed) == len(meant) and all(map(agree, typed, meant))
    return typed == meant


def verdict(table, typed, meant, is_story):
    try:
        _, wanted = played(table, meant)
    except Refusal as refusal:
        return "broken case", str(refusal)
    try:
        strict, dumps = played(table, typed)
    except Refusal as refusal:
        if is_story:
            return "left alone", str(refusal)
        if isinstance(refusal, Readings) and refusal.readings:
            with suppress(Refusal):
                if agree(played(table, [*typed[:-1], refusal.readings[0]])[1], wanted):
                    return "offered", f"{refusal.veto}: {refusal}"
        return "refused", f"{getattr(refusal, 'veto', '')}: {refusal}"
    if not agree(dumps, wanted):
        return "misread", strict
    return "left alone" if is_story else "played", ""


def judged(table, typed, meant):
    said = typed.split(" // ")
    strict = said[:-1] if meant == "?" else meant.split(" // ")
    with taken_back(table):
        while len(said) > 1 and strict and said[0] == strict[0] and "undo" not in strict:
            table.enter(said.pop(0))
            del strict[0]
        return Result(
            " // ".join(said), " // ".join(strict) or "?", *verdict(table, said, strict, meant == "?")
        )


def measure(path, folder):
    game, set_up, cases = read(path)
    with (
        create_table(Path(folder, f"{Path(path).stem}.db"), game, "Talk", seeded(1)) as table,
        table.save.database.without_waiting(),
        patch("mc_console.store.backups.back_up"),
    ):
        for line in set_up:
            table.enter(line)
        table.just_named = []
        return [judged(table, typed, meant) for typed, meant in cases]


def summary(results):
    count = Counter(each.verdict for each in results)
    clear = max(sum(each.meant != "?" for each in results), 1)
    return (
        f"{count['played'] / clear:.0%} played ({count['played']} of {clear}), "
        f"{(count['played'] + count['offered']) / clear:.0%} within one key; "
        f"{count['misread']} of {len(results)} misread"
    )


def main(paths):
    with tempfile.TemporaryDirectory() as folder:
        results = [result for path in paths for result in measure(path, folder)]
    for each in sorted(results, key=lambda result: result.verdict):
        if each.verdict not in ("played", "left alone"):
            print(f"{each.verdict}: {each.typed}  [{each.meant}]  {each.detail}"[:260])
    print(summary(results))


if __name__ == "__main__":
    main(sys.argv[1:])
