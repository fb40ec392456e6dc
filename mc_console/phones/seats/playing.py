"""A seat's intents: taking one in, and playing it once the MC accepts it or lets its kind through.

The program's dice are thrown only as a request is played, so there is no throw to see and then take back.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from mc_console.phones.player import intents, own_notes, shown
from mc_console.phones.player.outlook import Outlook, Proposal, outlook
from mc_console.phones.seats.records import Kept, Request, Seat, Settled
from mc_console.phones.seats.seating import Seats, TooMany
from mc_console.store import diaries
from mc_console.store.schema import SEATS
from mc_console.table import faults
from mc_console.table.table import Table
from mc_console.talk.reading import Understood, understand_again
from mc_console.view.common.replies import Preview, Reply
from mc_rules.core.dice import Dice
from mc_rules.core.entities import Character
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.story import holding_back

MOST_WAITING = 8
"""How many requests from one seat may wait."""
DOUBLE_TAP_SECONDS = 2
SECOND_THROW_SECONDS = 120
"""For this long, the program's dice for the same move again need the MC's word."""
_COULD_NOT = "It could not be played when it came."


class OutOfTurn(Refusal):
    """An answer starts from an earlier one of the same seat, which is still waiting."""


def _middling(count: int = 2, sides: int = 6, /) -> tuple[int, ...]:
    return (sides // 2 + 1,) * count


def _outlook(seats: Seats, key: str) -> Outlook:
    _, viewer = seats.player(key)
    return outlook(seats.table, viewer, seats.foreseen(key))


def _read(table: Table, line: str, dice: Dice | None) -> Understood:
    read = understand_again(table.grammar, table.world, line, dice)
    if read.at_table:
        raise Refusal("A phone cannot send that.")
    if not (read.needs or any(read.outcome)):
        raise Refusal("That would change nothing.")
    return read._replace(outcome=holding_back.as_the_players_own(read.outcome))


def _proposal(seats: Seats, request: Request) -> Proposal:
    """Returns what a request would do if it were played now, ahead of any others."""
    try:
        return seats.proposal(request)
    except Refusal:
        first = seats.answers_of(request.key)[0]
        if first is request:
            raise
        raise OutOfTurn(f"It follows on from request {first.number}, so answer that first.") from None


def explain(seats: Seats, key: str, data: object) -> dict[str, Any]:
    return intents.explain(_outlook(seats, key), intents.read_intent(data))


def _was_played_within(seats: Seats, request: Request, seconds: int) -> bool:
    """Says whether a request was played that recently, and has not been undone."""
    if request.state != "accepted" or seats.now() - request.ended >= seconds:
        return False
    log = seats.table.log
    return request.entry is None or (request.entry <= len(log) and not log.entry(request.entry).undone)


def _fill(seats: Seats, request: Request, proposal: Proposal, stamp: str) -> None:
    """Describes a new request. Raises `Refusal` if it repeats another."""
    request.says, request.kind = proposal.says, proposal.kind
    request.shown, request.words = proposal.shown, list(proposal.words)
    request.mark = shown.checksum(proposal.statements, proposal.note, stamp)
    own = [each for each in seats.kept.requests if each.key == request.key]
    for same in (each for each in own if each.mark == request.mark):
        if same.state == "waiting":
            mc = seats.table.world.game.mc
            raise Refusal(f"You have sent that already, and it is waiting for the {mc}.")
        if _was_played_within(seats, same, DOUBLE_TAP_SECONDS):
            raise Refusal("That was done a moment ago, so it was not done twice.")
    if proposal.rolls_dice:
        request.rolls = proposal.question
        again = (each for each in own if each.rolls == request.rolls)
        if any(e.state == "waiting" or _was_played_within(seats, e, SECOND_THROW_SECONDS) for e in again):
            request.doubt = "They asked for the program's dice for this move a moment ago."


def _sent_as(seats: Seats, key: str, id_: str) -> Request | None:
    own = (each for each in seats.kept.requests if each.key == key and not each.seat)
    return next((each for each in own if each.id == id_), None)


def _settle(seats: Seats, seat: Seat, question_id: str) -> None:
    """Notes that a player has answered a checklist's question, which the sheet alone may not show."""
    viewer, session = seats.viewer(seat), seats.table.world.campaign.session
    ahead = outlook(seats.table, viewer, seats.foreseen(seat.key)) if viewer else None
    if ahead and (question := ahead.find(question_id)):
        others = [each for each in seat.settled if each.session == session and each.question != question_id]
        seat.settled = [*others, Settled(session, question_id, shown.stamp(ahead.seen, question))]
        seats.save()


