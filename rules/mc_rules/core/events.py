"""What the record is made of. An event is a kind, typed facts and an audience.

Its `text` is the log's own sentence. Anything else that tells of an event words its facts afresh, and never
reads that sentence.
"""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from mc_rules.core.entities import Id, Model, Text

F = TypeVar("F", bound="Facts")
_SORT = "facts"
"""The key of an event's data that says which class of facts it holds."""


WIDENS = "widens"
"""The flag in a private event's data that says that players see all that it tells of."""
SHOWS = "shows"
"""The flag in a private event's data that says that players see some effect of it."""
APART = "apart"
"""The flag in an event's data that says that it happened outside every scene, while one was being played."""
MET_BY = "met_by"
"""The key of a meeting's data that lists the PCs who were there, if they were not the whole party."""


class Facts(BaseModel):
    """What happened in one sort of event. Saves hold a subclass by its name, and its fields by theirs."""

    model_config = ConfigDict(frozen=True, defer_build=True)
    by_name: ClassVar[dict[str, type["Facts"]]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        Facts.by_name[cls.__name__] = cls

    def as_data(self) -> dict[str, Any]:
        return {_SORT: type(self).__name__, **self.model_dump(mode="json", exclude_defaults=True)}


class Event(Model):
    """One thing that happened. Its audience is the table, or if it is private, the MC and the PCs in `to`."""

    kind: Text
    text: str
    who: tuple[Id, ...] = ()
    """The ids of those who took part. The one who acted comes first."""
    private: bool = False
    to: tuple[Id, ...] = ()
    public_text: str = ""
    """What players see in place of `text`, where that holds a hidden number."""
    data: dict[str, Any] = Field(default_factory=dict)
    """The event's facts, and how the log lays it out."""

    @property
    def facts(self) -> Facts | None:
        sort = Facts.by_name.get(str(self.data.get(_SORT)))
        try:
            return sort.model_validate(self.data) if sort else None
        except ValueError:
            return None  # One spoilt event must not cost the table its recap.

    def facts_of(self, sort: type[F]) -> F | None:
        """Returns its facts if they are of this sort."""
        facts = self.facts if self.data.get(_SORT) == sort.__name__ else None
        return facts if isinstance(facts, sort) else None

    @property
    def is_mcs_alone(self) -> bool:
        return self.private and not self.to

    def is_for(self, pc: int | None) -> bool:
        """Whether the player of a PC is in its audience. With no PC, whether the whole table is."""
        return not self.private or pc in self.to

    def narrowed_to(self, others: Sequence["Event"]) -> "Event":
        """Returns this event, shown only to those who could also see at least one of the others."""
        if any(not each.private for each in others):
            return self
        theirs = dict.fromkeys(pc for each in others for pc in each.to)
        return self.model_copy(update={"private": True, "to": tuple(pc for pc in theirs if self.is_for(pc))})


def with_facts(events: Iterable[Event], sort: type[F]) -> list[tuple[Event, F]]:
    """Returns the events that have facts of one sort, each with those facts."""
    return [(event, facts) for event in events if (facts := event.facts_of(sort))]
