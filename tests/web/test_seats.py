"""Joining, sending and being answered, over HTTP."""

import csv
import io
import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from mc_console.commands.opening import open_table
from mc_console.phones.seats import playing
from mc_console.phones.seats.seating import seats_of
from mc_console.phones.seats.showing import to_the_mc
from mc_console.phones.web import limits
from mc_console.phones.web.routes import key_of
from mc_console.table.table import seeded
from mc_console.transfer.exporting import export
from mc_console.transfer.importing import import_campaign
from mc_rules import Refusal
from scripts.fixtures import FIXTURES
from tests.support import play, refused, sheet
from tests.view.looking import button, page, press, text
from tests.web.devices import answer, pc, until

DANGER = answer("move:danger", dice=[3, 4])
ROLLED = answer("move:danger", dice="roll")


@pytest.fixture
async def url(table, serve):
    play(
        table,
        "pc Ama bonepicker cool=1 hard=0 hot=1 sharp=2 weird=-1\npc Rue sword-master stats=1\nnpc Traitor",
    )
    return serve(table)


@pytest.fixture
async def ama(table, url, device):
    return await device(url, table, "Ama")


def later(table, seconds):
    now = seats_of(table).now
    seats_of(table).now = lambda: now() + seconds


async def test_a_device_sees_nothing_and_does_nothing_until_it_is_admitted(table, url, device):
    phone = await device(url)
    assert [each["name"] for each in phone.state["characters"]] == ["Ama", "Rue"]
    await phone.join(table, "Ama")
    assert (await phone.sees(status="asking"))["view"] is None
    assert (await phone.post("/intent", id="1", intent=DANGER)).status_code == 403
    table.enter("decline not tonight")
    await phone.sees(status="choosing", message="not tonight")
    await phone.sit(table, "Ama")
    assert phone.state["view"]["me"]["name"] == "Ama"


async def test_a_hidden_id_gets_the_answer_that_a_missing_one_does(table, url, device):
    phone, traitor = await device(url), table.world.state.names["Traitor"]
    await phone.post("/token", code=phone.code)
    hidden, missing = [await phone.post("/join", code=phone.code, **{"as": id_}) for id_ in (traitor, 987654)]
    assert (hidden.status_code, hidden.text) == (400, missing.text)


async def test_a_move_waits_and_its_entry_says_who_sent_it(table, ama, tmp_path):
    sent = await ama.send(DANGER)
    assert (sent["state"], len(table.log)) == ("waiting", 3)
    assert table.preview("accept").events == list((entry := table.enter("accept").entry).events)
    assert (entry.sender, sheet(table, "Ama")["last_roll"]["total"]) == ("Ama", 3 + 4 + 1)
    await ama.hears(sent, "accepted")
    table.enter("undo")
    await ama.hears(sent, "undone")
    table.enter("redo")
    await ama.hears(sent, "accepted")
    play(table, "amend 4 ama danger 5 5")
    assert {row["sender"] for row in csv.DictReader(io.StringIO(export(table, "csv")))} == {"", "Ama"}
    (file := tmp_path / "all.json").write_text(export(table, "json"), encoding="utf-8")
    import_campaign(file, tmp_path / "again.db")
    with open_table(tmp_path / "again.db") as again:
        assert [again.log.entry(number).sender for number in (3, 4, 5)] == [None, "Ama", None]


async def test_a_double_tap_does_nothing_twice_and_says_why(table, ama):
    first = await ama.send(DANGER, "a")
    assert await ama.send(ROLLED, "a") == first
    assert "sent that already" in (await ama.send(DANGER, "b"))["why"]
    table.enter("accept")
    assert (await ama.send(DANGER, "a"))["state"] == "accepted"
    assert "not done twice" in (await ama.send(DANGER, "c"))["why"]
    assert "Nothing from a phone" in refused(table, "accept")
    later(table, playing.DOUBLE_TAP_SECONDS)
    assert (await ama.send(DANGER, "d"))["state"] == "waiting"


