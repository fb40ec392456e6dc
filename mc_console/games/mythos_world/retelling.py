"""Mythos World as it is read aloud in the recap."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from mc_console.games.generic import views
from mc_console.store.changes import FieldChange
from mc_console.view.common.retelling import Clause, Retelling, in_a_sentence
from mc_rules.core.play import Event
from mc_rules.core.state import World
from mc_rules.games.mythos_world.entities import Horror, Investigator

_INJURED = {"minor": "hurt", "moderate": "hurt", "serious": "badly hurt", "critical": "close to death"}
_NEW_INJURY = re.compile(r" has a new (\w+) injury")
_BOUGHT = re.compile(r" spends Value \d+ on (.*?)(?:, from box \d+)? \(money")


def _condition(world: World, who: int, condition: dict[str, Any]) -> Clause:
    sort, name = condition["sort"], in_a_sentence(world, condition["name"])
    if sort == "injury":
        return Clause(who, _INJURED[condition["level"]], role="state")
    unnamed = name.rstrip(" 0123456789") == sort
    if sort == "disease":
        return Clause(who, "falls ill" if unnamed else f"falls ill with {name}")
    return Clause(who, "is badly shaken" if unnamed else f"is left with {name}")


def _clauses(world: World, events: Sequence[Event], changes: Sequence[FieldChange]) -> Iterator[Clause]:
    for id_, stored_as, field, before, after in changes:
        if (stored_as, field) == (Investigator.stored_as, "conditions"):
            # A new condition comes last. Renaming, easing and worsening leave the list as long as it was.
            yield from (_condition(world, id_, each) for each in after[len(before) :])
    for event in events:
        who, text = event.who[0] if event.who else None, event.text
        if event.kind == "condition" and world.find(who, Horror) and (level := _NEW_INJURY.search(text)):
            yield Clause(who, _INJURED.get(level[1], "hurt"), role="state")
        elif event.kind == "money" and (bought := _BOUGHT.search(text)):
            yield Clause(who, f"buys {bought[1]}")
    yield from views.clauses(world, events, changes)


RETELLING = Retelling(
    is_fighting=lambda move: move.id in ("shoot", "fight"),
    dealings=("gear", "connection"),
    clauses=_clauses,
)
