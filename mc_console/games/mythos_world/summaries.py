"""Characters in plain words, for exports and for last time."""

from mc_console.games.mythos_world import party, sheet
from mc_console.view.common.game_views import Section
from mc_rules.core.state import World
from mc_rules.core.words import signed
from mc_rules.games.mythos_world import conditions, money, scenes, sheets
from mc_rules.games.mythos_world.entities import Investigator
from mc_rules.moves import holds
from mc_rules.story.scenes import title


def _conditions(who: Investigator) -> list[str]:
    return [f"{each.name} ({conditions.describe(each)})" for each in party.worst_first(who)]


def _filled(*pairs: tuple[str, object]) -> list[str]:
    return [f"{label}: {value}" for label, value in pairs if value != ""]


def whole_sheet(world: World, who: Investigator) -> list[Section]:
    facts = _filled(
        ("Profession", who.profession), ("Attributes", sheet.stats_line(who).replace("  ", ", ")),
        ("Passion", who.passion), ("Experience", who.xp), ("Wealth", who.wealth),
        ("Money boxes checked", money.describe(who)), ("Look", who.look), ("Goals", who.goals),
        ("Equipment", who.equipment),
    )  # fmt: skip
    ties = [
        f"{world.name(each.to)} {signed(each.value)}" + (f": {each.text}" if each.text else "")
        for each in sheets.connections(world, who)
    ]
    held = [f"hold {hold.left} ({holds.describe(world, hold)})" for hold in holds.held_by(world, who)]
    fears = [scenes.describe(world, fear) for fear in scenes.resisted_by(world, who)]
    found: list[Section] = [
        ("", facts),
        ("Gear", who.gear),
        ("Conditions", _conditions(who)),
        ("Connections", ties),
        ("Profession moves", [_move(world, key) for key in who.moves]),
        ("Just now", [*held, *party.standing(world, who), *fears]),
    ]
    return [(title, lines) for title, lines in found if lines]


def _move(world: World, key: str) -> str:
    move = world.move(key)
    rolled = [f"Roll+{world.game.stat_name(move.stat)}."] if move.stat else []
    results = _filled(("10+", move.strong.text), ("7–9", move.weak.text), ("Miss", move.miss.text))
    options = "; ".join(option.text for option in move.options)
    words = [
        move.text,
        *rolled,
        *(results if rolled else [move.strong.text]),
        options and f"Options: {options}",
    ]
    return f"{move.name}. {' '.join(filter(None, words))}".strip()


def outstanding(world: World) -> list[Section]:
    playing = [who for who in world.all(Investigator) if who.in_play]
    scene = scenes.current(world)
    where = ", ".join(filter(None, [title(world), f"danger {scene.danger}" if scene.danger else ""]))
    return [
        ("The scene", [where] if where else []),
        ("Conditions", [f"{who.name}: {', '.join(_conditions(who))}" for who in playing if who.conditions]),
        (
            "Advances due",
            [f"{w.name}, with {w.xp} experience" for w in playing if w.xp >= sheets.ADVANCE_COST],
        ),
        ("Out of money", [who.name for who in playing if who.paid is not None and not who.money]),
    ]
