"""The one pure step: state and a command in, changes and events out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import ValidationError

from mc_rules.core.business import Offer
from mc_rules.core.dice import Dice
from mc_rules.core.entities import IDS_PER_ENTRY, Entity, Named, id_for
from mc_rules.core.events import Event, Facts
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import Change, E, World

CELL = "cell."
"""The prefix of a column's name in an event's data, for the value that a table of results shows."""
WAS = "was."
"""The prefix of a column's name in an event's data, for the value that it had before."""
UNTHROWN = "unthrown"
"""The key in an event's data that marks it as standing in for dice, in a preview."""
Cell = int | str | tuple[int, int] | tuple[str, str]
"""An amount, or a value before and after."""


@dataclass(frozen=True)
class Command:
    """A rule, which is a typed function of a `Play`, and its arguments."""

    rule: Callable[..., object]
    arguments: Mapping[str, Any] = field(default_factory=dict)


class Outcome(NamedTuple):
    changes: list[Change]
    events: list[Event]


class Play(World):
    """One step in the making.

    Whatever a rule reaches for is copied on first touch, so the rule changes it freely and the
    state is left as it was. Use `peek` to look at many entities without copying them.
    """

    def __init__(self, world: World, dice: Dice | None, most_made: int = IDS_PER_ENTRY) -> None:
        super().__init__(world.state, world.content, world.game)
        self.before = world
        """The table as this step found it."""
        self.dice = dice
        self.events: list[Event] = []
        self._drafts: dict[int, Entity | None] = {}
        self._made: list[int] = []
        self._most_made = most_made

    @property
    def number(self) -> int:
        return self.state.number

    def find(self, id_: int | None, kind: type[E]) -> E | None:
        if id_ is None:
            return None
        if id_ not in self._drafts and (shared := super().find(id_, kind)):
            self._drafts[id_] = _copy(shared)
        draft = self._drafts.get(id_)
        return draft if isinstance(draft, kind) else None

    def all(self, kind: type[E]) -> list[E]:
        ids = [entity.id for entity in self.state.all(kind)] + self._made
        return [entity for id_ in ids if (entity := self.find(id_, kind))]

    def peek(self, kind: type[E]) -> list[E]:
        drafts = {id_: draft for id_, draft in self._drafts.items() if isinstance(draft, kind)}
        gone = self._drafts.keys() - drafts.keys()
        old = [drafts.get(entity.id, entity) for entity in self.state.all(kind) if entity.id not in gone]
        return [*old, *(drafts[id_] for id_ in self._made if id_ in drafts)]

    def add(self, entity: E) -> E:
        if (place := self.state.made + len(self._made)) >= self._most_made:
            raise Refusal("That makes too many things for one line. Split it in two.")
        entity.id = id_for(self.number, place)
        self._made.append(entity.id)
        self._drafts[entity.id] = entity
        return entity

    def delete(self, *entities: Entity) -> None:
        for entity in entities:
            self._drafts[entity.id] = None

    def withdraw(self, who: Named, kind: str | None = None, what: str | None = None) -> None:
        """Deletes the offers that wait for someone: all of them, or only those of one `kind` or `what`."""
        theirs = (offer for offer in self.all(Offer) if offer.who == who.id)
        self.delete(*(offer for offer in theirs if kind in (None, offer.kind) and what in (None, offer.what)))

    def names(self) -> dict[str, int]:
        touched = {
            name: each.id for each in self.touched(Named) if not each.removed for name in each.every_name
        }
        return {**self.state.names, **touched}

    def touched(self, kind: type[E]) -> list[E]:
        """What this step has made or reached for, and not deleted."""
        return [draft for draft in self._drafts.values() if isinstance(draft, kind)]

    def changed(self) -> list[Entity]:
        """Returns what this step has made or altered so far."""
        return [new for id_, new in self._drafts.items() if new and new != self.state.entities.get(id_)]

    def differences(self) -> list[tuple[Entity | None, Entity | None]]:
        """Returns all that this step has made, altered or deleted so far, each as it was and as it is."""
        pairs = ((self.state.entities.get(id_), draft) for id_, draft in self._drafts.items())
        return [(old, new) for old, new in pairs if old != new]

    def say(
        self,
        kind: str,
        text: str,
        *who: Named | None,
        private: bool = False,
        to: Sequence[int] = (),
        facts: Facts | None = None,
        **layout: int | str,
    ) -> Event:
        """Records an event, for the table unless it is `private` or only `to` some PCs."""
        ids = tuple(each.id for each in who if each)
        data = facts.as_data() if facts else {}
        data.update(layout)
        event = Event(kind=kind, text=text, who=ids, private=private or bool(to), to=tuple(to), data=data)
        self.events.append(event)
        return event

    def foresee(self, text: str) -> None:
        """Says what some dice could give, in a preview that goes on without them."""
        self.events.append(Event(kind="forecast", text=text, private=True, data={UNTHROWN: 1}))

    def mention(self, id_: int | None) -> None:
        """Notes that the last event names someone who took no part. The event is hidden whenever they are."""
        if id_ is not None:
            self.events[-1].data["names"] = id_

    def tabulate(
        self, who: Named, cells: Mapping[str, Cell], tell: str = "", dire: bool = False, sum_: str = ""
    ) -> None:
        """Gives the last event a row, in case it is one of several people's results.

        `tell` is what is left to say once the numbers are in their columns. `sum_` is their arithmetic, where
        the sentence does not have it.
        """
        data = self.events[-1].data
        given: dict[str, int | str] = {"tell": tell, "dire": int(dire), "sum": sum_}
        data |= {"row": who.id} | {key: value for key, value in given.items() if value}
        for column, value in cells.items():
            if isinstance(value, tuple):
                data[WAS + column], value = value
            data[CELL + column] = value

    def warn(self, text: str) -> None:
        """Warns the MC that a rule is being bent, and lets the line go on. Players never see warnings."""
        self.say("warning", text, private=True)

    def own(self, value: Any) -> Any:
        """Returns an argument with each entity in it swapped for this step's copy."""
        if isinstance(value, Entity):
            return self.get(value.id, Entity)
        return [self.own(item) for item in value] if isinstance(value, list) else value

    def outcome(self) -> Outcome:
        pairs = ((id_, self.state.entities.get(id_), draft) for id_, draft in self._drafts.items())
        changes = [Change(id_, old, new and _copy(new)) for id_, old, new in pairs if old != new]
        # The line's own sentence leads its entry, whenever the warnings came up.
        return Outcome(changes, sorted(self.events, key=lambda event: event.kind == "warning"))


def _copy(entity: E) -> E:
    """A deep copy that also checks every field's limits. It is quicker than `deepcopy`."""
    return type(entity).model_validate(entity.model_dump())


def step(world: World, command: Command, dice: Dice | None = None) -> Outcome:
    """Works out what a command does, or raises `Refusal`. Nothing in `world` changes.

    With no dice this is a preview, which raises `DiceNeeded` where the program would roll.
    """
    play = Play(world, dice)
    try:
        command.rule(play, **{name: play.own(value) for name, value in command.arguments.items()})
        world.game.after_step(play, list(command.arguments.values()))
        return play.outcome()
    except ValidationError as error:
        first = error.errors()[0]
        field_name = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "value")
        raise Refusal(f"That is past the limit for {field_name}: {first['msg'].lower()}.") from error
