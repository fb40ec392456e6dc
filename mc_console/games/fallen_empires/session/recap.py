"""Fallen Empires' part of the recap: battles, wounds, keep and Hx."""

from collections.abc import Iterator, Sequence

from mc_console.store.changes import FieldChange
from mc_console.view.common.recap_style import RecapStyle
from mc_rules.core.entities import Character
from mc_rules.core.events import Event, with_facts
from mc_rules.core.facts import Deed
from mc_rules.core.state import World
from mc_rules.core.words import count, signed
from mc_rules.games.fallen_empires.model.facts import HxMoved, KeepChanged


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


def _keep(own: Sequence[Event]) -> Iterator[str]:
    steps = [step for _, step in with_facts(own, KeepChanged)]
    if steps and any(each.deed == "joins" for _, each in with_facts(own, Deed)):
        yield f"Joined the party, and ended with {steps[-1].purse} keep."
    elif net := sum(step.amount for step in steps):
        yield f"Ended {abs(net)} keep {'richer' if net > 0 else 'poorer'}, with {steps[-1].purse}."


def _hx(world: World, own: Sequence[Event]) -> Iterator[str]:
    moved, told = with_facts(own, HxMoved), []
    for other in dict.fromkeys(event.who[1] for event, _ in moved):
        steps = [step for event, step in moved if event.who[1] == other]
        first, last = steps[0].before, steps[-1].after
        resets = sum(step.resets for step in steps)
        if first != last or resets:
            by_way = f", after {count(resets, 'reset')}" if resets else ""
            told.append(f"with {world.name(other)} went from {signed(first)} to {signed(last)}{by_way}")
    if told:
        yield f"Hx {'; '.join(told)}."


def _totals(world: World, who: Character, own: Sequence[Event], changes: Sequence[FieldChange]) -> list[str]:
    return [*_wounds(who, changes), *_keep(own), *_hx(world, own)]


STYLE = RecapStyle(
    opening=("battle",),
    following=("harm",),
    only_following=("wounds",),  # With no blow before it, a change of wounds only corrects a count.
    unbanded_groups=("harm",),  # High is bad on a harm move.
    near_death={"dying": "is dying"},
    every_time=("improvement",),
    latest_only=("debt",),
    totals=_totals,
)
