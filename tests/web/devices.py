"""A device that speaks to the server as the page does, with no browser."""

import asyncio
import json
from itertools import count

import httpx

from mc_console.phones.seats.showing import to_the_mc
from mc_console.phones.web.routes import COOKIE
from mc_rules.core.entities import Character

PATIENCE = 20
_ids = count(1)


def pc(table, name):
    return next(who for who in table.world.all(Character) if who.name == name)


def answer(question, stamp="", **answers):
    return {"kind": "answer", "question": question, "stamp": stamp, "answers": answers}


async def until(is_so):
    async with asyncio.timeout(PATIENCE):
        while not (found := is_so()):
            await asyncio.sleep(0.005)
    return found


class Device:
    def __init__(self, url, token=None):
        origin, _, self.code = url.rpartition("/")
        self.http = httpx.AsyncClient(
            base_url=origin,
            headers={"origin": origin, "user-agent": "iPhone"},
            timeout=PATIENCE,
            trust_env=False,
            verify=False,  # There is no TLS, and loading the certificates is slow.
        )
        if token:
            self.http.cookies.set(COOKIE, token, "127.0.0.1")
        self.states, self.reading = [], None

    @property
    def token(self):
        return self.http.cookies[COOKIE]

    @property
    def state(self):
        return self.states[-1]

    async def _read(self):
        try:
            async with self.http.stream("GET", "/events", params={"code": self.code}) as stream:
                async for line in stream.aiter_lines():
                    if line.startswith("data: ") and (state := json.loads(line[6:])):
                        self.states.append(state)
        except httpx.TransportError:
            return

    async def open(self):
        seen, self.reading = len(self.states), asyncio.create_task(self._read())
        await until(lambda: self.states[seen:])

    async def hang_up(self):
        self.reading.cancel()
        await asyncio.wait([self.reading])

    async def close(self):
        await self.hang_up()
        await self.http.aclose()

    async def sees(self, **wanted):
        await until(lambda: all(self.state[key] == value for key, value in wanted.items()))
        return self.state

    async def post(self, path, **body):
        return await self.http.post(path, json=body)

    async def join(self, table, wanted):
        if COOKIE not in self.http.cookies:
            await self.post("/token", code=self.code)
            await self.hang_up()
            await self.open()
        seat = wanted if wanted.islower() else pc(table, wanted).id
        return await self.post("/join", code=self.code, **{"as": seat})

    async def sit(self, table, wanted):
        await self.join(table, wanted)
        table.enter(f"accept {to_the_mc(table).asked[-1].number}")
        await self.sees(status="seated")

    async def send(self, intent, id=None):
        """An intent with no stamp is given that of its question, as the device was last shown it."""
        view = await until(lambda: self.state["view"])  # A seat that was just given may still be on its way.
        asked = view["questions"].get(intent["question"], {})
        stamped = intent | {"stamp": intent["stamp"] or asked.get("stamp", "")}
        return (await self.post("/intent", id=id or f"tap-{next(_ids)}", intent=stamped)).json()

    async def hears(self, sent, state):
        """Waits until something that it sent is in that state."""
        return await until(
            lambda: next(
                (s for s in self.state["sent"] if (s["id"], s["state"]) == (sent["id"], state)), None
            )
        )
