"""A fighter's numbers in a few cells, the most telling first."""

from mc_console.view.common.events import dotted
from mc_console.view.common.rows import Span, Tone
from mc_rules.battle import battles
from mc_rules.core.state import World
from mc_rules.core.terms import total
from mc_rules.core.words import count
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.characters.armor import own_armor
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Pc

_SHORTER = {
    "grave, likely fatal": "likely fatal",
    "even odds of dying now": "may die now",
    "almost surely dying": "dying",
    "many hurt, a couple dead": "many hurt",
}


def track(world: World, who: Fighter) -> list[Span]:
    """Draws a PC's boxes, parted where wounds begin to threaten life. Anyone else has five."""
    if not isinstance(who, Pc):
        tone: Tone = "bad" if who.wounds > 1 else "warn"
        marked = min(who.wounds, wounds.WORST)
        return [Span("●" * marked, tone), Span("○" * (wounds.WORST - marked), "dim")]
    light, boxes = wounds.light_wounds(world), world.house("wounds")
    first, second = min(who.wounds, light), min(max(who.wounds - light, 0), boxes - light)
    return [
        Span("●" * first, "warn"), Span("○" * (light - first) + " ", "dim"),
        Span("●" * second, "bad"), Span("○" * (boxes - light - second), "dim"),
    ]  # fmt: skip


def armor_of(world: World, who: Fighter) -> int:
    return total(own_armor(world, who))


def hurt_mount(who: Fighter) -> list[Span]:
    if not (who.mount and who.mount.wounds):
        return []
    return [Span(f"{who.mount.kind.lower()}: {count(who.mount.wounds, 'wound')}", "warn")]


def harm_done(world: World, who: Foe, in_full: bool = False) -> list[Span]:
    """Says what a threat's wounds mean, and whether a band would break."""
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
    if who.riding:
        found.append("riding")
    return [*map(Span, found), *hurt_mount(who)]


def notes(world: World, who: Foe) -> list[Span]:
    armor = [Span(f"armor {rating}")] if (rating := armor_of(world, who)) else []
    return [*harm_done(world, who), *armor, *arms(who)]


def numbers(world: World, who: Foe) -> list[Span]:
    """Returns a threat's part of its row. Only someone who is armed, hurt or in a fight has wound circles."""
    is_armed = bool(who.weapons or who.harm)
    if is_armed or who.wounds or battles.holding(world, who.id):
        return [*track(world, who), Span(" "), *dotted(notes(world, who))]
    return dotted(notes(world, who))