async def test_the_programs_dice_are_thrown_once_and_only_as_the_move_is_played(table, ama):
    thrown = []
    table.dice = lambda: thrown.append(1) or (1, 2)
    sent = await ama.send(ROLLED)
    await ama.post("/withdraw", id=sent["id"])
    later(table, 5)
    await ama.send(ROLLED)
    table.enter("decline")
    assert (sent["dice"], thrown) == (None, [])
    table.enter("phones allow moves")
    assert (played := await ama.send(ROLLED))["dice"] == [1, 2]
    assert await ama.send(ROLLED, played["id"]) == played
    later(table, 5)
    for changed in (ROLLED, answer("move:danger", dice="roll", bonus=1)):
        assert (await ama.send(changed))["state"] == "waiting"
    playing.let_through(seats_of(table))
    assert thrown == [1]
    assert all("dice for this move" in asked.doubt for asked in to_the_mc(table).asked)


async def test_an_answer_to_a_roll_that_has_gone_is_dropped(table, ama):
    play(table, "npc Sarl\nama seize sarl 4 4")
    roll = await until(
        lambda: next((q for q in ama.state["view"]["questions"].values() if "pick:" in q["id"]), None)
    )
    options = [choice["id"] for choice in roll["fields"][0]["choices"]][: roll["fields"][0]["most"]]
    sent = await ama.send(answer(roll["id"], roll.get("stamp", ""), options=options))
    table.enter("undo")
    assert "no longer applies" in (await ama.hears(sent, "refused"))["why"]
    assert "has just left Waiting" in refused(table, "accept")
    assert "was dropped" in refused(table, "accept")


async def test_a_request_that_is_taken_back_does_not_pass_the_key_to_the_next(table, ama):
    first, _ = await ama.send(DANGER), await ama.send(answer("move:danger", dice=[6, 6]))
    await ama.post("/withdraw", id=first["id"])
    assert "nothing was done" in refused(table, "accept")
    assert "6 6" in table.enter("accept").entry.line


async def test_a_seat_and_what_it_sent_outlast_a_restart(table, url, ama, serve):
    sent = await ama.send(DANGER)
    port = seats_of(table).server.port
    table.close()
    await ama.reading
    with open_table(table.path, seeded(1)) as again:
        assert serve(again, port) == url
        await ama.open()
        assert (ama.state["status"], ama.state["sent"]) == ("seated", [sent])
        again.enter("accept")
        assert (await ama.send(DANGER, sent["id"]))["state"] == "accepted"
        assert len(again.log) == 4


async def test_a_seat_and_a_request_from_format_2_need_no_code(tmp_path, serve, device):
    path, token = shutil.copyfile(FIXTURES / "format-2" / "fallen-empires.db", tmp_path / "Old.db"), "k" * 43
    with open_table(path, read_only=True) as old:
        seat = {"key": key_of(token), "kind": "player", "character": pc(old, "Ama").id}
    request = {
        "number": 1,
        "key": key_of(token),
        "says": "A roll",
        "id": "a",
        "intent": DANGER,
        "kind": "moves",
    }
    with closing(sqlite3.connect(path)) as save, save:
        kept = json.dumps({"on": True, "seats": [seat], "requests": [request], "count": 1})
        save.execute("INSERT INTO bookmark VALUES ('seats', ?)", (kept,))
    with open_table(path) as table:
        ama = await device(serve(table).rpartition("/")[0] + "/", token=token)
        assert (ama.state["view"]["me"]["name"], ama.state["sent"][0]["state"]) == ("Ama", "waiting")
        assert table.enter("accept").entry.line == "ama danger 3 4"


async def test_without_the_code_a_device_learns_nothing_and_guesses_are_slowed(
    table, url, device, monkeypatch
):
    origin, _, code = url.rpartition("/")
    stranger = await device(f"{origin}/")
    await stranger.reading
    assert stranger.state["status"] == "locked"
    assert not any(name in json.dumps(stranger.states) for name in ("Salt Road", "Ama"))
    assert (await stranger.post("/token")).status_code == 403 and not stranger.http.cookies
    made_up = await device(f"{origin}/", token="k" * 43)
    assert (await made_up.join(table, "Ama")).status_code == 403 and to_the_mc(table).asked == []
    guesses = [(await stranger.post("/token", code=each)).status_code for each in ["0000"] * 6 + [code]]
    assert guesses == [403] * 5 + [429] * 2
    later_on = limits.monotonic() + 10
    monkeypatch.setattr(limits, "monotonic", lambda: later_on)
    assert (await stranger.post("/token", code=code.lower())).status_code == 200


