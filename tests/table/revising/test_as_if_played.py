"""Amending an entry gives the table and the log that playing it that way would have given."""

import random
import shutil

import pytest

from mc_console.commands.opening import open_table
from mc_console.table.dice import DiceAgain, seeded
from mc_console.table.faults import Fault
from mc_rules import Refusal
from mc_rules.core.play import Event, Outcome
from tests.played import EVERY_SORT_OF_GAME, open_played
from tests.rounds import rounds
from tests.support import entities
from tests.table.generated import any_line, attempt

LINES, TRIES = 25, 12


def told(table, numbers):
    """Warnings are left out, since some are about how a line was typed."""
    return [
        (entry.session, [e for e in entry.events if e.kind not in ("warning", "gap")])
        for entry in table.log.entries(numbers)
    ]


def play_afresh(table, entries):
    """Types each line in turn. One that is struck, or does nothing, still uses up its number."""
    with table.save.database.without_waiting():
        for entry in entries:
            table.dice = DiceAgain(entry.dice)
            if entry.revises or not table.enter(entry.line).entry:
                recent = table.world.state.recent
                table.record("gap", Outcome([], [Event(kind="gap", text="")]))
                table.world.state.recent = recent  # Late help reaches past what never happened.


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(rounds(1)))
@pytest.mark.parametrize("game", EVERY_SORT_OF_GAME)
def test_amending_equals_having_played_it_that_way(game, seed, made_once, tmp_path):
    chance, compared = random.Random(seed), 0
    with made_once(tmp_path, open_played, game) as table:
        start, first, table.dice = (
            shutil.copy(table.path, tmp_path / "start.db"),
            len(table.log) + 1,
            seeded(seed),
        )
        others = {}
        while len(table.log) < first + LINES:
            others[len(table.log) + 1] = any_line(chance, table)
            attempt(table, any_line(chance, table))
        for number in chance.choices(sorted(others), k=TRIES):
            try:
                table.enter(chance.choice([f"strike {number}", *[f"amend {number} {others[number]}"] * 2]))
            except Refusal as refusal:
                assert not isinstance(refusal, Fault)
                continue
            entries = list(table.log.entries(range(first, len(table.log) + 1)))
            story = [entry.number for entry in entries if not entry.revises]
            with open_table(shutil.copyfile(start, tmp_path / "afresh.db")) as afresh:
                play_afresh(afresh, entries)
                assert entities(afresh) == entities(table)
                assert told(afresh, story) == told(table, story)
            compared += 1
    assert compared >= 3
