"""Events and odds as styled text."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from rich.cells import cell_len

from mc_console.view.common.rows import Span, Tone
from mc_console.view.common.wording import event_text
from mc_rules.core.business import Roll
from mc_rules.core.dice import USUAL, Band, DiceNeeded, Scale
from mc_rules.core.events import Event
from mc_rules.core.state import World
from mc_rules.core.terms import added, total
from mc_rules.core.words import plain, signed
from mc_rules.moves import rolls

BAND_TONES: Mapping[str, Tone] = {"miss": "bad", "7-9": "warn", "10+": "good", "12+": "good"}
_OPPOSITE_TONES: Mapping[Tone, Tone] = {"good": "bad", "bad": "good"}
_KIND_TONES: Mapping[str, Tone] = {
    "warning": "warn",
    "held": "warn",
    "reminder": "dim",
    "forecast": "dim",
    "session": "accent",
    "death": "bad",
}
DOT = Span(" · ", "dim")


def band_tone(band: str, high_is_bad: bool = False) -> Tone:
    tone = BAND_TONES[band]
    return _OPPOSITE_TONES.get(tone, tone) if high_is_bad else tone


def band_span(band: Band, scale: Scale = USUAL, high_is_bad: bool = False) -> Span:
    return Span(scale.shown(band), band_tone(band, high_is_bad))


def result_span(world: World, roll: Roll) -> Span:
    """Returns the band that a roll fell in, coloured by how good that is for whoever rolled."""
    return band_span(roll.band, world.game.scale, rolls.high_is_bad(world.move(roll.move)))


def short_text(event: Event) -> str:
    """An event without its arithmetic."""
    said = str(event.data.get("said", event.text))
    if event.kind == "roll" and "said" in event.data and "total" in event.data:
        said += f": {plain(int(event.data['total']))}"
    return said + event_text(event).removeprefix(event.text)


def short_spans(event: Event) -> list[Span]:
    band = event_text(event).removeprefix(event.text)
    return event_spans(event.model_copy(update={"text": short_text(event).removesuffix(band)}))


def is_a_kept_sentence(event: Event) -> bool:
    """Whether an event is a private note. Among public ones it needs a mark, since it reads as story."""
    return event.kind in ("note", "memo") and event.private


def event_spans(event: Event, apart: bool = False) -> list[Span]:
    """Returns an event as styled text. With `apart`, a private event is set off from the public ones."""
    text = event_text(event)
    if event.kind == "secret":
        return [Span(f"Secret: {event.text}", "secret")]
    if apart and is_a_kept_sentence(event):
        return [Span(f"Private: {event.text}", "secret")]
    if (band := str(event.data.get("band"))) in BAND_TONES and text.startswith(event.text):
        tone = band_tone(band, bool(event.data.get("high_is_bad")))
        return [Span(event.text), Span(text.removeprefix(event.text), tone)]
    return [Span(text, _KIND_TONES.get(event.kind, "secret" if apart and event.private else ""))]


def run_on(events: Iterable[Event]) -> list[Span]:
    """Returns events as one run of text. What an import brought is left out, since it can fill pages."""
    events = [event for event in events if "imported" not in event.data]
    mixed = not all(event.private for event in events)
    events[1:] = [_named_once(event, before) for before, event in pairwise(events)]
    spans: list[Span] = []
    for event in events:
        if spans:
            spans.append(DOT)
        spans += event_spans(event, mixed)
    return spans


def _named_once(event: Event, before: Event) -> Event:
    """Takes the name off an event that changes the same sheet as the one before it."""
    name, colon, rest = event.text.partition(": ")
    alike = event.kind == before.kind == "sheet" and event.who == before.who
    if alike and colon and before.text.startswith(name + colon):
        return event.model_copy(update={"text": rest})
    return event


def odds_spans(odds: Mapping[Band, int], exact: bool = False, scale: Scale = USUAL) -> list[Span]:
    """Returns the odds of each band, best first. `exact` adds how many of all the throws land there."""
    spans: list[Span] = []
    every = sum(odds.values())
    for band, throws in reversed(list(odds.items())):
        share = f" {throws / every:.0%}" + (f" ({throws}/{every})" if exact else "")
        spans += [Span("  "), band_span(band, scale), Span(share)]
    return spans[1:]


def dice_sum(dice: DiceNeeded) -> str:
    """The dice of a roll that is yet to be thrown, and all that it will add."""
    terms = added(dice.terms)
    if len(dice.terms) > 1:
        terms += f" = {signed(total(dice.terms))}"
    return f"{dice.formula} {terms}".rstrip()


def dotted(spans: Iterable[Span]) -> list[Span]:
    """Returns the spans with a dot between each two."""
    return [each for span in spans for each in (DOT, span)][1:]


LEAST_ROOM = len("  +99")
"""What a row keeps free for its notes, so that they can at least be counted."""


def fitting(spans: Iterable[Span], room: int) -> list[Span]:
    """Returns the spans that fit whole in `room` cells with dots between, and a count of any others."""
    every = list(spans)
    if len(_within(every, room)) == len(every):
        return every
    longest_count = f"+{len(every)}"
    beside_number = _within(every, room - len(DOT.text + longest_count))
    beside_words = _within(every, room - len(f"{DOT.text}{longest_count} more"))
    # "more" tells the count from a bonus, so it is dropped only to make room for the first span.
    if len(f"{longest_count} more") <= room and beside_words[:1] == beside_number[:1]:
        return [*beside_words, Span(f"+{len(every) - len(beside_words)} more", "dim")]
    return [*beside_number, Span(f"+{len(every) - len(beside_number)}", "dim")]


def _within(spans: Iterable[Span], room: int) -> list[Span]:
    kept = []
    for span in spans:
        if cell_len(span.text) <= room:
            kept.append(span)
            room -= cell_len(span.text + DOT.text)
    return kept
