"""Kills a table while a phone is sending to it, and checks that each intent is played just once.

`kill.py` runs it. Given a save, this file is the table: it serves on loopback, and accepts everything.
"""

import asyncio
import itertools
import json
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from threading import Timer

from mc_console.commands.opening import create_table, open_table
from mc_console.phones.seats import devices, playing
from mc_console.phones.seats.seating import seats_of
from mc_console.phones.web.routes import COOKIE, key_of
from mc_console.phones.web.server import PhoneServer
from mc_console.store.database import journal_of
from mc_console.store.diaries import notes_in
from mc_console.store.whole import read_whole, verified
from mc_rules.campaign.secrecy import Viewer
from mc_rules.core.entities import Character

TOKEN = "k" * 43
INTENTS = 12


def intents(table):
    """Notes and rolls by turns, since each is saved in its own way. No two are alike."""
    asked = devices.view(seats_of(table), Viewer(pc=table.world.all(Character)[0].id))["questions"]
    roll, found = f"move:{next(iter(table.game.stats))}", []
    for face in range(1, INTENTS // 2 + 1):
        for id_, answers in (("diary", {"text": f"Thought {face}."}), (roll, {"dice": [6, face]})):
            found.append(
                {"kind": "answer", "question": id_, "stamp": asked[id_]["stamp"], "answers": answers}
            )
    return found


def accept_all(table):
    while seats_of(table).waiting:
        table.enter("accept")


async def serve(path):
    with open_table(path) as table:
        seats_of(table).serve = PhoneServer
        table.enter("phones address=127.0.0.1 port=0")
        print(seats_of(table).server.port, flush=True)
        while True:
            accept_all(table)
            await asyncio.sleep(0.001)


def answered_before_the_kill(path, chance, to_send):
    command = [sys.executable, "-m", "scripts.kill_phones", str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[1]) as process:
        host, after, answered = (
            f"127.0.0.1:{int(process.stdout.readline())}",
            chance.randrange(1, INTENTS),
            [],
        )
        headers = {"Cookie": f"{COOKIE}={TOKEN}", "Origin": f"http://{host}"}
        with suppress(OSError, HTTPException), closing(HTTPConnection(host, timeout=60)) as http:
            for number in range(INTENTS):
                if number == after:
                    Timer(chance.uniform(0, 0.012), process.kill).start()
                http.request(
                    "POST", "/intent", json.dumps({"id": str(number), "intent": to_send[number]}), headers
                )
                if "id" in json.load(http.getresponse()):
                    answered.append(str(number))
        process.kill()
    assert answered, "the table stopped by itself"
    return answered


def play_round(folder, game, opening, chance, tally):
    """`opening` is a script, which is played until there is a PC."""
    path = next(each for n in itertools.count() if not (each := folder / f"phones-{n}.db").exists())
    with create_table(path, game, "Killed") as table:
        for line in opening:
            if not table.world.all(Character):
                table.enter(line)
        seats_of(table).join(key_of(TOKEN), table.world.all(Character)[0].id, "Phone")
        table.enter("accept")
        table.enter(chance.choice(["phones allow all", "phones ask all"]))
        to_send = intents(table)
    answered = answered_before_the_kill(path, chance, to_send)
    tally["in mid-commit"] += journal_of(path).exists()
    with open_table(path) as table:
        known = [each.id for each in seats_of(table).kept.requests]
        assert set(answered) <= set(known), f"{answered} were answered, but only {known} are remembered"
        for number in range(INTENTS):  # The phone, hearing nothing, sends it all again.
            playing.submit(seats_of(table), key_of(TOKEN), str(number), to_send[number])
            accept_all(table)
        sent = [entry.line for entry in table.log.entries(table.log.find()) if entry.sender]
        sent += [note.text for note in notes_in(table.save.database)]
        assert len(sent) == len(set(sent)) == INTENTS, f"each intent should be played once: {sent}"
        verified(read_whole(table.save.database))
    tally["more while a phone was sending"] += 1


if __name__ == "__main__":
    asyncio.run(serve(Path(sys.argv[1])))
