"""Who has a seat, who is asking for one, and the queue in which everything waits for the MC."""

from __future__ import annotations

import secrets
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal

from mc_console.phones.seats.hosts import Screen, Server
from mc_console.phones.seats.records import Kept, Request, Seat, State
from mc_console.store import diaries
from mc_console.store.diaries import DiaryEdit
from mc_console.store.schema import SEATS
from mc_console.table.table import Table
from mc_console.view.common.context import ReadOnlyTable
from mc_rules.campaign.secrecy import Viewer
from mc_rules.core.entities import Character
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import count

if TYPE_CHECKING:
    from mc_console.phones.player.outlook import Proposal

MOST_SEATS = 24
MOST_ASKING = 12
SURPRISE_SECONDS = 2
"""For this long after the first request goes by itself, the MC may still be reaching for its key."""
_ENDED_KEPT = 15
"""How many of a seat's played requests are remembered, and how many of its others."""
_NOTICES_KEPT = 64
CODE_LENGTH = 4
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""None of these is easily taken for another."""
_UNNAMED = {"player": "Someone", "new": "New player", "table": "TV"}

Serve = Callable[["Seats", str | None, int | None], Server]
"""Starts a server at an address and port, or at ones that it chooses. It refuses if it cannot."""
Wanted = int | Literal["new", "table"]


class NoSeat(Refusal):
    """The device may not do that without a seat."""


class TooMany(Refusal):
    """A limit on how much may wait has been reached."""


class Seats:
    """The seats and requests of one table. A refusal that answers a device is safe for it to read."""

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
        self.notes_written = 0
        self.dropped: list[Request] = []
        """The requests that the latest change at the table has made stale."""
        self._gone: tuple[float, str] | None = None
        self._proposals: dict[int, Proposal] = {}
        """What each waiting answer would do, by its number, as of the last review."""
        if not table.save.read_only:
            table.listeners.append(self.review)

    @property
    def waiting(self) -> list[Request]:
        """Lists the requests oldest first, so that a new one never changes what the MC's key will do."""
        return [each for each in self.kept.requests if each.state == "waiting"]

    def answers_of(self, key: str) -> list[Request]:
        """Lists what one seat has sent that still waits, oldest first."""
        return [each for each in self.waiting if each.key == key and not each.seat]

    def knows(self, key: str) -> bool:
        """Says whether a device has a seat or has asked for one, and so needs no code."""
        return bool(self.seat(key) or self.asking(key))

    def is_the_code(self, code: str) -> bool:
        return bool(self.kept.code) and secrets.compare_digest(code.upper().encode(), self.kept.code.encode())

    def renew_code(self) -> None:
        self.kept.code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))

    def seat(self, key: str) -> Seat | None:
        return next((seat for seat in self.kept.seats if seat.key == key), None)

    def asking(self, key: str) -> Request | None:
        return next((each for each in self.kept.requests if each.seat and each.key == key), None)

    def character(self, seat: Seat) -> Character | None:
        """Returns the seat's latest PC whose making has not been undone. They may have been removed."""
        found = (self.table.world.find(id_, Character) for id_ in (seat.character, *reversed(seat.earlier)))
        return next(filter(None, found), None)

    def viewer(self, seat: Seat) -> Viewer | None:
        """Returns None while the seat's PC is gone. A new player whose PC is undone starts again."""
        if who := self.character(seat):
            return None if who.removed else Viewer(pc=who.id)
        return None if seat.kind == "player" else Viewer()

    def give(self, seat: Seat, made: Character) -> None:
        """Has a seat play a PC that its player has just made."""
        if last := self.character(seat):
            seat.earlier.append(last.id)
        seat.character = made.id

    def player(self, key: str) -> tuple[Seat, Viewer]:
        """Returns the seat and the viewer of a device that may send answers, or raises `NoSeat`."""
        seat = self.seat(key)
        if seat is None:
            raise NoSeat("This device has no seat. Choose a character first.")
        if seat.kind == "table":
            raise NoSeat("This device only shows the table.")
        viewer = self.viewer(seat)
        if viewer is None:
            raise NoSeat("This seat's character is no longer in the campaign.")
        return seat, viewer

    def holder(self, character: int | None) -> Seat | None:
        playing = ((seat, self.character(seat)) for seat in self.kept.seats)
        return next((seat for seat, who in playing if who and who.id == character), None)

    def name(self, seat: Seat) -> str:
        who = self.character(seat)
        return who.name if who else _UNNAMED[seat.kind]

    def by_name(self) -> dict[str, Seat]:
        """Gives each seat a name of its own, with a number after any that repeats."""
        named: dict[str, Seat] = {}
        for seat in self.kept.seats:
            name, number = self.name(seat), 1
            while name in named:
                number += 1
                name = f"{self.name(seat)} {number}"
            named[name] = seat
        return named

    def _told_apart(self, key: str, device: str) -> str:
        """Numbers a device that reads like another, as all do that come through one router or tunnel."""
        seats = [*self.kept.seats, *(request.seat for request in self.waiting if request.seat)]
        taken = {seat.device for seat in seats if seat.key != key}
        name, number = device, 1
        while name in taken:
            number += 1
            name = f"#{number} {device}"  # The number is first, since a narrow list cuts the end off.
        return name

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

    def write_note(self, edit: DiaryEdit) -> None:
        """Saves a player's note, in one transaction with the end of any request that brought it."""
        table = self.table
        diaries.write(table.save.database, edit, table.world.campaign.session, {SEATS: self.kept.text()})
        self.save()
        self.notes_written += 1
        self.review()

    def foreseen(self, key: str) -> list[Proposal]:
        """Lists what a seat's waiting answers would do, oldest first."""
        numbers = (each.number for each in self.answers_of(key))
        return [self._proposals[number] for number in numbers if number in self._proposals]

    def proposal(self, request: Request, earlier: Sequence[Proposal] = ()) -> Proposal:
        """Works out afresh what a waiting answer would do after some earlier ones, or raises `Refusal`."""
        from mc_console.phones.player import intents  # These would slow a launch with no phones.
        from mc_console.phones.player.outlook import outlook

        _, viewer = self.player(request.key)
        intent = intents.read_intent(request.intent)
        return intents.propose(outlook(self.table, viewer, earlier), intent, request.shown)

    def review(self) -> None:
        """Drops each waiting answer that no longer means what its player meant, and gives them the reason."""
        self.dropped, self._proposals = [], {}
        with self._watching_the_first():
            for request in self.waiting:
                if request.seat:
                    continue
                try:
                    self._proposals[request.number] = self.proposal(request, self.foreseen(request.key))
                except Refusal as refusal:
                    self.end(request, "refused", str(refusal))
                    self.dropped.append(request)
        if self.dropped:
            self.save()

    @contextmanager
    def _watching_the_first(self) -> Iterator[None]:
        """Notes it if the oldest request leaves, since the MC's key was aimed at that one."""
        first = next(iter(self.waiting), None)
        who = first and self.sender(first)
        try:
            yield
        finally:
            if first and not any(each is first for each in self.waiting):
                self._gone = self.now(), f"Request {first.number} ({who}) has just left Waiting"

    @contextmanager
    def from_a_phone(self) -> Iterator[None]:
        """Surrounds any change that the MC did not make."""
        self.screen.phone_acts()
        try:
            with self._watching_the_first():
                yield
        finally:
            self.tell()

    def chosen(self, number: int | None = None, acting: bool = True) -> Request:
        """Returns the request that the MC means. With no number, that is the one that has waited longest."""
        if not number and acting and (gone := self._gone):
            self._gone = None
            if 0 <= self.now() - gone[0] < SURPRISE_SECONDS:
                raise Refusal(f"{gone[1]}, so nothing was done.")
        if found := next((each for each in self.waiting if number in (None, 0, each.number)), None):
            return found
        for each in self.dropped:
            if number in (None, 0, each.number):
                raise Refusal(
                    f"Request {each.number} ({self.sender(each)}) was dropped. They read: {each.why}"
                )
        if not number:
            raise Refusal("Nothing from a phone is waiting.")
        raise Refusal(f"Request {number} is not waiting. It was answered, or taken back.")

    def add(self, request: Request, proposal: Proposal | None = None) -> None:
        if request.state == "waiting":
            request.number = self.kept.count = self.kept.count + 1
            if proposal:
                self._proposals[request.number] = proposal
        self.kept.requests.append(request)
        self._forget_old(request.key)

    def end(self, request: Request, state: State, why: str = "") -> None:
        request.state, request.why, request.ended = state, why, self.now()
        if state == "accepted":
            request.forget_answers()
        self._forget_old(request.key)

    def put_away(self, request: Request) -> None:
        """Forgets the answers of a request that has ended, and stops its phone from showing it."""
        request.is_put_away = True
        request.forget_answers()
        self._forget_old(request.key)

    def _forget_old(self, key: str) -> None:
        """Keeps the latest of each sort of ended request, so that many of one sort push out no other."""
        kept, sorts = [], Counter[tuple[bool, bool]]()
        for each in reversed(self.kept.requests):
            if each.key == key and each.state != "waiting":
                was_played = each.state == "accepted"
                sort = was_played, (bool(each.rolls) if was_played else each.is_put_away)
                sorts[sort] += 1
                if sorts[sort] > _ENDED_KEPT:
                    continue
            kept.append(each)
        self.kept.requests = kept[::-1]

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
        seat.device, asked, held = self._told_apart(key, device), self.asking(key), self.seat(key)
        if held and self.viewer(held) is not None:
            raise Refusal("This device has a seat already. Leave it first.")
        if asked and asked.seat == seat:
            return
        if not asked and len([each for each in self.waiting if each.seat]) >= MOST_ASKING:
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

    def _hand_over(self, old: Seat, new: Seat) -> str:
        """Moves all that a seat has sent to the device that takes its place, and says so for the MC."""
        waiting = len(self.answers_of(old.key))
        for request in self.kept.requests:
            if request.key == old.key:
                request.key = new.key
        notice = f"The {self.table.world.game.mc} has moved this seat to another device."
        if waiting:
            self.free(old.key, "removed", f"{notice} What you sent is still waiting, and shows there.")
            return f", in place of the other device, whose {count(waiting, 'request')} it takes over"
        self.free(old.key, "removed", notice)
        return ", in place of the other device"

    def admit(self, seat: Seat) -> str:
        """Seats a device, and says so. A PC has one seat, so this is also how a flat phone is replaced."""
        holder = self.holder(seat.character)
        if self.viewer(seat) is None:
            self.free(seat.key, "choosing", "That character is no longer there. Choose again.")
            self.tell()
            raise Refusal("That character is no longer there. The player is asked to choose again.")
        if holder is None and len(self.kept.seats) >= MOST_SEATS:
            raise Refusal(f"There are {MOST_SEATS} seats already. Free one first: phones remove NAME")
        self.free(seat.key)
        self.kept.seats.append(seat)
        replacing = self._hand_over(holder, seat) if holder else ""
        self.save()
        self.tell()
        what = {
            "player": f"plays {self.name(seat)}",
            "new": "may make a character",
            "table": "shows the table",
        }
        return f"{seat.device} {what[seat.kind]}{replacing}."

    def remove(self, seat: Seat) -> None:
        notice = f"The {self.table.world.game.mc} has removed this seat."
        if unplayed := [each.says for each in self.answers_of(seat.key)]:
            notice += f" This was not played: {' · '.join(unplayed)}"
        self.free(seat.key, "removed", notice)
        self.tell()

    def start(self, address: str | None, port: int | None) -> None:
        """Starts serving. If a new address or port will not do, a server that is running carries on."""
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
        if not self.kept.code:
            self.renew_code()
        self.review()
        self.save()
        self.tell()

    def stop(self) -> None:
        """Stops serving. Seats, and what they have sent, are kept for the next time."""
        if self.server:
            self.server.stop()
            self.server = None
            self.kept.requests = [each for each in self.kept.requests if not each.seat]
            self.connected.clear()


def seats_of(table: ReadOnlyTable) -> Seats:
    return table.attached(Seats)
