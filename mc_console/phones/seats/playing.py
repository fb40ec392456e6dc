"""A seat's intents: taking one in, and playing it once the MC accepts it or lets its kind through.

The program's dice are thrown only as a request is played, so there is no throw to see and then take back.
"""

from __future__ import annotations

from hashlib import sha256
from typing import Any

from mc_console.phones.player import intents
from mc_console.phones.seats.records import Kept, Request, Seat
from mc_console.phones.seats.seating import NoSeat, Seats, TooMany
from mc_console.store.schema import SEATS
from mc_console.table import faults
from mc_console.table.table import Table
from mc_console.talk.reading import Understood
from mc_console.view.common.replies import Preview, Reply
from mc_rules.campaign.secrecy import Viewer
from mc_rules.core.dice import Dice
from mc_rules.core.entities import Character
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.story import holding_back

MOST_WAITING = 8
"""From one seat."""
DOUBLE_TAP_SECONDS = 2
SECOND_THROW_SECONDS = 120
"""For this long, the program's dice for the same move again need the MC's word."""


def _middling(count: int = 2, sides: int = 6, /) -> tuple[int, ...]:
    return (sides // 2 + 1,) * count


def _player(seats: Seats, key: str) -> tuple[Seat, Viewer]:
    if not (seat := seats.seat(key)):
        raise NoSeat("This device has no seat. Choose a character first.")
    if seat.kind == "table":
        raise NoSeat("This device only shows the table.")
    if (viewer := seats.viewer(seat)) is None:
        raise NoSeat("This seat's character is no longer in the campaign.")
    return seat, viewer


def _read(table: Table, line: str, dice: Dice) -> Understood:
    read = table.understand(line, dice)
    if read.at_table:
        raise Refusal("A phone cannot send that.")
    if not any(read.outcome):
        raise Refusal("That would change nothing.")
    return read._replace(outcome=holding_back.as_the_players_own(read.outcome))


def _proposal(seats: Seats, request: Request) -> intents.Proposal:
    """Worked out afresh, since the roll or question that it answers may have changed."""
    return intents.propose(seats.table, _player(seats, request.key)[1], intents.read_intent(request.intent))


def explain(seats: Seats, key: str, data: object) -> dict[str, Any]:
    return intents.explain(seats.table, _player(seats, key)[1], intents.read_intent(data))


def submit(seats: Seats, key: str, id_: str, data: object) -> Request:
    """An intent that cannot be played is kept as refused, so that its id always gets the same answer."""
    viewer = _player(seats, key)[1]
    own = [each for each in seats.kept.requests if each.key == key]
    if known := next((each for each in own if each.id == id_), None):
        return known
    intent = intents.read_intent(data)
    if sum(each.state == "waiting" for each in own) >= MOST_WAITING:
        raise TooMany(f"You have {MOST_WAITING} things waiting already. Wait, or take one back.")
    request = Request(number=0, key=key, id=id_, says="", intent=data)
    try:
        _fill(seats, request, intents.propose(seats.table, viewer, intent), intent.question, own)
    except Refusal as refusal:
        request.says = request.says or "Not sent"
        seats.end(request, "refused", str(refusal))
    with seats.from_a_phone():
        seats.add(request)
        _let_through(seats, request)
        if request.state == "waiting":
            seats.save()
    return request


def _fill(
    seats: Seats, request: Request, proposal: intents.Proposal, question: str, own: list[Request]
) -> None:
    table, line = seats.table, proposal.line
    request.says, request.kind = proposal.says, proposal.kind
    request.mark = sha256(line.encode(errors="replace")).hexdigest()[:16]

    def stands_since(other: Request, seconds: int) -> bool:
        is_recent = other.entry and seats.now() - other.ended < seconds and other.entry <= len(table.log)
        return bool(is_recent and other.entry and not table.log.entry(other.entry).undone)

    for same in (each for each in own if each.mark == request.mark):
        if same.state == "waiting":
            raise Refusal(f"You have sent that already, and it is waiting for the {table.world.game.mc}.")
        if stands_since(same, DOUBLE_TAP_SECONDS):
            raise Refusal("That was done a moment ago, so it was not done twice.")
    if proposal.rolls_dice:
        request.rolls = question
    again = (each for each in own if request.rolls and each.rolls == request.rolls)
    if any(each.state == "waiting" or stands_since(each, SECOND_THROW_SECONDS) for each in again):
        request.doubt = "They asked for the program's dice for this move a moment ago."


def withdraw(seats: Seats, key: str, id_: str) -> Request:
    """One that has been answered meanwhile stays as it is."""
    request = next((e for e in seats.kept.requests if e.key == key and e.id == id_ and not e.seat), None)
    if request is None:
        raise Refusal("This device has sent nothing by that name.")
    if request.state == "waiting":
        with seats.from_a_phone():
            seats.end(request, "withdrawn", "You took it back.")
            seats.save()
    return request


def preview(seats: Seats, request: Request) -> Preview:
    """For the MC, so it may tell of anything."""
    try:
        line = _proposal(seats, request).line
    except Refusal as refusal:
        return Preview(refusal=refusal)
    found = seats.table.preview(line)
    return found._replace(
        strict=line, events=[each for each in found.events if each.kind != holding_back.HELD]
    )


def accept(seats: Seats, request: Request) -> Reply:
    if request.seat:
        return Reply(message=seats.admit(request.seat))
    table, who, why = seats.table, seats.sender(request), ""
    try:
        line = _proposal(seats, request).line
        why = "The table cannot take that just now."  # Its own refusal could name anything.
        read = _read(table, line, table.dice)
    except Refusal as refusal:
        seats.end(request, "refused", why or str(refusal))
        seats.save()
        seats.tell()
        raise Refusal(f"Request {request.number} ({who}) no longer fits, and is dropped. {refusal}") from None
    reply = _record(seats, request, read)
    seats.tell()
    return reply


def _record(seats: Seats, request: Request, read: Understood) -> Reply:
    """The entry and the end of its request are saved together, or neither is."""
    table, before, (seat, viewer) = seats.table, seats.kept.text(), _player(seats, request.key)
    sender = seats.name(seat)
    made = (new for _, old, new in read.outcome.changes if old is None and isinstance(new, Character))
    if viewer.pc is None and (who := next(made, None)):
        seat.character, sender = who.id, who.name
    request.entry = table.world.state.number
    seats.end(request, "accepted")
    try:
        return table.record(read.line, read.outcome, sender=sender, bookmarks={SEATS: seats.kept.text()})
    except Exception:
        seats.kept, request.state, request.entry = Kept.read(before), "waiting", None
        raise


def decline(seats: Seats, request: Request, why: str = "") -> Reply:
    mc, who = seats.table.world.game.mc, seats.sender(request)
    if request.seat:
        seats.free(request.key, "choosing", why or f"The {mc} did not let this device in.")
    else:
        seats.end(request, "declined", why or f"The {mc} said no.")
        seats.save()
    seats.tell()
    return Reply(message=f"Declined request {request.number} ({who}).")


def _may_pass(seats: Seats, request: Request) -> bool:
    is_allowed = request.kind in seats.kept.allowed and not request.doubt
    return is_allowed and request.state == "waiting" and not seats.screen.is_busy()


def let_through(seats: Seats) -> None:
    """Plays the oldest request that needs no asking. The screen calls this until the MC's hands are free."""
    for request in seats.waiting:
        if _may_pass(seats, request) and _is_plain(seats, request):
            with seats.from_a_phone():
                _let_through(seats, request)
            return


def _is_plain(seats: Seats, request: Request) -> bool:
    """Whether it can be played now. One that fails, or bends a rule, is left for the MC for good."""
    table = seats.table
    try:
        changes, events = _read(table, _proposal(seats, request).line, _middling).outcome
    except Refusal:
        request.doubt = "It could not be played when it came."
        return False
    if warning := next((event.text for event in events if event.kind == "warning"), None):
        request.doubt = warning
        return False
    after = World(table.world.state.drafted(changes), table.world.content, table.world.game)
    return not seats.screen.is_upset_by(after)


def _let_through(seats: Seats, request: Request) -> None:
    table = seats.table
    try:
        if _may_pass(seats, request) and _is_plain(seats, request):
            with table.throwing():
                _record(seats, request, _read(table, _proposal(seats, request).line, table.dice))
    except Exception as error:
        # It goes on waiting. Accepting it will tell the MC what is wrong, which the phone must not be told.
        if not isinstance(error, Refusal):
            faults.record(table.path.parent, "letting a request through", error)
        for each in seats.waiting:
            if each.number == request.number:
                each.doubt = "It could not be played when it came."
