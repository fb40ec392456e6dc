"""What the log remembers of someone or somewhere. Only their latest entries are read."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from mc_console.store.log import LogEntry
from mc_console.store.search import Wanted
from mc_console.view.common.context import View
from mc_console.view.recap import deeds
from mc_rules.core.entities import Character, Named, Prepared, Someone
from mc_rules.core.play import Event
from mc_rules.story import clues, notes, scenes

_READ = 200
_MOST_PEOPLE = 8
_TOLD = (*notes.IN_THE_LOG, clues.LEARNED, scenes.SCENE, "death")


class Memory(NamedTuple):
    text: str
    entry: LogEntry
    private: bool


class Remembered(NamedTuple):
    with_others: dict[int, list[Memory]]
    """By the id of the PC, or for a PC, of whoever they dealt with. The latest come first."""
    told: list[Memory]
    """The notes, secrets, scenes and discoveries that name them, likewise."""


def _events(view: View, who: Named) -> Iterator[tuple[LogEntry, Event]]:
    log = view.table.log
    ids = {who.id, *([who.formerly] if isinstance(who, Prepared) and who.formerly else [])}
    numbers = sorted({n for id_ in ids for n in log.newest(Wanted(who=id_), _READ)}, reverse=True)
    for entry in log.scattered(numbers):
        yield from ((entry, event) for event in reversed(entry.events) if ids.intersection(event.who))


def _words(view: View, event: Event) -> str:
    """A roll is told by how it went, and anything else without its sum."""
    said = str(event.data.get("said", event.text))
    if event.kind != "roll":
        return said
    world, retelling = view.world, view.table.views.retelling
    move = deeds.move_named(world, str(event.data.get("move")))
    who, target = (world.get(id_, Someone) for id_ in event.who[:2])
    told = "" if retelling.is_fighting(move) else deeds.deed(move, str(event.data["band"]), who, target)
    return f"{who.name} {told}" if target.name in told else said


def of(view: View, who: Named) -> Remembered:
    world, kinds = view.world, ("roll", "move", "threat", *view.table.views.retelling.dealings)
    partner = Someone if isinstance(who, Character) else Character
    with_others: dict[int, dict[str, Memory]] = defaultdict(dict)
    told = []
    for entry, event in _events(view, who):
        if event.kind in _TOLD:
            told.append(Memory(event.text.replace("A new scene", "Scene", 1), entry, event.private))
        elif (
            event.kind in kinds
            and len(set(event.who)) == 2
            and not (event.private and event.kind == "threat")
        ):
            other = next(id_ for id_ in event.who if id_ != who.id)
            if world.find(other, partner) and (other in with_others or len(with_others) < _MOST_PEOPLE):
                text = _words(view, event)
                with_others[other].setdefault(text, Memory(text, entry, event.private))
    return Remembered({id_: list(each.values()) for id_, each in with_others.items()}, told)
