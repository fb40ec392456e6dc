"""Seeded intents and request bodies, whole and spoilt, sent to a table of the test's own."""

import json
import random

import pytest

from mc_console.phones.seats.showing import to_the_mc
from mc_console.phones.web import limits
from mc_console.table.faults import LOG_FILE
from mc_rules.core.entities import Character
from tests.rounds import rounds
from tests.support import entities, play
from tests.table.generated import attempt
from tests.table.phoned import TEXTS, any_intent
from tests.web.devices import answer

ODD = [
    None,
    True,
    -1,
    0,
    2**64,
    1e308,
    "",
    "roll",
    "\ud800",
    "\0",
    "x" * 5000,
    [],
    [[]],
    [7] * 300,
    {},
    *TEXTS,
]
BODIES = [
    b"",
    b"{",
    b"[]",
    b"null",
    b"\xff\xfe",
    b"[" * 20_000,
    b'{"as": %s}' % (b"9" * 9000),
    b'{"id": NaN}',
]
PATHS = ("/intent", "/intent", "/intent", "/preview", "/withdraw", "/put-away", "/join", "/token")
HIDDEN = "Zyzzyva"


def spoilt(chance, value, odd):
    """The value with one part of it swapped, added or left out."""
    if not (isinstance(value, dict) and value) or chance.random() < 0.08:
        return chance.choice(odd)
    key = chance.choice([*value, "target", *(each for each in ("intent", "answers") * 8 if each in value)])
    rest = {each: part for each, part in value.items() if each != key}
    return rest if chance.random() < 0.1 else rest | {key: spoilt(chance, value.get(key), odd)}


@pytest.mark.slow
@pytest.mark.parametrize("fixture", ["demo", "mythos_demo"])
async def test_anything_is_played_or_refused_and_nothing_hidden_comes_back(
    request, fixture, serve, device, monkeypatch
):
    for name in ("REQUESTS", "INTENTS", "PREVIEWS", "JOINS"):
        monkeypatch.setattr(limits, name, (10**6, 0))
    table, chance = request.getfixturevalue(fixture), random.Random(1)
    play(table, f"npc {HIDDEN}\nsecret {HIDDEN} waits.")
    who = table.world.all(Character)[0]
    phone = await device(serve(table), table, who.name)
    odd, heard, played = [*ODD, table.world.state.names[HIDDEN], HIDDEN[:-1].lower()], [], 0
    for number in range(rounds(40)):
        body, path = {"id": str(number), "intent": any_intent(chance, phone.state["view"])}, "/intent"
        if number % 3:
            path = chance.choice(PATHS)
            body = spoilt(chance, {"intent": body["intent"]} if path == "/preview" else body, odd)
        data, before = (
            chance.choice(BODIES) if number % 10 == 9 else json.dumps(body).encode(),
            entities(table),
        )
        answered = await phone.http.post(path, content=data)
        heard.append(answered.text)
        assert answered.status_code == 200 or (answered.status_code == 400 and answered.json()["error"]), (
            data[:300]
        )
        assert entities(table) == before or answered.json()["state"] == "accepted"
        if to_the_mc(table).asked and (reply := attempt(table, "accept")):
            played += bool(reply.entry and reply.entry.sender)
    assert played >= 3
    assert HIDDEN not in json.dumps([heard, phone.states])
    assert not (table.folder / LOG_FILE).exists(), (table.folder / LOG_FILE).read_text(encoding="utf-8")


@pytest.mark.slow
async def test_a_players_text_is_never_a_second_statement(table, serve, device, monkeypatch):
    monkeypatch.setattr(limits, "INTENTS", (10**6, 0))
    play(table, "pc Ama bonepicker stats=1\nphones allow all")
    phone = await device(serve(table), table, "Ama")
    for text in TEXTS:
        length = len(table.log)
        sent = await phone.send(answer("field:goals", goals=text))
        if sent["state"] == "accepted":
            assert len(table.log) == length + 1 and len(table.log.entry(length + 1).events) == 1
            await phone.hears(sent, "accepted")
    assert len(table.log) > len(TEXTS) / 2 and len(table.log.find()) == len(table.log)
