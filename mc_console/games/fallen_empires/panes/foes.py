"""A threat's numbers in a few cells, the most telling first."""

from mc_console.games.fallen_empires.panes.party import armor_of, hurt_mount, track
from mc_console.view.common.events import dotted
from mc_console.view.common.rows import Span
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe

_SHORTER = {
    "grave, likely fatal": "likely fatal",
    "even odds of dying now": "may die now",
    "almost surely dying": "dying",
    "many hurt, a couple dead": "many hurt",
}


def harm_done(world: World, who: Foe, in_full: bool = False) -> list[Span]:
    """What their wounds mean."""
    if who.dead or not who.wounds:
        return []
    meaning = wounds.condition(world, who)
    said = Span(meaning if in_full else _SHORTER.get(meaning, meaning), "bad" if who.wounds > 2 else "warn")
    return [Span("would break", "bad"), said] if wounds.breaking(world, who) else [said]


def arms(who: Fighter) -> list[Span]:
    found = [f"{who.size} band"] if isinstance(who, Foe) and who.is_band else []
    if who.in_hand:
        found.append(who.in_hand.name.lower())
    elif isinstance(who, Foe) and who.harm is not None:
        found.append(f"{who.harm} harm")
    return [*map(Span, found), *([Span("riding")] * who.riding), *hurt_mount(who)]


def numbers(world: World, who: Foe) -> list[Span]:
    if not wounds.has_a_body(world, who):
        return []
    armor = [Span(f"armor {rating}")] if (rating := armor_of(world, who)) else []
    return [*track(world, who), Span(" "), *dotted([*harm_done(world, who), *armor, *arms(who)])]
