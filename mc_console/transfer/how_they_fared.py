"""How one character fared in a session: where things ended up, without the steps between."""

from collections import Counter
from collections.abc import Iterator, Sequence

from mc_console.store.changes import FieldChange
from mc_console.view.common.recap_style import RecapStyle
from mc_rules.core.entities import Character
from mc_rules.core.events import Event, with_facts
from mc_rules.core.facts import Marked
from mc_rules.core.state import World
from mc_rules.core.words import count, listed
from mc_rules.sheet.changing import FIELD, TIE

OUTCOMES = {"12+": "triumph", "10+": "strong hit", "7-9": "weak hit", "miss": "miss"}


def _tally(own: list[Event]) -> Iterator[str]:
    bands = Counter(event.data.get("band") for event in own if event.kind == "roll")
    rolled = []
    for band, word in OUTCOMES.items():
        if bands[band]:
            rolled.append(count(bands[band], word, "misses" if band == "miss" else ""))
    if rolled:
        yield f"Rolled {listed(rolled)}."
    if (marked := sum(each.amount for _, each in with_facts(own, Marked))) > 0:
        yield f"Marked {marked} experience."


def _sentences(style: RecapStyle, who: Character, events: list[Event]) -> Iterator[str]:
    each = [event for event in events if event.kind in style.every_time and event.who[:1] == (who.id,)]
    latest = {
        (e.kind, e.who, e.data.get("field"), e.data.get("why")): e
        for e in events
        if e.kind in (*style.latest_only, FIELD, TIE) and who.id in e.who
    }
    for event in (*each, *latest.values()):
        yield event.text if event.text.endswith((".", "?", "!")) else f"{event.text}."


def summary(
    world: World, style: RecapStyle, who: Character, events: list[Event], changes: Sequence[FieldChange]
) -> list[str]:
    own = [event for event in events if event.who[:1] == (who.id,)]
    return [*_tally(own), *style.totals(world, who, own, changes), *_sentences(style, who, events)]
