"""Kills `mc-console run` at random moments, and checks that every entry shown has survived.

The rounds take turns to kill one thing more: a table that a phone is sending to, the screen, or a migration.

usage: python scripts/kill.py [ROUNDS]
"""

import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from functools import cache
from pathlib import Path

from mc_console.commands.opening import create_table, open_table
from mc_console.store.database import journal_of
from mc_console.store.whole import read_whole, verified
from mc_console.table.table import seeded
from mc_content import GAMES
from mc_rules.moves.settling import open_business
from scripts import kill_migration, kill_phones

SEED = 1
TESTS = Path(__file__).parents[1] / "tests"
_GAME_FILES = sorted([*TESTS.glob("games/samples/*.toml"), *TESTS.parent.glob("docs/games/*.toml")])
SAMPLES = [path for path in _GAME_FILES if (TESTS / "games/samples" / f"{path.stem}.mc").exists()]
EVERY_GAME = (*GAMES, *map(str, SAMPLES))


def play_of(game):
    """A script that plays a game. A shipped game's has three sessions, with split parties and battles."""
    folder = "three_sessions" if game in GAMES else "games/samples"
    return (TESTS / folder / f"{Path(game).stem}.mc").read_text(encoding="utf-8")


@cache
def entries_at_first(game):
    """A game's file may bring prep, which is then the first entry."""
    with tempfile.TemporaryDirectory() as scratch, create_table(Path(scratch) / "new.db", game, "New") as new:
        return len(new.log)


def script_for(game):
    """An import, two revisions and then play, with an undo and a redo now and then."""
    first = entries_at_first(game) + 1
    opening = [
        "npc Ferryman", "place Jetty", "ferryman at jetty", "ferryman: wants paying",
        f'import "{TESTS / "transfer/prep/shapes/NPCs.md"}"', "clue Oar",
        f"amend {first} npc Ferryman who never speaks", "undo", "redo",
        f"strike {first + 2}", "undo 2", "redo 2",
    ]  # fmt: skip
    lines = []
    for number, line in enumerate(play_of(game).splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            lines += [line, "undo", "redo"] if number > 10 and number % 7 == 0 else [line]
    return [*opening, *lines]


def moment(table):
    """The log is part of it, since a revision rewrites earlier entries."""
    state = table.world.state
    entities = {id_: each.model_dump() for id_, each in state.entities.items()}
    return len(table.log), state.recent, entities, list(table.log.entries(range(1, len(table.log) + 1)))


def undisturbed(folder, game):
    """The table after each line, when nothing kills it."""
    with create_table(folder / f"{Path(game).stem}.db", game, "Killed", seeded(SEED)) as table:
        moments = [moment(table)]
        for line in script_for(game):
            table.enter(line)
            moments.append(moment(table))
    return moments


def killed(path, script, after, delay):
    """The highest entry that was shown before the kill."""
    command = [sys.executable, "-m", "mc_console", "run", str(path), str(script), "--seed", str(SEED)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", errors="replace") as process:
        shown = ""
        while not re.search(rf"^{after} ", shown, re.MULTILINE) and (line := process.stdout.readline()):
            shown += line
        time.sleep(delay)
        process.kill()
        shown += process.stdout.read()
    highest = max(map(int, re.findall(r"^(\d+) ", shown, re.MULTILINE)), default=0)
    assert highest >= after, f"the script stopped by itself at entry {highest}"
    return highest


def fresh(folder, game):
    (path := folder / "killed.db").unlink(missing_ok=True)
    create_table(path, game, "Killed").close()
    return path


def check(path, possible, tally):
    """The save must be one of the `possible` moments."""
    tally["in mid-commit"] += journal_of(path).exists()
    with open_table(path) as table:
        assert moment(table) in possible, f"the table after entry {len(table.log)} is not what was shown"
        assert table.save.database.pragma("integrity_check") == ["ok"]
        verified(read_whole(table.save.database))
        tally["in a checklist"] += table.world.campaign.phase in ("start", "end")
        tally["with a roll or exchange open"] += bool(open_business(table.world))


def play_round(folder, game, moments, chance, tally):
    path, script = fresh(folder, game), folder / "script.mc"
    script.write_text("\n".join(script_for(game)), encoding="utf-8")
    # The few entries with an import or a revision get a third of the rounds.
    first, last = moments[0][0] + 1, moments[-1][0]
    after = first + chance.randint(3, 7) if chance.random() < 1 / 3 else chance.randint(first, last - 1)
    shown = killed(path, script, after, chance.uniform(0, 0.008) * chance.choice([1, 1, 10]))
    check(path, [each for each in moments if each[0] >= shown], tally)
    tally["rounds, nothing lost"] += 1


def screen_round(folder, game, moments, chance, tally):
    from scripts import kill_screen  # Windows has no pseudo-terminals.

    shown = kill_screen.killed(path := fresh(folder, game), script_for(game), chance)
    check(path, moments[shown:], tally)
    tally["more on the screen"] += 1


def main(rounds):
    chance, tally = random.Random(SEED), Counter({"rounds, nothing lost": 0})
    with tempfile.TemporaryDirectory() as scratch:
        moments = {game: undisturbed(Path(scratch), game) for game in EVERY_GAME}
        for number in range(rounds):
            game = EVERY_GAME[number % len(EVERY_GAME)]
            play_round(Path(scratch), game, moments[game], chance, tally)
            if number % 4 == 0:
                kill_phones.play_round(Path(scratch), game, script_for(game), chance, tally)
            elif number % 4 == 1 and os.name == "posix":
                screen_round(Path(scratch), game, moments[game], chance, tally)
            else:
                kill_migration.play_round(Path(scratch), chance, tally)
    print("; ".join(f"{number} {what}" for what, number in tally.items()))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
