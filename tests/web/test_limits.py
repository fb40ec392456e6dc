"""The server's guards, tried on a table of the test's own."""

import asyncio
import json
import socket

import pytest

from mc_console.phones.seats.seating import seats_of
from mc_console.phones.seats.showing import to_the_mc
from mc_console.phones.web import limits, streams
from mc_console.phones.web.routes import COOKIE
from tests.support import play
from tests.web.devices import answer, until


@pytest.fixture
def connect(table):
    """A bare connection, which sends just what it is given."""
    writers = []

    async def opened(text=""):
        reader, writer = await asyncio.open_connection("127.0.0.1", port := seats_of(table).server.port)
        host = f"127.0.0.1:{port}"
        text = text.replace("CODE", seats_of(table).kept.code)
        writer.write(text.replace("HEADERS", f"Host: {host}\r\nOrigin: http://{host}").encode())
        writers.append(writer)
        return reader

    yield opened
    for writer in writers:
        writer.transport.abort()


async def ends(reader):
    try:
        return await asyncio.wait_for(reader.read(), 20)
    except ConnectionError:
        return b""


async def test_every_answer_carries_the_strict_headers(table, serve, device):
    phone = await device(serve(table))
    for path, status in (
        ("/", 200),
        ("/static/index.html", 200),
        ("/x", 404),
        ("/static/%2e%2e/routes.py", 404),
    ):
        answered = await phone.http.get(path)
        policy = answered.headers["content-security-policy"]
        assert (answered.status_code, answered.headers["x-content-type-options"]) == (status, "nosniff")
        assert (
            "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
        )
    cookie = (await phone.post("/token", code=phone.code)).headers["set-cookie"].lower()
    assert "httponly" in cookie and "samesite=strict" in cookie


async def test_another_host_or_origin_is_refused(table, serve, device):
    phone = await device(serve(table))
    assert (await phone.http.get("/events", headers={"host": "other.example"})).status_code == 421
    assert (await phone.http.get("/events", headers={"origin": "http://other.example"})).status_code == 403
    for origin in ("http://other.example", "null", "http://127.0.0.1:1"):
        assert (
            await phone.http.post("/join", json={"as": "new"}, headers={"origin": origin})
        ).status_code == 403
    await phone.post("/token", code=phone.code)
    del phone.http.headers["origin"]
    assert (await phone.join(table, "new")).status_code == 403
    assert to_the_mc(table).asked == []


async def test_too_much_is_refused_without_being_read(table, serve, device, connect):
    phone = await device(serve(table))
    for size in (limits.BODY_BYTES + 1, 1_000_000):
        answered = await phone.http.post("/intent", content=b" " * size)
        assert (answered.status_code, answered.json()) == (413, {"error": "That is too long to send."})
    for text, status in (
        ("POST /join HTTP/1.1\r\nHEADERS\r\nContent-Length: 99999999999\r\n\r\n", b"413"),
        ("POST /join HTTP/1.1\r\nHEADERS\r\nTransfer-Encoding: chunked\r\n\r\n", b"411"),
        (f"GET / HTTP/1.1\r\nHEADERS\r\nX: {'x' * 20_000}\r\n\r\n", b"400"),
        ("\x16\x03\x01 hello\r\n\r\n", b"400"),
    ):
        assert status in await (await connect(text)).readline()


async def test_too_many_are_refused_and_another_seat_is_not(table, serve, device, monkeypatch):
    monkeypatch.setattr(limits, "INTENTS", (12, 0))
    play(table, "pc Ama bonepicker stats=1\npc Rue sword-master stats=1")
    url = serve(table)
    ama, rue = await device(url, table, "Ama"), await device(url, table, "Rue")
    moves = [answer("move:danger", dice=[1 + n % 6, 1 + n // 6]) for n in range(13)]
    answers = [await ama.send(each) for each in moves]
    assert [each.get("state") for each in answers] == ["waiting"] * 8 + [None] * 5
    assert "8 things waiting" in answers[8]["error"] and "too many requests" in answers[12]["error"]
    assert (await rue.send(moves[0]))["state"] == "waiting"


async def test_silent_and_half_sent_requests_are_dropped(table, serve, device, connect, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.25)
    monkeypatch.setattr(streams, "BEAT_SECONDS", 0.05)
    serve(table)
    stream = await connect("GET /events?code=CODE HTTP/1.1\r\nHEADERS\r\n\r\n")
    halves = ("", "GET / HT", "POST /join HTTP/1.1\r\nHEADERS\r\nContent-Length: 20\r\n\r\n{")
    for reader in [await connect(text) for text in halves]:
        assert await ends(reader) == b""
    await stream.readuntil(b"event: beat")
    table.enter("pc Ama bonepicker stats=1")
    await stream.readuntil(b'"Ama"')


async def test_idle_connections_and_strangers_cannot_shut_a_seat_out(
    table, serve, device, connect, monkeypatch
):
    monkeypatch.setattr(limits, "CONNECTIONS_AN_ADDRESS", 8)
    monkeypatch.setattr(limits, "UNSEATED_STREAMS", 2)
    table.enter("pc Ama bonepicker stats=1")
    ama = await device(serve(table), table, "Ama")
    await ama.hang_up()
    strangers = [await connect("GET /events?code=CODE HTTP/1.1\r\nHEADERS\r\n\r\n") for _ in range(3)]
    assert [(await each.readline()).split()[1] for each in strangers] == [b"200", b"200", b"429"]
    idle = [await connect() for _ in range(20)]
    assert await ends(idle[0]) == b""
    await ama.open()
    assert ama.state["status"] == "seated"
    assert len(seats_of(table).server._state.connections) <= 8


async def test_a_stream_that_is_never_read_is_dropped_while_others_go_on(table, serve, device, monkeypatch):
    monkeypatch.setattr(limits, "UNREAD_SECONDS", 0.05)
    play(table, "pc Ama bonepicker stats=1\npc Rue sword-master stats=1")
    url = serve(table)
    ama, rue = await device(url, table, "Ama"), await device(url, table, "Rue")
    await ama.hang_up()
    await until(lambda: not to_the_mc(table).seated[0].connected)
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", port := seats_of(table).server.port))
        deaf.send(
            f"GET /events HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nCookie: {COOKIE}={ama.token}\r\n\r\n".encode()
        )
        await until(lambda: to_the_mc(table).seated[0].connected)
        (held,) = [c for c in seats_of(table).server._state.connections if c.client == deaf.getsockname()]
        held.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
        for number in range(200):
            table.enter(f"share Hour {number} passes.")
            await until(lambda: f"Hour {number} " in json.dumps(rue.state))  # noqa: B023
            if not to_the_mc(table).seated[0].connected:
                break
    assert number < 199


async def test_turning_phones_off_ends_every_stream_and_frees_the_port_at_once(table, serve, device, connect):
    phone = await device(serve(table))
    half, port = await connect("GET / HT"), seats_of(table).server.port
    await phone.http.get("/")
    table.enter("phones off")
    socket.create_server(("127.0.0.1", port)).close()
    await asyncio.wait_for(phone.reading, 20)
    assert await ends(half) == b""
