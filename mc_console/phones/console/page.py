"""The Phones page: the code to scan, who is there, and what is played without asking."""

import textwrap
from dataclasses import replace
from itertools import zip_longest

from mc_console.line.tokens import quote
from mc_console.phones.console import qr, requests
from mc_console.phones.seats.showing import to_the_mc
from mc_console.phones.status import Phones, Seated
from mc_console.view.common.context import Pane, View
from mc_console.view.common.rows import (
    BLANK,
    Button,
    Do,
    Fill,
    Go,
    Part,
    Row,
    Span,
    Tone,
    bullet,
    fit,
    heading,
    hint,
    row,
    spaced,
)
from mc_rules.core.words import count

_GAP = "  "
_WIDEST_SIDE = 60
_WHAT = (
    "Players can follow their sheets and make their moves from their own phones, on your Wi-Fi. They need "
    "no account, app or internet. You admit each phone, and accept what it sends."
)
_PLAIN = "The page is unencrypted http. Use it on a home network, and not on a public one."
_IN_BRIEF = "Nobody can connect? Put them on this machine's Wi-Fi, with no VPN. ↓ for more."
_TO_TRY = (
    "Put the phones and this machine on the same Wi-Fi. Guest and hotel networks keep devices apart.",
    "Turn off any VPN, here and on the phone, and the phone's mobile data.",
    "Let Python, or this port, through this machine's firewall.",
    "Try this machine's other addresses, if it has any.",
    "Type the address with http:// in front, since https will not work.",
    "If all else fails, start a hotspot on one phone. Join it from here, and type phones again.",
)

Line = list[Part]


def _prose(text: str, width: int, tone: Tone = "dim") -> list[Line]:
    return [[Span(line, tone)] for line in textwrap.wrap(text, width)]


def _addresses(phones: Phones) -> list[Part]:
    return [Button(each.ip, Do(f"phones address={each.ip}")) for each in phones.others]


def _seat(seat: Seated, width: int) -> Line:
    state = seat.note or ("connected" if seat.connected else "away")
    device = f"{fit(seat.device, 18)} " if width >= 50 else ""
    return [
        Span("● " if seat.connected else "○ ", "good" if seat.connected else "dim"),
        Span(fit(seat.name, max(width - len(device) - 22, 6)) + " ", "name"),
        Span(device + fit(state, 11), "dim"),
        Button("remove", Do(f"phones remove {quote(seat.name, always=True)}"), tone="dim"),
    ]


def _first_request(view: View, phones: Phones, width: int) -> list[Line]:
    first, *later = phones.asked
    said = f"{first.who} {first.says}" if first.joins else f"{first.who} sends {first.says}"
    buttons = requests.buttons(view, first, is_first=True)
    if later:
        buttons += [Span(" "), Button(f"+{len(later)}", Go("waiting"))]
    return [*_prose(said, width, "warn")[:2], *_prose(first.doubt, width, "warn"), buttons]


def _who(view: View, phones: Phones, width: int) -> list[Line]:
    lines = _first_request(view, phones, width) if phones.asked else []
    lines += [_seat(seat, width) for seat in phones.seated]
    if phones.seated:
        private = [Button("whisper…", Fill("whisper"))]
        if view.table.views.shows_letters(view.world):
            private.append(Button("love letters", Go("custom")))
        lines.append(spaced([*private, Button("notes", Go("diaries"))]))
    if phones.choosing:
        lines.append([Span(f"◌ {count(phones.choosing, 'device')} choosing a character", "dim")])
    return lines or [[Span("Nobody yet. You will admit each one.", "dim")]]


def _beside(view: View, phones: Phones, width: int, height: int) -> list[Line]:
    others = _addresses(phones)[: max((width - 3) // 18, 1)]
    instead: list[Line] = [spaced([Span("Or", "dim"), *others])] if others else []
    lines: list[Line] = [
        [Span("Scan the code, or open this address", "head")],
        [Span(phones.url, "name"), Span(" "), Button("new code", Do("phones code"), tone="dim")],
        *_prose(phones.doubt, width, "warn"),
        spaced([Button("change address or port…", Fill("phones")), Button("turn off", Do("phones off"))]),
        *instead,
        [],
        [Span("Who is here", "head")],
        *_who(view, phones, width),
    ]
    # On a small terminal, the sections that these lines stand for are out of sight.
    allowed = f"Played without asking: {', '.join(phones.allowed) or 'nothing'}."
    advice = [*_prose(allowed, width)[:2], *_prose(_IN_BRIEF, width)]
    spare = height - len(lines) - len(advice)
    if spare <= 0 or width >= _WIDEST_SIDE:
        return lines
    gap: list[Line] = [[] for _ in range(spare)]
    return [*lines, *gap, *advice]


def _kinds(phones: Phones) -> list[Row]:
    def toggle(word: str, label: str) -> Button:
        is_on = word in phones.allowed
        return Button(label, Do(f"phones {'ask' if is_on else 'allow'} {word}"), on=is_on)

    every = [Button("all", Do("phones allow all")), Button("none", Do("phones ask all"))]
    return [
        heading("Played without asking", "the rest waits for you"),
        row(*(toggle(*each) for each in phones.kinds), *every),
    ]


def _off(phones: Phones) -> list[Row]:
    start = [
        Button("let phones join", Do("phones"), tone="main"),
        Button("choose the address…", Fill("phones")),
    ]
    found = [heading("Phones are off"), row(_WHAT), hint(_PLAIN), BLANK, row(*spaced(start))]
    if phones.seated:
        found += [BLANK, heading("Seats kept"), *(row(*_seat(seat, _WIDEST_SIDE)) for seat in phones.seated)]
    return found


def _unbroken(found: Row, width: int) -> Row:
    """Clips a row that is too wide, since wrapping it would cut the code in two."""
    return replace(found, clip=requests.width_of_parts(found.parts) > width)


def rows(view: View) -> list[Row]:
    phones = to_the_mc(view.table)
    if not phones.url:
        return _off(phones)
    code = qr.lines(phones.url)
    left = len(code[0]) + len(_GAP)
    side = _beside(view, phones, min(max(view.width - left, 20), _WIDEST_SIDE), len(code))
    found = [
        _unbroken(row(*qr.spans(squares or ""), _GAP if squares else " " * left, *(line or ())), view.width)
        for squares, line in zip_longest(code, side)
    ]
    found += [BLANK, *_kinds(phones), BLANK, heading("If nobody can connect"), *map(bullet, _TO_TRY)]
    if phones.others:
        found += [BLANK, heading("This machine's other addresses")]
        named = zip(_addresses(phones), phones.others, strict=True)
        found += [row(button, Span(f" {each.adapter}", "dim")) for button, each in named]
    return [*found, BLANK, hint(_PLAIN)]


PAGE = Pane(
    lambda view: "Phones",
    "Lets players join from their phones. Each scans the code and chooses a character, and you admit them. "
    "A seat outlasts a reload and a restart. A TV can join too, to show the table.",
    rows,
    alone=True,
)
