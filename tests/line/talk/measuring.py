"""Measures table talk on files of cases: `python -m tests.line.talk.measuring FILE.tsv...`.

In a file, `#game ID` names the game, `#table FILE` borrows another file's set-up, and `> LINE` sets the table
up. A case is what was typed, a tab, and the strict form that was meant or `?` for a line to be refused.
` // ` parts lines. The two agree if `dump` is the same after each, and again after `ok`.
"""

import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

from mc_console.commands.dump import dump_table
from mc_console.commands.opening import create_table
from mc_console.table.dice import seeded
from mc_console.talk.reading import understand
from mc_rules import Refusal
from mc_rules.core.state import State, World

CASES = Path(__file__).with_name("cases")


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


def played(table, script):
    """The strict lines, and the dumps before and after `ok`. The table itself is left alone."""
    state = table.world.state
    worlds = [
        World(State(state.entities.values(), state.number, state.recent), table.world.content, table.game)
    ]
    dice, named, strict = seeded(1), [], []

    def enter(line):
        world = worlds[-1]
        understood = understand(table.grammar, world, line, dice, named)
        named[:] = understood.people
        if not understood.at_table:
            now = world.state
            worlds.append(
                World(State(now.entities.values(), now.number, now.recent), world.content, world.game)
            )
            worlds[-1].advance(understood.outcome.changes)
        elif understood.at_table.verb.word == "undo" and len(worlds) > 1:
            worlds.pop()
        return understood.line

    strict = [enter(line) for line in script.split(" // ")]
    before = dump_table(worlds[-1], table.lines)
    with suppress(Refusal):
        enter("ok")
    return strict, (before, dump_table(worlds[-1], table.lines))


def verdict(table, typed, meant):
    try:
        wanted = None if meant == "?" else played(table, meant)[1]
    except Refusal as refusal:
        return "broken case", str(refusal)
    try:
        strict, dumps = played(table, typed)
    except Refusal as refusal:
        return "refused" if wanted else "rightly refused", str(refusal)
    if dumps != wanted:
        return "misread", " // ".join(strict)
    if played(table, " // ".join(strict)) != (strict, dumps):
        return "misread", f"its strict form does not read back the same: {strict}"
    return "understood", ""


def measure(path, folder):
    game, set_up, cases = read(path)
    with create_table(Path(folder, f"{Path(path).stem}.db"), game, "Talk", seeded(1)) as table:
        for line in set_up:
            table.enter(line)
        return [(typed, meant, *verdict(table, typed, meant)) for typed, meant in cases]


def main(paths):
    with tempfile.TemporaryDirectory() as folder:
        results = [result for path in paths for result in measure(path, folder)]
    for typed, meant, kind, detail in sorted(results, key=lambda result: result[2]):
        if kind not in ("understood", "rightly refused"):
            print(f"{kind}: {typed}  [{meant}]  {detail}"[:220])
    count = Counter(kind for _, _, kind, _ in results)
    clear = sum(meant != "?" and kind != "broken case" for _, meant, kind, _ in results)
    print(f"{count['understood']} of {clear} understood; {count['misread']} of {len(results)} misread")


if __name__ == "__main__":
    main(sys.argv[1:])
