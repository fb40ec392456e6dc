"""The game's part of the exports and of "last time", in plain words."""

from collections.abc import Sequence

from mc_console.fields import brief
from mc_console.games.fallen_empires.economy.holding_rows import holding_facts
from mc_console.view.common.game_views import Section
from mc_rules.core.state import World
from mc_rules.core.terms import spelled
from mc_rules.core.words import capital, count, listed, signed
from mc_rules.games.fallen_empires.characters import gear, history, improvement, wounds
from mc_rules.games.fallen_empires.characters.armor import own_armor
from mc_rules.games.fallen_empires.characters.sheets import playbook_of, stat_line
from mc_rules.games.fallen_empires.economy import keep
from mc_rules.games.fallen_empires.model.entities import Debt, Pc
from mc_rules.moves import boons, holds


def _hurt(world: World, who: Pc) -> str:
    return ", ".join(filter(None, (count(who.wounds, "wound"), wounds.condition(world, who))))


def sheet(world: World, who: Pc) -> Sequence[Section]:
    due = f", {count(who.improvements_due, 'improvement')} due" if who.improvements_due else ""
    basics = [
        who.look,
        stat_line(who).capitalize(),
        f"Highlights: {listed(who.highlights) or 'none'}",
        f"Harm: {_hurt(world, who)}",
        f"Armor: {spelled(own_armor(world, who)) or 'none'}",
        f"Experience: {who.xp} of {world.house('xp')}{due}",
        f"Keep: {who.keep}",
        f"Devotion: {who.devotion} of {who.full_devotion}{', and an acolyte' * who.acolyte}"
        if who.full_devotion
        else "",
        "Retired" if who.retired else "",
    ]
    now = boons.described(world, who)
    now += [capital(holds.counted(world, hold)) for hold in holds.held_by(world, who)]
    carried = [gear.describe(item) + (", in hand" if item.name == who.wielding else "") for item in who.gear]
    mount = f"Mount: {gear.describe_mount(who.mount)} {who.mount.look}".rstrip() if who.mount else ""
    held: list[Section] = [
        (
            each.name,
            [
                *holding_facts(world, each),
                *(f"Project: {p.name}{', finished' * p.done}" for p in each.projects),
            ],
        )
        for each in who.holdings
    ]
    moves = filter(None, (*who.moves, playbook_of(world, who).special))
    taken = [place.improvement.text for place in improvement.sheet(world, who) if place.taken]
    return brief.merged([
        (playbook_of(world, who).name, basics),
        ("Hx", [f"{other.name} {signed(who.hx.get(other.id, 0))}" for other in history.others(world, who)]),
        ("Just now", now),
        ("Moves", [f"{move.name}: {move.text}" for move in map(world.move, moves)]),
        ("Gear", [*carried, mount, who.equipment]),
        *held,
        ("Debts", [keep.describe(world, debt) for debt in keep.debts_of(world, who)]),
        ("Improvements", [*taken, f"Advanced: {listed(who.advanced)}" if who.advanced else ""]),
        ("Goals", [who.goals]),
    ])  # fmt: skip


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
