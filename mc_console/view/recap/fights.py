"""A fight as it is retold: who was in it, and how it left them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from mc_rules.core.entities import Character, Someone
from mc_rules.core.state import World
from mc_rules.core.words import listed

_MOST_NAMED = 8


def roll_call(world: World, ids: Iterable[int]) -> str:
    """Names in a row, cut short where nobody would read them all out."""
    names = [who.name for id_ in ids if (who := world.find(id_, Someone))]
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more} others"] if more > 1 else names)


@dataclass(eq=False)
class Fight:
    sides: dict[int, str] = field(default_factory=dict)
    """Everyone in it. The side is blank where the game gave none."""
    states: dict[int, str] = field(default_factory=dict)
    ended: bool = False
    unfinished: bool = False
    """The session stopped in the middle of it."""

    def opening(self, world: World) -> Iterator[str]:
        camps = defaultdict(list)
        everyone = [id_ for id_ in self.sides if world.find(id_, Someone)]
        for id_ in sorted(everyone, key=lambda id_: not world.find(id_, Character)):
            camps[self.sides[id_] or bool(world.find(id_, Character))].append(id_)
        first, *others = [roll_call(world, camp) for camp in camps.values()] or [""]
        if others:
            yield f"It comes to a fight, with {first} against {', and against '.join(others)}"
        elif first:
            yield f"A fight breaks out around {first}"

    def outcome(self, world: World) -> Iterator[str]:
        alike = defaultdict(list)
        for id_, state in sorted(self.states.items(), key=lambda each: each[1] == "dead"):
            alike[state].append(id_)
        tolls = [f"{names} {state}" for state, ids in alike.items() if (names := roll_call(world, ids))]
        toll = listed(tolls) if all(len(ids) == 1 for ids in alike.values()) else _with_pauses(tolls)
        if self.unfinished:
            yield "The fight is not over yet" + (f", and so far it has left {toll}" if toll else "")
        elif toll:
            yield f"The fight leaves {toll}"
        elif self.ended:
            yield "The fight ends with nobody hurt"


def _with_pauses(parts: list[str]) -> str:
    """Joins parts that have an "and" of their own."""
    *most, last = parts or [""]
    return f"{', '.join(most)}, and {last}" if most else last
