"""Plays a campaign to measure, through the real rules: `python -m bench.campaigns FILE ENTRIES THREATS`."""

import sys
from pathlib import Path

from mc_console import games
from mc_console.commands.opening import create_table
from mc_console.table.table import seeded
from mc_content import DEFAULT_GAME

ROUND = (
    "ama danger 3 4",
    "note They camp by the dry wash, and nobody sleeps.",
    "gull forward +1",
    "gull seize tolle 3 4",
    "gull pick 1 2",
    "gull ok",
    "battle end",
    "gull wounds =0",
    "tolle wounds =0",
    "gull forward -1",
    "brunt cool 5 5",
    "secret The guide has been paid twice.",
)


def build(path: Path, entries: int, threats: int) -> None:
    """The demo, with more play before its last session, so that both sizes open on the same fight."""
    demo = games.demo_script(DEFAULT_GAME).read_text(encoding="utf-8")
    earlier, start, tonight = demo.rpartition("session start")
    last = (start + tonight).splitlines()
    horde = (f"npc Rider{number} armor=1 harm=2 one of the horde" for number in range(threats))
    with (
        create_table(path, DEFAULT_GAME, "Bench", seeded(1)) as table,
        table.save.database.without_waiting(),
    ):
        for line in earlier.splitlines():
            table.enter(line)
        while len(table.log) + threats + len(last) < entries:
            for line in ROUND:
                table.enter(line)
        for line in (*horde, *last):
            table.enter(line)


if __name__ == "__main__":
    build(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
