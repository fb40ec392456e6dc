"""What a game tells the recap, so that its play can be read aloud."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from mc_console.store.changes import FieldChange
from mc_rules.core.pack_format import Move
from mc_rules.core.play import Event
from mc_rules.core.state import World


class Clause(NamedTuple):
    """Part of a sentence, in the present tense and with no full stop."""

    who: int | None
    """Its subject. With none, `words` are the whole sentence."""
    words: str
    topic: Hashable = None
    """A later clause with the same subject and topic takes this one's place."""
    role: Literal["deed", "state", "closing"] = "deed"
    """A state, such as "hurt", follows "is", or ends a fight. What is closing comes after every scene."""
    target: int | None = None


HEALTH = "health"
"""The topic of how hurt someone is."""


@dataclass(frozen=True)
class Retelling:
    is_fighting: Callable[[Move], bool] = lambda move: False
    """These moves are not told one by one. They make a fight, which is told by its outcome."""
    fight_kinds: tuple[str, ...] = ()
    """The kinds of event that belong to a fight. One with `ended` in its data ends it."""
    goes_on: Callable[[World], bool] = lambda world: False
    """Whether a fight is under way just now."""
    sides: Callable[[Sequence[FieldChange]], Mapping[int, str]] = lambda changes: {}
    """Whose side people take in an entry. With none, it is the PCs against the rest."""
    dealings: tuple[str, ...] = ()
    """The game's kinds of event that pass between two people, and are remembered on their pages."""
    clauses: Callable[[World, Sequence[Event], Sequence[FieldChange]], Iterable[Clause]] = (
        lambda world, events, changes: ()
    )
    """What there is to tell of the game's own events in an entry."""


def in_a_sentence(world: World, title: str) -> str:
    """A title such as "Salt cough" without its capital, unless it holds a name."""
    first, _, rest = title.partition(" ")
    is_a_name = (
        first.removesuffix("'s") in world.state.names
        or title in world.state.names
        or first[1:] != first[1:].lower()
    )
    return title if is_a_name or (rest.istitle() and rest) else title[:1].lower() + title[1:]