async def test_a_new_code_shuts_out_those_with_no_seat(table, url, ama, device):
    looking = await device(url)
    table.enter("phones code")
    await looking.reading
    assert (looking.state["status"], (await device(url)).state["status"]) == ("locked", "locked")
    await ama.sees(status="seated", code=to_the_mc(table).url.rpartition("/")[2])


async def test_a_request_with_no_cookie_is_given_none(table, url, ama, device):
    bare = await device(url)
    assert (await bare.post("/join", code=bare.code, **{"as": "new"})).status_code == 401
    assert (await bare.post("/intent", id="1", intent=DANGER)).status_code == 401
    await bare.http.get("/")
    assert (bare.state["cookie"], list(bare.http.cookies), to_the_mc(table).asked) == (False, [], [])


async def test_a_restart_says_that_phones_have_stopped_until_they_are_left_off(table, url):
    assert "Phones were on" not in text(page(table, "waiting"))
    table.close()
    with open_table(table.path, seeded(1)) as again:
        press(again, button(page(again, "waiting"), "leave them off"))
    with open_table(table.path, seeded(1)) as again:
        assert "Phones were on" not in text(page(again, "waiting"))


async def test_no_token_is_stored_and_no_seat_leaves_the_save(table, ama):
    await ama.send(DANGER)
    play(table, "accept\ncopy For a friend")
    key, copy = key_of(ama.token), (table.folder / "For a friend.db").read_bytes()
    assert key.encode() in table.path.read_bytes() and key.encode() not in copy
    assert not any(ama.token.encode() in file.read_bytes() for file in table.folder.glob("*.db"))
    assert key not in export(table, "json") + export(table, "csv") + table.enter("dump").message


async def test_a_new_player_is_bound_to_whom_they_make_through_undo_and_redo(table, url, device):
    phone = await device(url, table, "new")
    await phone.send(answer("create", playbook="hocus", name="Wren", line="1"))
    assert table.enter("accept").entry.sender == "Wren"
    hers = {"character": pc(table, "Wren").id, "kind": "player"}
    await phone.sees(seat=hers)
    table.enter("undo")
    await phone.sees(seat={"character": None, "kind": "new"})
    table.enter("redo")
    await phone.sees(seat=hers)


async def test_a_seat_sleeps_while_its_character_is_removed(table, ama):
    await ama.send(DANGER)
    table.enter("ama remove")
    assert (await ama.sees(status="choosing"))["view"] is None
    assert to_the_mc(table).asked == []
    table.enter("undo")
    await ama.sees(status="seated")


async def test_a_seat_can_be_moved_or_removed(table, url, ama, device):
    second = await device(url, table, "Ama")
    assert (await ama.sees(status="removed"))["view"] is None
    await second.send(DANGER)
    table.enter("phones remove ama")
    await second.sees(status="removed", view=None)
    assert (to_the_mc(table).seated, to_the_mc(table).asked) == ([], [])
    assert (await second.post("/intent", id="1", intent=DANGER)).status_code == 403


async def test_a_whisper_reaches_one_phone_and_no_secret_reaches_any(table, url, ama, device):
    rue, tv = await device(url, table, "Rue"), await device(url, table, "table")
    before = len(rue.states), len(tv.states)
    play(table, "secret The well is poisoned.\nwhisper ama You know that ring.")
    await until(lambda: "that ring" in json.dumps(ama.state))
    assert (len(rue.states), len(tv.states)) == before
    assert "poisoned" not in json.dumps(ama.states) and "Traitor" not in json.dumps(ama.states)
    assert (await tv.post("/intent", id="1", intent=answer("create", name="Box"))).status_code == 403
    assert "that ring" not in export(table, "recap") + export(table, "sheets")


async def test_a_request_goes_on_waiting_if_its_entry_cannot_be_saved(table, ama, monkeypatch):
    def full(*arguments):
        raise Refusal(f"Cannot save to {table.path}: the disk is full.")

    table.enter("phones allow all")
    with monkeypatch.context() as patch:
        patch.setattr(table.save, "append", full)
        sent = await ama.send(ROLLED)
        assert (sent["state"], sent["why"], sent["dice"]) == ("waiting", "", None)
        assert "disk is full" in refused(table, "accept")
    assert len(table.enter("accept").entry.dice) == 2
