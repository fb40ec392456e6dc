"""What each device is shown."""

from typing import Any

from mc_console.phones.player import intents, seeing, snapshots
from mc_console.phones.player.outlook import Proposal
from mc_console.phones.seats.records import Request
from mc_console.phones.seats.seating import Seats
from mc_rules.campaign.secrecy import TABLE, Viewer
from mc_rules.core.entities import Character
from mc_rules.core.refusals import Refusal

_SENT_SHOWN = 12


def _answers(request: Request) -> dict[str, Any]:
    """Returns what a player changed in a form, so that it can be given back to them on any device."""
    try:
        intent = intents.read_intent(request.intent)
    except Refusal:  # Its answers have been forgotten, or the save's copy of them is damaged.
        return {}
    touched = {id_: answer for id_, answer in intent.answers.items() if id_ in request.shown.touched}
    return {"question": intent.question, "stamp": intent.stamp, "answers": touched, "words": request.words}


def sent(seats: Seats, request: Request) -> dict[str, Any]:
    """Returns a request as its own phone sees it. Its dice, and whether it stands, are read from the log."""
    log, state, why, dice = seats.table.log, str(request.state), request.why, None
    if request.entry and request.entry <= len(log):
        entry = log.entry(request.entry)
        if entry.undone or entry.struck:
            state, why = "undone", f"The {seats.table.world.game.mc} took it back."
        elif request.rolls and entry.dice:
            dice = [die.face for die in entry.dice]
    return {
        "id": request.id,
        "says": request.says,
        "state": state,
        "why": why,
        "dice": dice,
        **_answers(request),
        "unread": state not in ("waiting", "accepted") and not request.is_put_away,
    }


def _all_sent(seats: Seats, key: str) -> list[dict[str, Any]]:
    """Lists a seat's latest requests, and every older one that waits or that its player has yet to read."""
    own = [each for each in seats.kept.requests if each.key == key]
    older = [each for each in own[:-_SENT_SHOWN] if each.state != "accepted" and not each.is_put_away]
    return [sent(seats, each) for each in (*older, *own[-_SENT_SHOWN:])]


def _foreseen(seats: Seats, viewer: Viewer) -> list[Proposal]:
    seat = seats.holder(viewer.pc)
    return seats.foreseen(seat.key) if seat else []


def view_sources(seats: Seats, viewer: Viewer) -> object:
    """Returns what a view depends on, apart from the campaign itself."""
    return _foreseen(seats, viewer), seats.notes_written


def view(seats: Seats, viewer: Viewer) -> dict[str, Any]:
    return snapshots.snapshot(seats.table, viewer, _foreseen(seats, viewer))


def _characters(seats: Seats) -> list[dict[str, Any]]:
    offered = {who.id for who in seats.choices()}
    sight = seeing.watcher(seats.table).sight(TABLE)
    world = sight.seen.world
    return [
        {"id": who.id, "name": who.name, "playbook": sight.parts.playbook(world, who)}
        | {"taken": seats.holder(who.id) is not None}
        for who in world.all(Character)
        if who.id in offered
    ]


def locked(message: str = "") -> dict[str, Any]:
    """Returns the state of a device that has not given the code. It tells nothing of the campaign."""
    return {"status": "locked", "message": message, "seat": None, "sent": [], "characters": []}


def device(seats: Seats, key: str, code: str = "") -> tuple[dict[str, Any], Viewer | None]:
    """Returns a device's state without its view, and the viewer whose view goes with it."""
    status, message = seats.notices.get(key, ("choosing", ""))
    if not (seats.knows(key) or seats.is_the_code(code)):
        wrong = "That is not the code on the console. Look again." if code else ""
        return locked(message or wrong), None
    world, seat = seats.table.world, seats.seat(key)
    viewer = seats.viewer(seat) if seat else None
    state: dict[str, Any] = {"campaign": world.campaign.name, "mc": world.game.mc, "seat": None, "sent": []}
    if seat and viewer is not None:
        state["seat"] = {"character": viewer.pc, "kind": "player" if viewer.pc else seat.kind}
        settled = {
            each.question: each.stamp for each in seat.settled if each.session == world.campaign.session
        }
        state |= {"sent": _all_sent(seats, key), "code": seats.kept.code, "settled": settled}
        return state | {"status": "seated", "message": "", "characters": []}, viewer
    if (asking := seats.asking(key)) and asking.seat:
        status, state["seat"] = "asking", {"character": asking.seat.character, "kind": asking.seat.kind}
    elif seat:
        message = "Your character is no longer in the campaign."
    return state | {"status": status, "message": message, "characters": _characters(seats)}, None
