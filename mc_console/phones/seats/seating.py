"""Who has a seat, who is asking for one, and the queue in which everything waits for the MC."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from mc_console.phones.seats.hosts import Screen, Server
from mc_console.phones.seats.records import Kept, Request, Seat, State
from mc_console.store.schema import SEATS
from mc_console.table.table import Table
from mc_console.view.common.context import ReadOnlyTable
from mc_rules.campaign.secrecy import Viewer
from mc_rules.core.entities import Character
from mc_rules.core.refusals import Refusal

MOST_SEATS = 24
MOST_ASKING = 12
SURPRISE_SECONDS = 2
"""For this long after the first request goes by itself, the MC may still be reaching for its key."""
_ENDED_KEPT = 15
"""How many of a seat's played requests are remembered, and how many of its others."""
_NOTICES_KEPT = 64
_UNNAMED = {"player": "Someone", "new": "New player", "table": "TV"}

Serve = Callable[["Seats", str | None, int | None], Server]
"""Starts a server at an address and port, or at ones that it chooses. It refuses if it cannot."""
Wanted = int | Literal["new", "table"]


class NoSeat(Refusal):
    """The device may not do that without a seat."""


class TooMany(Refusal):
    """A limit on how much may wait has been reached."""


class Seats:
    """A device is known by its `key`. A refusal that answers a device is safe for it to read."""

    def __init__(self, table: Table) -> None:
        self.table, self.kept = table, Kept.read(table.recall(SEATS))
        self.kept.requests = [each for each in self.kept.requests if not each.seat]
        if not self.waiting:
            self.kept.count = 0
        self.server: Server | None = None
        self.serve: Serve | None = None
        """Starts the server. Only a table that is on the screen has one."""
        self.screen = Screen()
        table.on_close.append(self.stop)
        self.now: Callable[[], float] = time.time
        self.listeners: list[Callable[[], None]] = []
        self.connected = Counter[str]()
        """How many pages each device has open."""
        self.notices: dict[str, tuple[str, str]] = {}
        """For a device that was turned away or removed: its status, and what it is told."""
        self._gone: tuple[float, str] | None = None

    @property
    def waiting(self) -> list[Request]:
        """Oldest first, so that a new request never changes what the MC's key will do."""
        return [each for each in self.kept.requests if each.state == "waiting"]

    def seat(self, key: str) -> Seat | None:
        return next((seat for seat in self.kept.seats if seat.key == key), None)

    def asking(self, key: str) -> Request | None:
        return next((each for each in self.kept.requests if each.seat and each.key == key), None)

    def character(self, seat: Seat) -> Character | None:
        """None also while they are removed or undone. The seat is theirs again if they come back."""
        who = self.table.world.find(seat.character, Character)
        return who if who and not who.removed else None

    def viewer(self, seat: Seat) -> Viewer | None:
        """None while the seat's PC is gone. A new player whose PC is undone starts again."""
        if who := self.character(seat):
            return Viewer(pc=who.id)
        is_removed = self.table.world.find(seat.character, Character)
        return None if seat.kind == "player" or is_removed else Viewer()

    def holder(self, character: int | None) -> Seat | None:
        return next((s for s in self.kept.seats if character and s.character == character), None)

    def name(self, seat: Seat) -> str:
        who = self.table.world.find(seat.character, Character)
        return who.name if who else _UNNAMED[seat.kind]

    def by_name(self) -> dict[str, Seat]:
        named: dict[str, Seat] = {}
        for seat in self.kept.seats:
            names = (self.name(seat) + (f" {n}" if n > 1 else "") for n in range(1, MOST_SEATS + 2))
            named[next(name for name in names if name not in named)] = seat
        return named

    def sender(self, request: Request) -> str:
        if request.seat:
            return request.seat.device
        return next((name for name, seat in self.by_name().items() if seat.key == request.key), "Someone")

    def choices(self) -> list[Character]:
        return [who for who in self.table.world.all(Character) if not (who.removed or who.dead)]

    def save(self) -> None:
        self.table.remember(SEATS, self.kept.text())

    def tell(self) -> None:
        self.screen.phones_changed()
        for listener in self.listeners:
            listener()

    @contextmanager
    def from_a_phone(self) -> Iterator[None]:
        """Surrounds any change that the MC did not make."""
        first = next(iter(self.waiting), None)
        who = first and self.sender(first)
        self.screen.phone_acts()
        try:
            yield
        finally:
            if first and not any(each is first for each in self.waiting):
                self._gone = self.now(), f"Request {first.number} ({who}) has just left Waiting"
            self.tell()

    def chosen(self, number: int | None = None, acting: bool = True) -> Request:
        """The request that the MC means, which with no number is the one that has waited longest."""
        if not number and acting and (gone := self._gone):
            self._gone = None
            if 0 <= self.now() - gone[0] < SURPRISE_SECONDS:
                raise Refusal(f"{gone[1]}, so nothing was done.")
        if found := next((each for each in self.waiting if number in (None, 0, each.number)), None):
            return found
        if not number:
            raise Refusal("Nothing from a phone is waiting.")
        raise Refusal(f"Request {number} is not waiting. It was answered, or taken back.")

    def add(self, request: Request) -> Request:
        if request.state == "waiting":
            request.number = self.kept.count = self.kept.count + 1
        self.kept.requests.append(request)
        self._forget_old(request.key)
        return request

    def end(self, request: Request, state: State, why: str = "") -> None:
        request.state, request.why, request.intent, request.ended = state, why, None, self.now()
        self._forget_old(request.key)

    def _forget_old(self, key: str) -> None:
        """Refused requests are counted apart, so that sending many cannot make a played one forgotten."""
        ended = [each for each in self.kept.requests if each.key == key and each.state != "waiting"]
        old = [
            *[each for each in ended if each.state == "accepted" and each.rolls][:-_ENDED_KEPT],
            *[each for each in ended if each.state == "accepted" and not each.rolls][:-_ENDED_KEPT],
            *[each for each in ended if each.state != "accepted"][:-_ENDED_KEPT],
        ]
        self.kept.requests = [each for each in self.kept.requests if not any(each is o for o in old)]

    def connect(self, key: str, pages: int) -> None:
        """Notes that a device has opened the page, or with -1 that it has closed it."""
        self.connected += Counter({key: pages})
        self.screen.phones_changed()

    def join(self, key: str, wanted: Wanted, device: str) -> None:
        if isinstance(wanted, int):
            # One answer for every id that is not offered, so that none can be told from another.
            if not (who := next((who for who in self.choices() if who.id == wanted), None)):
                raise Refusal("That character is not there to choose.")
            seat, says = Seat(key=key, kind="player", character=wanted), f"asks to play {who.name}"
        else:
            seat = Seat(key=key, kind=wanted)
            says = "asks to make a new character" if wanted == "new" else "asks to show the table's view"
        seat.device, asked, held = device, self.asking(key), self.seat(key)
        if held and self.viewer(held) is not None:
            raise Refusal("This device has a seat already. Leave it first.")
        if asked and asked.seat == seat:
            return
        if not asked and sum(bool(each.seat) for each in self.waiting) >= MOST_ASKING:
            raise TooMany("Too many devices are asking to join. Try again in a moment.")
        with self.from_a_phone():
            self.free(key)
            self.add(Request(number=0, key=key, says=says, seat=seat))

    def leave(self, key: str) -> None:
        if self.seat(key) or self.asking(key) or key in self.notices:
            with self.from_a_phone():
                self.free(key)

    def free(self, key: str, status: str = "", notice: str = "") -> None:
        """Forgets a device's seat, and all that it has sent."""
        self.kept.requests = [each for each in self.kept.requests if each.key != key]
        self.notices.pop(key, None)
        if notice:
            self.notices = dict([*self.notices.items(), (key, (status, notice))][-_NOTICES_KEPT:])
        if seat := self.seat(key):
            self.kept.seats.remove(seat)
            self.save()

    def admit(self, seat: Seat) -> str:
        """A PC has one seat, so admitting a second phone is how a lost or flat one is replaced."""
        mc, holder = self.table.world.game.mc, self.holder(seat.character)
        if self.viewer(seat) is None:
            self.free(seat.key, "choosing", "That character is no longer there. Choose again.")
            self.tell()
            raise Refusal("That character is no longer there. The player is asked to choose again.")
        if holder:
            self.free(holder.key, "removed", f"The {mc} has moved this seat to another device.")
        elif len(self.kept.seats) >= MOST_SEATS:
            raise Refusal(f"There are {MOST_SEATS} seats already. Free one first: phones remove NAME")
        self.free(seat.key)
        self.kept.seats.append(seat)
        self.save()
        self.tell()
        what = {
            "player": f"plays {self.name(seat)}",
            "new": "may make a character",
            "table": "shows the table",
        }
        return f"{seat.device} {what[seat.kind]}{', in place of the other device' if holder else ''}."

    def remove(self, seat: Seat) -> None:
        self.free(seat.key, "removed", f"The {self.table.world.game.mc} has removed this seat.")
        self.tell()

    def start(self, address: str | None, port: int | None) -> None:
        """If the new address or port will not do, a server that is running carries on."""
        if self.serve is None:
            raise Refusal(
                "Phones need the screen, where you admit them. Use `mc-console open`, and not `run`."
            )
        old = self.server
        if old and address in (None, old.address) and port in (None, old.port) and old.look_again():
            self.tell()
            return
        self.server = self.serve(self, address, port)
        if old:
            old.stop()
        self.kept.address, self.kept.port = self.server.address, self.server.port
        self.kept.on = True
        self.save()
        self.tell()

    def stop(self) -> None:
        """Seats, and what they have sent, are kept for the next time."""
        if self.server:
            self.server.stop()
            self.server = None
            self.kept.requests = [each for each in self.kept.requests if not each.seat]
            self.connected.clear()


def seats_of(table: ReadOnlyTable) -> Seats:
    return table.attached(Seats)
