"""Fallen Empires as it is read aloud in the recap."""

import re
from collections.abc import Iterator, Mapping, Sequence

from mc_console.store.changes import FieldChange
from mc_console.view.common.retelling import Clause, Retelling, in_a_sentence
from mc_rules.core.play import Event
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.characters.wounds import light_wounds
from mc_rules.games.fallen_empires.model.entities import Battle, Foe, Pc

_BADLY = 3
"""From this much harm a band is mauled, and from this many wounds a PC is badly wounded."""
_GRAVE = 2
"""From this much harm, an NPC's wound is grave."""
_LEADING_NUMBER = re.compile(r": (\d+) (?:wound|loss)")
_DEBT = re.compile(r"(.* owes .*?) \((?:for )?(.*)\)")
_AS_SAID = {"project": " (finishes|begins a project:) ", "battle": " (flees?|submits?)( |$)"}
"""The events whose own sentences can be read out, by kind."""
_LIMIT = re.compile(r", up to \+\d$")


def _sides(changes: Sequence[FieldChange]) -> Mapping[int, str]:
    for _, stored_as, field, _, after in changes:
        if stored_as == Battle.stored_as and after and field in ("", "sides"):
            return {int(id_): side for id_, side in (after if field else after.get("sides", {})).items()}
    return {}


def _foes_hurt(world: World, events: Sequence[Event]) -> Iterator[Clause]:
    for event in events:
        foe = world.find(event.who[0], Foe) if event.kind == "wounds" and event.who else None
        if foe and (total := _LEADING_NUMBER.search(event.text)):
            words = ("bloodied", "mauled") if foe.is_band else ("wounded", "gravely wounded")
            yield Clause(foe.id, words[int(total[1]) >= (_BADLY if foe.is_band else _GRAVE)], role="state")


def _pcs_hurt(world: World, changes: Sequence[FieldChange], struck: bool) -> Iterator[Clause]:
    """With no blow, a change of wounds only corrects a count."""
    own = [change for change in changes if change.stored_as == Pc.stored_as]
    fates = {(change.id, change.field): change.after for change in own if change.field in ("dying", "dead")}
    for id_, _, field, before, after in own:
        if field == "wounds" and struck and after > before and not fates.get((id_, "dying")):
            how = "gravely " if after > light_wounds(world) else "badly " if after >= _BADLY else ""
            yield Clause(id_, f"{how}wounded", role="state")
    for id_ in dict.fromkeys(id_ for id_, _ in fates):
        if fates.get((id_, "dying")):
            yield Clause(id_, "at death's door", role="state")
        elif not fates.get((id_, "dead")):
            yield Clause(id_, "comes back from the brink", "comeback")


def _told(world: World, event: Event) -> Iterator[Clause]:
    kind, text = event.kind, event.text
    if kind == "debt":
        said = f"{why[1]} for {why[2]}" if (why := _DEBT.fullmatch(text)) else text
        yield Clause(None, said, frozenset(event.who), "closing")
    elif kind == "improvement" and (gain := text.partition(" improves: ")[2]):
        gain = in_a_sentence(world, _LIMIT.sub("", gain))
        yield Clause(event.who[0], f"takes an improvement: {gain}", object(), "closing")
    elif kind == "improvement":
        yield Clause(None, text, role="closing")
    elif kind == "payment":
        yield Clause(None, re.sub(" keep: (for )?", " keep for ", text, count=1))
    elif kind in _AS_SAID and re.search(_AS_SAID[kind], text):
        yield Clause(None, text)
    elif kind == "holding" and text.startswith("Want for ") and not text.endswith(": none"):
        yield Clause(event.who[0], f"has to reckon with {text.rpartition(': ')[2]}", "want", "closing")
    elif kind == "sheet" and "joined" in event.data:
        yield Clause(event.who[0], "joins the party")


def _clauses(world: World, events: Sequence[Event], changes: Sequence[FieldChange]) -> Iterator[Clause]:
    struck = any(event.kind == "harm" for event in events)
    if struck:
        yield from _foes_hurt(world, events)
    yield from _pcs_hurt(world, changes, struck)
    for event in events:
        yield from _told(world, event)


RETELLING = Retelling(
    is_fighting=lambda move: move.group == "battle" and move.id != "lookout",
    fight_kinds=("battle",),
    goes_on=lambda world: world.one(Battle) is not None,
    sides=_sides,
    dealings=("harm", "payment", "gear"),
    clauses=_clauses,
)
