"""What the log remembers of someone or somewhere. Only their latest entries are read."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from mc_console.store.log import LogEntry
from mc_console.store.search import Wanted
from mc_console.story.recap import deeds
from mc_console.view.common.context import View
from mc_console.view.common.wording import scene_heading
from mc_rules.core.entities import Character, Named, Prepared, Someone
from mc_rules.core.events import Event, Facts
from mc_rules.core.facts import Picked, Rolled, SceneBegan, Scored
from mc_rules.story import clues, notes

_READ = 200
_MOST_PEOPLE = 8
_TOLD = (*notes.IN_THE_LOG, clues.LEARNED, "death", "killing")


class Memory(NamedTuple):
    text: str
    entry: LogEntry
    event: Event


class Remembered(NamedTuple):
    with_others: dict[int, list[Memory]]
    """By the id of the PC, or for a PC, of whoever they dealt with. The latest come first."""
    told: list[Memory]
    """The notes, secrets, scenes and discoveries that name them, likewise."""


def _ids(who: Named) -> set[int]:
    return {who.id, *who.earlier_ids} if isinstance(who, Prepared) else {who.id}


def _events(view: View, who: Named) -> Iterator[tuple[LogEntry, Event]]:
    log, ids = view.table.log, _ids(who)
    numbers = sorted({n for id_ in ids for n in log.newest(Wanted(who=id_), _READ)}, reverse=True)
    for entry in log.scattered(numbers):
        yield from ((entry, event) for event in reversed(entry.events) if ids.intersection(event.who))


def _rolled(view: View, event: Event, rolled: Rolled, later: Sequence[Facts]) -> str:
    """Tells a roll as it went in the end. `later` are the facts that followed from it, newest first."""
    world = view.world
    who, target = (world.get(id_, Someone) for id_ in event.who[:2])
    band = next((each.band for each in later if isinstance(each, Scored)), rolled.band)
    picked = next((each for each in later if isinstance(each, Picked)), None)
    told = deeds.result(deeds.move_of(world, rolled), band, target, picked)
    if target.name in told:
        return who.does(told)
    return f"{event.data.get('said', event.text)}: {deeds.BANDS_IN_WORDS[band]}"


def _words(view: View, event: Event, later: Mapping[int, Sequence[Facts]]) -> str:
    if rolled := event.facts_of(Rolled):
        return _rolled(view, event, rolled, later.get(rolled.roll, ()))
    return str(event.data.get("said", event.text))


def of(view: View, who: Named) -> Remembered:
    world, kinds = view.world, ("roll", "move", "threat", *view.table.views.retelling.dealings)
    partner = Someone if isinstance(who, Character) else Character
    with_others: dict[int, dict[str, Memory]] = defaultdict(dict)
    told = []
    later: dict[int, list[Facts]] = defaultdict(list)
    for entry, event in _events(view, who):
        facts = event.facts
        if isinstance(facts, Scored | Picked) and not isinstance(facts, Rolled):
            later[facts.roll].append(facts)
        elif isinstance(facts, SceneBegan):
            told.append(Memory("".join(scene_heading(world, event, facts)), entry, event))
        elif event.kind in _TOLD:
            told.append(Memory(event.text, entry, event))
        elif (
            event.kind in kinds
            and len(set(event.who)) == 2
            and not (event.private and event.kind == "threat")
        ):
            other = next((id_ for id_ in event.who if id_ not in _ids(who)), who.id)
            if world.find(other, partner) and (other in with_others or len(with_others) < _MOST_PEOPLE):
                text = _words(view, event, later)
                with_others[other].setdefault(text, Memory(text, entry, event))
    return Remembered({id_: list(each.values()) for id_, each in with_others.items()}, told)
