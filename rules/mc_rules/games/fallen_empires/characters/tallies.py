"""How a character's choices stand against the counts on their sheet."""

from typing import NamedTuple

from mc_rules.core.state import World
from mc_rules.games.fallen_empires.characters import history
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.economy.holdings import chosen
from mc_rules.games.fallen_empires.model.content import Choices, pack
from mc_rules.games.fallen_empires.model.entities import Fighter, Holding, Pc

_MOUNT_LOOKS = 2


class Tally(NamedTuple):
    """How one of a sheet's lists stands."""

    name: str
    chosen: int
    least: int
    most: int

    @property
    def right(self) -> bool:
        return self.least <= self.chosen <= self.most

    def __str__(self) -> str:
        wanted = f"{self.least}–{self.most}" if self.most > self.least else self.least
        verdict = "" if self.right else ", too many" if self.chosen > self.most else ", more to choose"
        return f"{self.chosen} of {wanted}{verdict}"


def of_list(choices: Choices, ticked: int) -> Tally:
    return Tally(choices.name, ticked, choices.choose, max(choices.choose, choices.up_to))


def _carries(who: Pc, key: str) -> bool:
    return key.lower() in who.moves or any(item.key == key.lower() for item in who.gear)


def moves(world: World, who: Pc) -> Tally:
    playbook = playbook_of(world, who)
    wanted = min(playbook.choose, len(playbook.moves))
    return Tally("Moves", sum(key in who.moves for key in playbook.moves), wanted, wanted)


def gear(world: World, who: Pc) -> list[Tally]:
    lists = playbook_of(world, who).gear
    return [of_list(each, sum(_carries(who, key) for key in each.items)) for each in lists]


def options(world: World, holding: Holding) -> list[Tally]:
    """One for each of the holding's lists, in order."""
    return [
        Tally(each.name, len(chosen(holding, each)), each.choose, each.choose + holding.extra_options)
        for each in pack(world).lists_of(holding.plan)
    ]


def holdings(world: World, who: Pc) -> list[Tally]:
    return [
        each._replace(name=f"{held.name}: {each.name}")
        for held in who.holdings
        for each in options(world, held)
    ]


def mount(who: Fighter) -> Tally:
    return Tally("Mount", int(bool(who.mount)), 1, 1)


def mount_looks(ticked: int) -> Tally:
    return Tally("Its looks", ticked, _MOUNT_LOOKS, _MOUNT_LOOKS)


def hx(world: World, who: Pc) -> Tally:
    """With nobody else at the table, the history round is still to come."""
    others = history.others(world, who)
    everyone = max(len(others), 1)
    return Tally("Hx", sum(pc.id in who.hx for pc in others), everyone, everyone)


def highlights(who: Pc) -> Tally:
    return Tally("Highlights", len(who.highlights), history.HIGHLIGHTS, history.HIGHLIGHTS)
