"""Kills `mc-console run` at random moments, and checks that every entry shown has survived.

After every fourth round, it also kills a table that a phone is sending to.

usage: python scripts/kill.py [ROUNDS]
"""

import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from mc_console import games
from mc_console.store.database import journal_of
from mc_console.store.whole import read_whole, verified
from mc_console.table import Table
from mc_console.table.table import seeded
from mc_content import GAMES
from mc_rules.moves.settling import open_business
from scripts import kill_phones

SEED = 1
FROM_A_FILE = str(Path(__file__).parents[1] / "tests/games/samples/capes.toml")
EVERY_GAME = (*GAMES, FROM_A_FILE)


def script_for(game):
    """The demo, which passes through checklists and fights, with an undo and a redo now and then."""
    lines = []
    script = games.demo_script(game) if game in GAMES else Path(game).with_suffix(".mc")
    for number, line in enumerate(script.read_text(encoding="utf-8").splitlines(), 1):
        lines += [line, "undo", "redo"] if number > 10 and number % 7 == 0 else [line]
    return lines


def moment(table):
    state = table.world.state
    return len(table.log), state.recent, {id_: each.model_dump() for id_, each in state.entities.items()}


def undisturbed(folder, game):
    """The table after each line, when nothing kills it."""
    with Table.create(folder / f"{Path(game).stem}.db", game, "Killed", seeded(SEED)) as table:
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


def play_round(folder, game, moments, chance, tally):
    path, script = folder / "killed.db", folder / "script.mc"
    script.write_text("\n".join(script_for(game)), encoding="utf-8")
    path.unlink(missing_ok=True)
    Table.create(path, game, "Killed").close()
    shown = killed(path, script, chance.randint(1, moments[-1][0] - 1), chance.uniform(0, 0.008))
    tally["in mid-commit"] += journal_of(path).exists()
    with Table.open(path) as table:
        assert len(table.log) >= shown, f"entry {shown} was shown, but the log ends at {len(table.log)}"
        assert moment(table) in moments, f"the table after entry {len(table.log)} is not what was played"
        assert table.save.database.pragma("integrity_check") == ["ok"]
        verified(read_whole(table.save.database))
        tally["in a checklist"] += table.world.campaign.phase in ("start", "end")
        tally["with a roll or exchange open"] += bool(open_business(table.world))
    tally["rounds, nothing lost"] += 1


def main(rounds):
    chance, tally = random.Random(SEED), Counter({"rounds, nothing lost": 0})
    with tempfile.TemporaryDirectory() as scratch:
        moments = {game: undisturbed(Path(scratch), game) for game in EVERY_GAME}
        for number in range(rounds):
            game = EVERY_GAME[number % len(EVERY_GAME)]
            play_round(Path(scratch), game, moments[game], chance, tally)
            if number % 4 == 0:
                kill_phones.play_round(Path(scratch), game, script_for(game), chance, tally)
    print("; ".join(f"{number} {what}" for what, number in tally.items()))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
