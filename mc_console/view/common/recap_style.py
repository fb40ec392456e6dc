"""How a game's own events are told in the transcript, which is the recap roll by roll."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from mc_console.store.changes import FieldChange
from mc_rules.core.entities import Character
from mc_rules.core.events import Event
from mc_rules.core.state import World


@dataclass(frozen=True)
class RecapStyle:
    """How a game's events make beats. A beat is one bullet: something that happened, and what came of it."""

    opening: tuple[str, ...] = ()
    """The kinds of event that start a beat."""
    following: tuple[str, ...] = ()
    """The kinds that are part of the story even when they are about a PC's sheet."""
    only_following: tuple[str, ...] = ()
    """The kinds that are left out unless they continue a beat."""
    unbanded_groups: tuple[str, ...] = ()
    """The groups of moves whose rolls are neither hits nor misses."""
    near_death: Mapping[str, str] = field(default_factory=dict)
    """The yes-or-no fields that put a PC at death's door, each with the words that follow their name."""
    every_time: tuple[str, ...] = ()
    """The kinds whose every sentence goes under how a PC fared."""
    latest_only: tuple[str, ...] = ()
    """The kinds of which only the latest sentence about the same people goes under how a PC fared."""
    totals: Callable[[World, Character, Sequence[Event], Sequence[FieldChange]], Iterable[str]] = (
        lambda world, who, own_events, changes: ()
    )
    """Sentences on where a PC's numbers ended up."""
