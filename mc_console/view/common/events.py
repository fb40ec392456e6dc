"""Events and odds as styled text."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from rich.cells import cell_len

from mc_console.view.common.rows import Span, Tone
from mc_console.view.common.wording import event_text
from mc_rules.core.dice import USUAL, Band, DiceNeeded, Scale
from mc_rules.core.events import Event
from mc_rules.core.terms import added, total
from mc_rules.core.words import plain, signed

BAND_TONES: Mapping[str, Tone] = {"miss": "bad", "7-9": "warn", "10+": "good", "12+": "good"}
_KIND_TONES: Mapping[str, Tone] = {
    "warning": "warn",
    "held": "warn",
    "reminder": "dim",
    "forecast": "dim",
    "session": "accent",
    "death": "bad",
}
DOT = Span(" · ", "dim")


def band_span(band: Band, scale: Scale = USUAL) -> Span:
    return Span(scale.shown(band), BAND_TONES[band])


def short_text(event: Event) -> str:
    """An event without its arithmetic."""
    said = str(event.data.get("said", event.text))
    if event.kind == "roll" and "said" in event.data and "total" in event.data:
        said += f": {plain(int(event.data['total']))}"
    return said + event_text(event).removeprefix(event.text)


def short_spans(event: Event) -> list[Span]:
    band = event_text(event).removeprefix(event.text)
    return event_spans(event.model_copy(update={"text": short_text(event).removesuffix(band)}))


def event_spans(event: Event, apart: bool = False) -> list[Span]:
    """`apart` tells a private event from the public ones around it."""
    text = event_text(event)
    if event.kind == "secret":
        return [Span(f"Secret: {event.text}", "secret")]
    if (tone := BAND_TONES.get(str(event.data.get("band")))) and text.startswith(event.text):
        return [Span(event.text), Span(text.removeprefix(event.text), tone)]
    return [Span(text, _KIND_TONES.get(event.kind, "secret" if apart and event.private else ""))]


def run_on(events: Iterable[Event]) -> list[Span]:
    """The text that an import brought can run to pages, and is left for its entry's own page."""
    events = [event for event in events if "imported" not in event.data]
    mixed = not all(event.private for event in events)
    events[1:] = [_named_once(event, before) for before, event in pairwise(events)]
    return [span for event in events for span in (DOT, *event_spans(event, mixed))][1:]


def _named_once(event: Event, before: Event) -> Event:
    """In a run of changes to one sheet, only the first says whose it is."""
    name, colon, rest = event.text.partition(": ")
    alike = event.kind == before.kind == "sheet" and event.who == before.who
    if alike and colon and before.text.startswith(name + colon):
        return event.model_copy(update={"text": rest})
    return event


def odds_spans(odds: Mapping[Band, int], exact: bool = False, scale: Scale = USUAL) -> list[Span]:
    """Best band first. `exact` adds how many of all the throws land there."""
    spans: list[Span] = []
    every = sum(odds.values())
    for band, throws in reversed(list(odds.items())):
        share = f" {throws / every:.0%}" + (f" ({throws}/{every})" if exact else "")
        spans += [Span("  "), band_span(band, scale), Span(share)]
    return spans[1:]


def dice_sum(dice: DiceNeeded) -> str:
    """The dice of a roll that is yet to be thrown, and all that it will add."""
    terms = f"{added(dice.terms)} = {signed(total(dice.terms))}" if dice.terms[1:] else added(dice.terms)
    return f"{dice.formula} {terms}".rstrip()


def dotted(spans: Iterable[Span]) -> list[Span]:
    return [each for span in spans for each in (DOT, span)][1:]


LEAST_ROOM = len("  +99")
"""What a row keeps free for its notes, so that they can at least be counted."""


def fitting(spans: Iterable[Span], room: int) -> list[Span]:
    """The spans that fit whole in `room` cells, with a dot after each, and then a count of any others."""
    every = list(spans)
    if len(kept := _within(every, room)) == len(every):
        return kept
    # The word tells the count from a bonus, so it goes only to make room for the first and most telling.
    for word in (" more", ""):
        counted = cell_len(f"+{len(every)}{word}")
        kept = _within(every, room - counted - cell_len(DOT.text))
        if counted <= room and kept[:1] == _within(every, room - len(f"{DOT.text}+{len(every)}"))[:1]:
            break
    return [*kept, Span(f"+{len(every) - len(kept)}{word}", "dim")]


def _within(spans: Iterable[Span], room: int) -> list[Span]:
    kept = []
    for span in spans:
        if cell_len(span.text) <= room:
            kept.append(span)
            room -= cell_len(span.text + DOT.text)
    return kept
