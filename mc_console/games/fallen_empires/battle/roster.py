"""Everyone in the battle, by side: their wounds, their armor and what those mean."""

from mc_console.fields.brief import cells
from mc_console.games.fallen_empires.panes import foes, party
from mc_console.games.shared.party import bonuses
from mc_console.story.prep import scene_pane
from mc_console.view.common.context import View
from mc_console.view.common.events import dotted, fitting
from mc_console.view.common.rows import (
    Ask,
    Button,
    Part,
    Row,
    Span,
    fit,
    row,
    spaced,
    trimmed,
    widest,
    width_of,
)
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.battle import battle
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.model.entities import Battle, Fighter, Foe, Pc

Sides = dict[str, list[Fighter]]

_WIDEST_SIDE = 10
_CROWD = 11
_COLUMN = 38
_ROOM_IN_FULL = 26
"""The cells that a wound's meaning needs to be told in full."""


def _notes(view: View, who: Fighter, room: int, is_next: bool = False) -> list[Span]:
    world = view.world
    if who.dead:
        return [Span("dead", "bad")]
    if isinstance(who, Foe):
        return [*foes.harm_done(world, who, room >= _ROOM_IN_FULL), *foes.arms(who), *cells(world, who)]
    pc = world.get(who.id, Pc)
    meaning = wounds.condition(world, pc)
    found = [Span("DYING" if pc.dying else meaning, "bad")] if meaning else []
    # The party pane is short in a fight, or gone, so what bears on their next roll is told here.
    found += bonuses(world, pc)
    found += foes.arms(pc) if pc.in_hand else [Span("unarmed", "dim"), *foes.arms(pc)]
    found += cells(world, pc)
    return found + ([Span("waiting longest", "dim")] if is_next else [])


def _by_side(world: World, scene: Battle) -> Sides:
    sides: Sides = {battle.PARTY: []}
    for who in sorted(battle.fighters(world), key=lambda who: who.dead):
        sides.setdefault(scene.sides[who.id], []).append(who)
    return {side: members for side, members in sides.items() if members}


def _track(world: World, who: Fighter) -> list[Span]:
    return trimmed(party.track(world, who), max(world.house("wounds") + 1, wounds.WORST) + 1)


def _fighter_row(view: View, who: Fighter, side: str, column: int, is_next: bool) -> Row:
    armor = party.armor_of(view.world, who)
    line = [
        Span(f"{side} ", "head"),
        Span(fit(who.name, column) + "  ", "dim" if who.dead else "name"),
        *_track(view.world, who),
        Span(" armor ", "dim"),
        Span(f"{armor:<3}", "" if armor else "dim"),
    ]
    room = view.width - width_of(line)
    notes = dotted(fitting(_notes(view, who, room, is_next), room))
    return row(*line, *notes, action=Ask("person", who.id), clip=True)


def _in_a_list(view: View, sides: Sides, column: int) -> list[Row]:
    gutter, next_up = widest(sides, _WIDEST_SIDE), battle.longest_waiting(view.world)
    return [
        _fighter_row(view, who, fit("" if place else side, gutter), column, who is next_up)
        for side, members in sides.items()
        for place, who in enumerate(members)
    ]


def _in_columns(view: View, sides: Sides, column: int) -> list[Row]:
    """A crowd runs on through the columns, so that it stays on one screen."""
    across = view.width // _COLUMN
    width = view.width // across
    column = min(column, width // 4 + 1)
    found: list[list[Part]] = []
    for side, members in sides.items():
        found.append([*trimmed([Span(side, "head")], width)])
        for who in members:
            name = Button(fit(who.name, column), Ask("person", who.id), tone="dim" if who.dead else "name")
            line = [Span(" "), *_track(view.world, who)]
            urgent = [note for note in _notes(view, who, 0) if note.tone in ("bad", "warn")]
            armor = Span(f"armor {party.armor_of(view.world, who)}", "dim")
            line += dotted(fitting([*urgent, armor], width - column - width_of(line) - 1))
            found.append([name, *trimmed(line, width - column)])
    down = -(-len(found) // across)
    return [row(*(part for each in found[top::down] for part in each), clip=True) for top in range(down)]


def _is_a_crowd(view: View, scene: Battle) -> bool:
    return len(scene.sides) > _CROWD and view.width >= 2 * _COLUMN


def height(view: View, scene: Battle) -> int:
    """How many lines `rows` fills."""
    if not _is_a_crowd(view, scene):
        return len(scene.sides)
    return -(-(len(scene.sides) + len(set(scene.sides.values()))) // (view.width // _COLUMN))


def rows(view: View, scene: Battle) -> list[Row]:
    column = scene_pane.name_column(view, battle.fighters(view.world))
    laid = _in_columns if _is_a_crowd(view, scene) else _in_a_list
    return laid(view, _by_side(view.world, scene), column)


def bystanders(view: View, scene: Battle) -> list[Row]:
    """The PCs who are not in the battle."""
    others = [who for who in view.world.here(Pc) if who.id not in scene.sides]
    buttons = spaced(Button(who.name, Ask("person", who.id)) for who in others)
    return [row(Span("Not in the fight: ", "dim"), *buttons, hang=2)] if others else []