def submit(seats: Seats, key: str, id_: str, data: object) -> Request:
    """Takes in an intent. One that cannot be played is kept as refused, so its id always gets that answer."""
    ahead = _outlook(seats, key)
    if known := _sent_as(seats, key, id_):
        return known
    intent = intents.read_intent(data)
    if len(seats.answers_of(key)) >= MOST_WAITING:
        raise TooMany(f"You have {MOST_WAITING} things waiting already. Wait, or take one back.")
    request, proposal = Request(number=0, key=key, id=id_, says="Not sent", intent=data), None
    try:
        proposal = intents.propose(ahead, intent)
        _fill(seats, request, proposal, intent.stamp)
    except Refusal as refusal:
        seats.end(request, "refused", str(refusal))
        seats.put_away(request)  # Its form is still open, and tells of the refusal.
    else:
        if proposal.leaves_things_be:
            seats.end(request, "accepted")
            _settle(seats, seats.player(key)[0], proposal.question)
    with seats.from_a_phone():
        seats.add(request, proposal)
        _let_through(seats, request)
        if request.state == "waiting":
            seats.save()
    return request


def _require_sent(seats: Seats, key: str, id_: str) -> Request:
    request = _sent_as(seats, key, id_)
    if request is None:
        raise Refusal("This device has sent nothing by that name.")
    return request


def withdraw(seats: Seats, key: str, id_: str) -> Request:
    """Takes back a request. One that has been answered meanwhile stays as it is."""
    request = _require_sent(seats, key, id_)
    if request.state == "waiting":
        with seats.from_a_phone():
            seats.end(request, "withdrawn", "You took it back.")
            if not request.words:
                seats.put_away(request)
            seats.review()
            seats.save()
    return request


def put_away(seats: Seats, key: str, id_: str) -> Request:
    """Notes that a player has read why their request was not taken."""
    request = _require_sent(seats, key, id_)
    if request.state != "waiting":
        seats.put_away(request)
        seats.save()
        seats.tell()
    return request


def preview(seats: Seats, request: Request) -> Preview:
    """Returns what accepting a request would do. It is for the MC, so it may tell of anything."""
    try:
        proposal = _proposal(seats, request)
        if proposal.note:
            return Preview()
        read = _read(seats.table, proposal.line, None)
    except OutOfTurn as later:
        return Preview(message=str(later))
    except Refusal as refusal:
        return Preview(refusal=refusal)
    return Preview(read.outcome.events, read.needs, strict=proposal.line)


def _drop(seats: Seats, request: Request, to_the_player: str, cause: Refusal) -> Refusal:
    """Ends a request that cannot be played, and returns what to tell the MC."""
    seats.end(request, "refused", to_the_player)
    seats.review()
    seats.save()
    seats.tell()
    return Refusal(
        f"Request {request.number} ({seats.sender(request)}) no longer fits, and is dropped. {cause}"
    )


def accept(seats: Seats, request: Request) -> Reply:
    if request.seat:
        return Reply(message=seats.admit(request.seat))
    try:
        proposal = _proposal(seats, request)
    except OutOfTurn:
        raise
    except Refusal as refusal:
        raise _drop(seats, request, str(refusal), refusal) from None
    if proposal.note:
        with _ending(seats, request):
            seats.write_note(proposal.note)
        seats.tell()
        return Reply(message=f"Saved the note of {seats.sender(request)}.")
    try:
        read = _read(seats.table, proposal.line, seats.table.dice)
    except Refusal as refusal:  # The table's own refusal could name anything.
        raise _drop(seats, request, "The table cannot take that just now.", refusal) from None
    reply = _record(seats, request, proposal, read)
    seats.tell()
    return reply


