"""What a game tells the recap, so that its play can be read aloud."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mc_rules.campaign import mentions
from mc_rules.campaign.gaps import has_a_gap
from mc_rules.core.entities import Character
from mc_rules.core.events import Event
from mc_rules.core.pack_format import Move
from mc_rules.core.state import World
from mc_rules.core.words import fold, with_word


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
    gives_way: bool = False
    """Whether it is a slight state, which does not take the place of one that is already told."""
    is_a_toggle: bool = False
    """Whether it turns its topic on or off. Two such in one scene cancel out, and neither is told."""


class DeedWording(NamedTuple):
    says: str
    """It is worded like a move's `says`, and may hold `{detail}`."""
    role: Literal["deed", "state", "closing"] = "deed"
    topic: Hashable = None
    kindness: str = ""
    """For a deed that binds two people, the words between their names once it is past: "tended"."""
    is_of_a_thing: bool = False
    """Whether its detail is the bare name of something carried, which may need an article."""
    is_turned: bool = False
    """Whether its subject is the one to whom the deed was done."""


HEALTH = "health"
"""The topic of how hurt someone is."""


@dataclass(frozen=True)
class Retelling:
    is_fighting: Callable[[Move], bool] = lambda move: False
    """These moves make a fight, which is told by what was won in it and by its outcome."""
    deeds: Mapping[str, "DeedWording"] = field(default_factory=dict)
    """The game's own simple deeds, by the key that their facts give."""
    goes_on: Callable[[World], bool] = lambda world: False
    """Whether a fight is under way just now."""
    standing: Callable[[World, Character], Sequence[str]] = lambda world, who: ()
    """How a living PC stands, as words that follow their name."""
    dealings: tuple[str, ...] = ()
    """The game's kinds of event that pass between two people, and are remembered on their pages."""
    clauses: Callable[[World, Event], Iterable[Clause]] = lambda world, event: ()
    """What there is to tell of an event whose facts are the game's own."""


def in_a_sentence(world: World, title: str) -> str:
    """Takes the capital off a title such as "Salt cough", if its first word is surely no name."""
    first, _, rest = title.partition(" ")
    is_a_name = (
        bool(with_word(first, world.state.names)) or not mentions.is_everyday(first) or "'" in fold(first)
    )
    return title if is_a_name or rest.istitle() or first.isupper() else title[:1].lower() + title[1:]


_OWN_LEADS = ("for", "to", "from", "as", "because", "after", "on", "in", "over", "with", "so", "until")


def for_reason(why: str) -> str:
    """Words a reason so that it follows a sentence, as in " for a sword".

    One that is held back is left out.
    """
    if not why or has_a_gap(why):
        return ""
    return f" {why}" if why.split()[0].lower() in _OWN_LEADS else f" for {why}"
