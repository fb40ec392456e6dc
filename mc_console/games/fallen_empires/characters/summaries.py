"""The game's part of "last time", in plain words."""

from collections.abc import Sequence

from mc_console.fields import brief
from mc_console.view.common.game_views import Section
from mc_rules.core.state import World
from mc_rules.core.words import count, listed
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.economy import keep
from mc_rules.games.fallen_empires.model.entities import Debt, Pc


def _hurt(world: World, who: Pc) -> str:
    return ", ".join(filter(None, (count(who.wounds, "wound"), wounds.condition(world, who))))


def outstanding(world: World) -> Sequence[Section]:
    party = world.in_play(Pc)
    held = [(pc, holding) for pc in party for holding in pc.holdings if holding.in_want]
    wants = [f"{pc.name}'s {holding.name.lower()}: {listed(holding.in_want)}" for pc, holding in held]
    projects = [(pc, p) for pc in party for each in pc.holdings for p in each.projects if not p.done]
    return brief.merged([
        ("Wounds", [f"{pc.name}: {_hurt(world, pc)}" for pc in party if pc.wounds or pc.dying]),
        ("Debts", [keep.describe(world, debt) for debt in world.all(Debt)]),
        ("Wants", wants),
        ("Improvements due", [f"{pc.name}: {pc.improvements_due}" for pc in party if pc.improvements_due]),
        ("Projects", [f"{pc.name}: {project.name}" for pc, project in projects]),
    ])  # fmt: skip
