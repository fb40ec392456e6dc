"""Seeded keys, clicks, pastes and resizes in bursts. `opened` fails on anything in the error log."""

import os
import random
from pathlib import Path

import pytest
from textual import events

from mc_console.commands.opening import create_table
from mc_console.display import pages
from mc_console.table.table import seeded
from tests import three_sessions
from tests.rounds import rounds
from tests.support import play
from tests.table.generated import any_line
from tests.tui.driving import SMALL, click, key, keys, mouse, opened, screen, send

BURSTS = 12
FIRST_SEED = int(os.environ.get("MC_CONSOLE_SEED", "1"))
NAMED = [
    *["enter", "tab", "down"] * 5,
    *[
        "escape",
        "escape",
        "shift+tab",
        "up",
        "left",
        "right",
        "home",
        "end",
        "pageup",
        "pagedown",
        "backspace",
        "delete",
        "shift+left",
    ],
    *(f"f{number}" for number in range(1, 11)),
    *(f"ctrl+{letter}" for letter in "zycnjuwpvxk"),
    *"123[]?+- ",
]
TYPED = [
    "ama harm 1",
    "edith fear",
    "pyre seize oss",
    "show create",
    "session end",
    "note",
    "find a",
    "e",
    "undo 2",
    "strike 9",
    "amend 5 ",
    "import",
    "scene Docks",
    "show phones",
]
PASTED = [
    "",
    "[/]",
    "note a\nnote b",
    "\x1b[31m龍\r\n",
    "# Oss\n\nImpulse: to rule\n- [ ] a clue",
    "Name\tArmor\nTam\t1\n",
    "scene Gate\nmeanwhile at the well\nundo",
    "word " * 600,
]


def typed(chance, table):
    """Something of a fixed list, any page, or any line of play, so that what is added is typed here too."""
    ways = [chance.choice(TYPED), f"show {chance.choice(pages.keys(table))}", any_line(chance, table)]
    return chance.choice(ways)


def some_input(chance, table, size):
    place = chance.randrange(size.width), chance.randrange(size.height)
    other = chance.randrange(size.width), chance.randrange(size.height)
    return chance.choices(
        [
            [key(chance.choice(NAMED))],
            [key(each) for each in chance.choice(TYPED)],
            [events.Paste(typed(chance, table)), key("enter")],
            click(*place),
            [mouse(events.MouseDown, *place), mouse(events.MouseMove, *other), mouse(events.MouseUp, *other)],
            [mouse(chance.choice([events.MouseScrollUp, events.MouseScrollDown, events.MouseMove]), *place)],
            [events.Paste(chance.choice(PASTED))],
        ],
        [20, 2, 4, 6, 1, 2, 1],
    )[0]


@pytest.fixture
def from_a_file(tmp_path):
    game = Path(__file__).parents[1] / "games/samples/capes.toml"
    with create_table(tmp_path / "capes.db", str(game), "Capes", seeded(1)) as table:
        play(table, game.with_suffix(".mc").read_text(encoding="utf-8").partition("session end")[0])
        yield table


@pytest.fixture
def in_a_battle(made_once, tmp_path):
    with made_once(tmp_path, three_sessions.fallen_empires) as table:
        play(table, three_sessions.FREE_FOR_ALL)
        yield table


@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + rounds(1)))
@pytest.mark.parametrize("fixture", ["demo", "mythos_demo", "from_a_file", "in_a_battle"])
async def test_no_input_breaks_the_screen(request, fixture, seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # Random keys can name a file to export to.
    table, chance = request.getfixturevalue(fixture), random.Random(f"{fixture} {seed}")
    async with opened(table, SMALL) as pilot:
        for _ in range(BURSTS):
            if chance.random() < 0.2:
                await pilot.resize_terminal(*chance.choice([(8, 3), (40, 12), SMALL, (120, 36)]))
            await send(pilot, *(each for _ in range(8) for each in some_input(chance, table, pilot.app.size)))
            if (
                not pilot.app.is_running or screen(pilot).table is not table
            ):  # It chose to quit, or to switch.
                return
        if type(pilot.app.screen).__name__ == "Cover":
            await keys(pilot, "f9")
        await keys(pilot, *["escape"] * 12, *"note still here", "enter")
    assert table.log.lines(1) == ["note still here"]