@contextmanager
def _ending(seats: Seats, request: Request) -> Iterator[None]:
    """Marks a request as accepted for a block that saves it. If the block fails, the request waits again."""
    before = seats.kept.text()
    seats.end(request, "accepted")
    try:
        yield
    except Exception:
        seats.kept, request.state, request.entry = Kept.read(before), "waiting", None
        raise


def _record(seats: Seats, request: Request, proposal: Proposal, read: Understood) -> Reply:
    """Saves a request's entry and its end in one transaction. If it makes a PC, its seat takes them."""
    table, (seat, viewer) = seats.table, seats.player(request.key)
    made = [new for _, old, new in read.outcome.changes if old is None and isinstance(new, Character)]
    successor = made[0] if made and proposal.kind == "creation" else None
    with _ending(seats, request):
        sender = successor.name if successor else seats.name(seat)
        if successor:
            seats.give(seat, successor)
        request.entry = table.world.state.number
        reply = table.record(read.line, read.outcome, sender=sender, bookmarks={SEATS: seats.kept.text()})
    if proposal.kind == "checklists":
        _settle(seats, seat, proposal.question)
    if successor and viewer.pc is not None:
        with suppress(Refusal):  # The entry is saved, and the notes are still there under the earlier PC.
            diaries.copy(table.save.database, viewer.pc, successor.id)
    return reply


def decline(seats: Seats, request: Request, why: str = "") -> Reply:
    mc, who = seats.table.world.game.mc, seats.sender(request)
    if request.seat:
        seats.free(request.key, "choosing", why or f"The {mc} did not let this device in.")
    else:
        seats.end(request, "declined", why or f"The {mc} said no.")
        seats.review()
        seats.save()
    seats.tell()
    return Reply(message=f"Declined request {request.number} ({who}).")


def _may_pass(seats: Seats, request: Request) -> bool:
    """Says whether a request needs no asking, and this is a good moment. A note never gets in the way."""
    if request.state != "waiting" or request.kind not in seats.kept.allowed or request.doubt:
        return False
    return request.kind == own_notes.KIND or not seats.screen.is_busy()


def _is_plain(seats: Seats, request: Request) -> bool:
    """Says whether a request can be played now. One that fails, or bends a rule, is left for the MC."""
    table = seats.table
    try:
        proposal = _proposal(seats, request)
        if proposal.note:
            return True
        changes, events = _read(table, proposal.line, _middling).outcome
    except OutOfTurn:
        return False
    except Refusal:
        request.doubt = _COULD_NOT
        return False
    if warning := next((event.text for event in events if event.kind == "warning"), None):
        request.doubt = warning
        return False
    after = World(table.world.state.drafted(changes), table.world.content, table.world.game)
    return not seats.screen.is_upset_by(after)


def let_through(seats: Seats) -> None:
    """Plays the oldest request that needs no asking. The screen calls this until the MC's hands are free."""
    for request in seats.waiting:
        if _may_pass(seats, request) and _is_plain(seats, request):
            with seats.from_a_phone():
                _let_through(seats, request)
            return


def _let_through(seats: Seats, request: Request) -> None:
    table = seats.table
    try:
        if not (_may_pass(seats, request) and _is_plain(seats, request)):
            return
        proposal = _proposal(seats, request)
        if proposal.note:
            with _ending(seats, request):
                seats.write_note(proposal.note)
        else:
            with table.throwing():
                _record(seats, request, proposal, _read(table, proposal.line, table.dice))
    except Exception as error:
        # It goes on waiting. Accepting it will tell the MC what is wrong, which the phone must not be told.
        if not isinstance(error, Refusal):
            faults.record(table.path.parent, "letting a request through", error)
        for each in seats.waiting:
            if each.number == request.number:
                each.doubt = _COULD_NOT
