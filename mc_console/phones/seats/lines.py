"""The lines about phones. `playing` is imported only when a request waits, since a launch has no time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from mc_console.line import kinds
from mc_console.line.kinds import ENTRY, TEXT, Kind, Scope, Suggestion
from mc_console.line.parsing.arguments import Incomplete
from mc_console.line.tokens import Token
from mc_console.line.verbs import Verb, keyed, maybe, rest, word
from mc_console.phones.seats import showing
from mc_console.phones.seats.seating import seats_of
from mc_console.phones.status import KINDS
from mc_console.table.table import Table
from mc_console.view.common.replies import Preview, Reply
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import count, listed, match

GROUP = "Phones"
_ALL = "all"
_ACCEPTS = "Admits the phone, or plays what it sent. With no number, it takes the oldest."
_DECLINES = "Turns it down, and tells the player any reason that you give."


def start(table: Table, address: str | None = None, port: int | None = None) -> Reply:
    seats_of(table).start(address, port)
    return Reply(show="phones")


def stop(table: Table) -> Reply:
    if seats_of(table).kept.on:
        seats_of(table).kept.on = False
        seats_of(table).save()
    if not seats_of(table).server:
        return Reply(message="Phones are off already.")
    seats_of(table).stop()
    seats_of(table).tell()
    return Reply(message="Phones are off. Everyone keeps their seat for next time.")


def new_code(table: Table) -> Reply:
    seats = seats_of(table)
    seats.renew_code()
    seats.save()
    seats.tell()
    return Reply(message=f"The code is now {seats.kept.code}. Everyone keeps their seat.")


def allow(table: Table, words: Sequence[str], allowed: bool) -> Reply:
    seats, every = seats_of(table), KINDS
    named, was = set(every if _ALL in words else words), set(seats.kept.allowed)
    now = was | named if allowed else was - named
    seats.kept.allowed = [each for each in every if each in now]
    seats.save()
    seats.tell()
    if not seats.kept.allowed:
        return Reply(message="Everything from a phone waits for you.")
    return Reply(message=f"Played without asking: {listed(seats.kept.allowed)}.")


def remove(table: Table, name: str) -> Reply:
    if not (named := seats_of(table).by_name()):
        raise Refusal("Nobody has a seat.")
    name = match(name, {each: each for each in named}, "a seat")
    unplayed = len(seats_of(table).answers_of(named[name].key))
    seats_of(table).remove(named[name])
    also = f", and its {count(unplayed, 'request')}" if unplayed else ""
    return Reply(message=f"Removed the seat of {name}{also}.")


def accept(table: Table, number: int | None = None) -> Reply:
    from mc_console.phones.seats import playing

    return playing.accept(seats_of(table), seats_of(table).chosen(number))


def decline(table: Table, number: int | None = None, why: str = "") -> Reply:
    from mc_console.phones.seats import playing

    return playing.decline(seats_of(table), seats_of(table).chosen(number), why)


def _preview_answer(table: Table, doing: str, number: int | None) -> Preview:
    request = seats_of(table).chosen(number, acting=False)
    return Preview(message=f"{doing} {request.number} ({seats_of(table).sender(request)}): {request.says}")


def _preview_accepting(table: Table, number: int | None = None) -> Preview:
    from mc_console.phones.seats import playing

    seats = seats_of(table)
    if number is None and not seats.waiting:
        return Preview(message=_ACCEPTS)
    request = seats.chosen(number, acting=False)
    if request.seat:
        return _preview_answer(table, "Admits", number)
    found = playing.preview(seats, request)
    if found.events or found.message:
        return Preview(found.events, message=found.message)
    return _preview_answer(table, "Accepts", number)


def _preview_declining(table: Table, number: int | None = None, why: str = "") -> Preview:
    if number is None and not seats_of(table).waiting:
        return Preview(message=_DECLINES)
    return _preview_answer(table, "Declines", number)


def _port(text: str, scope: Scope) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 6 and int(text) < 2**16):
        raise Refusal(f"A port is a number up to 65535, and “{text[:20]}” is not.")
    return int(text)


def _as_spoken(tokens: Sequence[Token], line: str, scope: Scope) -> tuple[Sequence[Token], str]:
    """Reads `phones on`, and an address without its key."""
    kept = (token for token in tokens if token.bare != "on")
    return [token._replace(key="address") if "." in token.bare else token for token in kept], ""


def _numbered(tokens: Sequence[Token], line: str, scope: Scope) -> tuple[Sequence[Token], str]:
    """A reason with no number before it is for the oldest request, which 0 stands for."""
    only = tokens[0].bare if len(tokens) == 1 else ""
    if only == _ALL or (only and not ENTRY.fits(tokens[0]) and kinds.called(scope.world, only, whole=True)):
        raise Incomplete("Give the request's number, or nothing for the oldest.")  # It is no reason.
    lacks_one = tokens and not ENTRY.fits(tokens[0])
    return [tokens[0]._replace(text="0", key="", quoted=False), *tokens] if lacks_one else tokens, ""


def verbs(table: Table) -> list[Verb]:
    def addresses(scope: Scope) -> list[Suggestion]:
        return [Suggestion(*each) for each in showing.to_the_mc(table).others]

    def seated(scope: Scope) -> list[Suggestion]:
        return [Suggestion(each.name, each.device) for each in showing.to_the_mc(table).seated]

    def is_on(scope: Scope) -> bool:
        return bool(showing.to_the_mc(table).url)

    def any_waits(scope: Scope) -> bool:
        return bool(showing.to_the_mc(table).asked)

    verb = partial(Verb, group=GROUP, at_table=True, is_aside=True)
    address = Kind("ADDRESS", lambda text, scope: text, addresses, lambda token: True)
    kind = kinds.one_of("KIND", "a kind of request", lambda scope: {each: each for each in (*KINDS, _ALL)})
    which, number = word("words", kind, "Which kinds", many=True), maybe("number", ENTRY, "Its number")
    return [
        verb("phones", start, "Let phones join",
             "Serves a page to phones on your network, and shows the QR code that opens it.", "",
             (keyed("address", address, "This machine's address (blank: the likeliest)"),
              keyed("port", replace(ENTRY, read=_port), "Port (blank: as last time)")),
             also=("qr", "wifi"), first_look=_as_spoken),
        verb("phones off", stop, "Turn phones off", "Stops serving the page. Seats are kept.", "phones off",
             offered=is_on),
        verb("phones code", new_code, "Change the phones' code",
             "Makes a new code for joining, so that the old one lets nobody in. Seats are kept.",
             "phones code", offered=is_on),
        verb("phones allow", allow, "Let requests through",
             "Plays these kinds of request from phones without asking you.", "phones allow all", (which,),
             fixed={"allowed": True}, offered=is_on),
        verb("phones ask", allow, "Stop letting requests through",
             "Makes these kinds of request wait for you again.", "phones ask all", (which,),
             fixed={"allowed": False}, offered=is_on),
        verb("phones remove", remove, "Remove a seat", "Takes a device's seat away. The character stays.", "",
             (rest("name", replace(TEXT, hint="SEAT", suggest=seated), "Whose seat", required=True),),
             offered=lambda scope: bool(seated(scope))),
        verb("accept", accept, "Accept a phone's request",
             _ACCEPTS, "", (number,),
             aliases=("admit",), preview=_preview_accepting, offered=any_waits),
        verb("decline", decline, "Decline a phone's request",
             _DECLINES, "",
             (number, rest("why", TEXT, "Why, for the player", raw=True)), offered=any_waits,
             first_look=_numbered, preview=_preview_declining),
    ]  # fmt: skip
