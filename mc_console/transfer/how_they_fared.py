"""How one character fared in a session: where things ended up, without the steps between."""

from collections import Counter
from collections.abc import Iterator, Sequence

from mc_console.store.changes import FieldChange
from mc_rules.core.entities import Character
from mc_rules.core.play import Event
from mc_rules.core.state import World
from mc_rules.core.words import count, listed, signed

OUTCOMES = {"12+": "triumph", "10+": "strong hit", "7-9": "weak hit", "miss": "miss"}
_EACH = ("improvement", "condition")
_LAST_WORD = ("debt", "money", "connection")
"""Kinds whose latest sentence about the same people says how things stand."""


def _tally(own: list[Event]) -> Iterator[str]:
    bands = Counter(event.data.get("band") for event in own if event.kind == "roll")
    if rolled := [
        count(bands[b], word, "misses" * (b == "miss")) for b, word in OUTCOMES.items() if bands[b]
    ]:
        yield f"Rolled {listed(rolled)}."
    if (marked := sum(int(event.data.get("amount", 0)) for event in own if event.kind == "xp")) > 0:
        yield f"Marked {marked} experience."


def _wounds(who: Character, changes: Sequence[FieldChange]) -> Iterator[str]:
    steps = [change for change in changes if (change.id, change.field) == (who.id, "wounds")]
    if steps:
        first, last = steps[0].before, steps[-1].after
        now = count(last, "wound") if last else "no wounds"
        was = (
            "as at the start"
            if first == last
            else f"{'up' if last > first else 'down'} from {first or 'none'}"
        )
        yield f"Ended with {now}, {was}."


def _keep(own: list[Event]) -> Iterator[str]:
    steps = [event.data for event in own if event.kind == "keep"]
    if steps and any("joined" in event.data for event in own):
        yield f"Joined the party, and ended with {steps[-1]['purse']} keep."
    elif net := sum(int(step["amount"]) for step in steps):
        yield f"Ended {abs(net)} keep {'richer' if net > 0 else 'poorer'}, with {steps[-1]['purse']}."


def _hx(world: World, own: list[Event]) -> Iterator[str]:
    moved, told = [event for event in own if event.kind == "hx"], []
    for other in dict.fromkeys(event.who[1] for event in moved):
        steps = [event.data for event in moved if event.who[1] == other]
        first, last = int(steps[0]["before"]), int(steps[-1]["after"])
        resets = sum(int(step["resets"]) for step in steps)
        if first != last or resets:
            by_way = f", after {count(resets, 'reset')}" if resets else ""
            told.append(f"with {world.name(other)} went from {signed(first)} to {signed(last)}{by_way}")
    if told:
        yield f"Hx {'; '.join(told)}."


def _sentences(who: Character, events: list[Event]) -> Iterator[str]:
    each = [event for event in events if event.kind in _EACH and event.who[:1] == (who.id,)]
    latest = {(e.kind, frozenset(e.who)): e for e in events if e.kind in _LAST_WORD and who.id in e.who}
    for event in (*each, *latest.values()):
        yield event.text if event.text.endswith((".", "?", "!")) else f"{event.text}."


def summary(world: World, who: Character, events: list[Event], changes: Sequence[FieldChange]) -> list[str]:
    own = [event for event in events if event.who[:1] == (who.id,)]
    return [*_tally(own), *_wounds(who, changes), *_keep(own), *_hx(world, own), *_sentences(who, events)]
