"""A fight as it is retold: who was in it, and how it left them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile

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
    late: set[int] = field(default_factory=set)
    """Those who came on the scene once it was under way, and so are not named as it opens."""
    label: str = ""
    """The label of the sentence that opens it."""
    ended: bool = False
    unfinished: bool = False
    """The session stopped in the middle of it."""

    def _camps(self, world: World) -> list[list[int]]:
        """Groups everyone by side, the PCs' first. With no side given, it is the PCs against the rest."""
        everyone = [id_ for id_ in self.sides if world.find(id_, Someone)]
        pcs = [id_ for id_ in everyone if world.find(id_, Character)]
        ours = next((self.sides[id_] for id_ in pcs if self.sides[id_]), "ours")
        theirs = next((side for side in self.sides.values() if side not in ("", ours)), "theirs")
        camps = defaultdict(list)
        for id_ in dict.fromkeys([*pcs, *everyone]):
            camps[self.sides[id_] or (ours if id_ in pcs else theirs)].append(id_)
        return list(camps.values())

    def _is_won(self, world: World) -> bool:
        """Whether death has left only one of its sides, though nobody has said that it is over."""
        camps = self._camps(world)
        living = [camp for camp in camps if not all(world.get(id_, Someone).dead for id_ in camp)]
        return len(living) <= 1 < len(camps)

    def opening(self, world: World) -> str:
        camps = ([id_ for id_ in camp if id_ not in self.late] for camp in self._camps(world))
        first, *others = [roll_call(world, camp) for camp in camps if camp] or [""]
        if others:
            return f"It comes to a fight, with {first} against {', and against '.join(others)}"
        return f"It comes to a fight, with {first} in it" if first else ""

    def joining(self, world: World, who: int) -> str:
        """Returns the words for a latecomer, with their side unless it goes without saying."""
        side = self.sides[who]
        earlier = [id_ for id_ in takewhile(lambda id_: id_ != who, self.sides) if world.find(id_, Someone)]
        allies = [id_ for id_ in earlier if self.sides[id_] == side]
        is_with_the_party = world.find(who, Character) and any(world.find(id_, Character) for id_ in allies)
        if not side or (is_with_the_party and len(self._camps(world)) <= 2):
            return "joins the fight"
        if allies:
            return f"joins the fight on the side of {world.name(allies[0])}"
        return "joins the fight against everyone in it"

    def outcome(self, world: World) -> str:
        alike = defaultdict(list)
        for id_, state in sorted(self.states.items(), key=lambda each: each[1] == "dead"):
            if state:
                alike[state].append(id_)
        tolls = [f"{names} {state}" for state, ids in alike.items() if (names := roll_call(world, ids))]
        toll = listed(tolls) if all(len(ids) == 1 for ids in alike.values()) else _with_pauses(tolls)
        if self.unfinished and not self._is_won(world):
            return "The fight is not over yet" + (f", and so far it has left {toll}" if toll else "")
        if toll:
            return f"The fight leaves {toll}"
        return "The fight ends" if self.ended else ""


def _with_pauses(parts: list[str]) -> str:
    """Joins parts that have an "and" of their own."""
    *most, last = parts or [""]
    return f"{', '.join(most)}, and {last}" if most else last
