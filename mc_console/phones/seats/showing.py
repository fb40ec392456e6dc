"""What the MC is shown of the devices."""

from functools import partial

from mc_console.phones.seats.records import Request, Seat
from mc_console.phones.seats.seating import Seats, seats_of
from mc_console.phones.status import KINDS, Asked, Phones, Seated
from mc_console.view.common.context import ReadOnlyTable
from mc_console.view.common.replies import Preview


def _asked(seats: Seats, request: Request) -> Asked:
    who = seats.sender(request)
    if not request.seat:
        from mc_console.phones.seats import playing  # It would slow a launch with no phones.

        preview = partial(playing.preview, seats, request)
        return Asked(request.number, who, request.says, "", preview, request.doubt)
    holder = seats.holder(request.seat.character)
    doubt = f"That takes the seat from {holder.device}." if holder else ""
    return Asked(request.number, who, request.says, seats.name(request.seat), Preview, doubt)


def _seated(seats: Seats, name: str, seat: Seat) -> Seated:
    note = "PC is gone" if seats.viewer(seat) is None else ""
    return Seated(name, seat.device, seat.key in seats.connected, note)


def to_the_mc(table: ReadOnlyTable) -> Phones:
    seats = seats_of(table)
    server = seats.server
    return Phones(
        have_stopped=seats.kept.on and not server,
        url=f"{server.url}{seats.kept.code}" if server else "",
        others=server.others if server else (),
        doubt=server.doubt if server else "",
        seated=[_seated(seats, name, seat) for name, seat in seats.by_name().items()],
        choosing=len([key for key in seats.connected if not seats.knows(key)]),
        dropped=[seats.sender(each) for each in seats.dropped],
        asked=[_asked(seats, request) for request in seats.waiting],
        kinds=list(KINDS.items()),
        allowed=seats.kept.allowed,
    )
