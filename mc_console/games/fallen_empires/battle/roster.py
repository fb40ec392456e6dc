"""Everyone in the battle, by side: their wounds, their armor and what those mean."""

from rich.cells import cell_len

from mc_console.games.fallen_empires.panes import foes, party
from mc_console.view.common.context import View
from mc_console.view.common.events import dotted, fitting
from mc_console.view.common.rows import Ask, Button, Row, Span, fit, row, spaced, trimmed
from mc_console.view.fields.brief import cells
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.battle import battle
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.model.entities import Battle, Fighter, Foe, Pc

_WIDEST_SIDE = 10
_ROOM_IN_FULL = 26
"""The cells that a wound's meaning needs to be told in full."""


def _notes(view: View, who: Fighter, room: int) -> list[Span]:
    world = view.world
    if who.dead:
        return [Span("dead", "bad")]
    if isinstance(who, Foe):
        return [*foes.harm_done(world, who, room >= _ROOM_IN_FULL), *foes.arms(who), *cells(world, who)]
    pc = world.get(who.id, Pc)
    meaning = wounds.condition(world, pc)
    found = [Span("DYING" if pc.dying else meaning, "bad")] if meaning else []
    # The party pane is short in a fight, or gone, so what bears on their next roll is told here.
    found += party.bonuses(world, pc)
    found += foes.arms(pc) if pc.in_hand else [Span("unarmed", "dim"), *foes.arms(pc)]
    found += cells(world, pc)
    return found + ([Span("waiting longest", "dim")] if pc is battle.longest_waiting(world) else [])


def _by_side(world: World, scene: Battle) -> dict[str, list[Fighter]]:
    sides: dict[str, list[Fighter]] = {battle.PARTY: []}
    for who in sorted(battle.fighters(world), key=lambda who: who.dead):
        sides.setdefault(scene.sides[who.id], []).append(who)
    return {side: members for side, members in sides.items() if members}


def rows(view: View, scene: Battle) -> list[Row]:
    world, found = view.world, []
    sides = _by_side(world, scene)
    gutter = min(max(map(cell_len, sides), default=0), _WIDEST_SIDE)
    names = (cell_len(who.name) for members in sides.values() for who in members)
    column = min(max(names, default=0), view.width // 4)
    boxes = max(world.house("wounds") + 1, wounds.WORST) + 2
    for side, members in sides.items():
        for place, who in enumerate(members):
            armor = party.armor_of(world, who)
            line = [
                Span(fit("" if place else side, gutter) + " ", "head"),
                Span(fit(who.name, column) + "  ", "dim" if who.dead else "name"),
                *trimmed(party.track(world, who), boxes),
                Span("armor ", "dim"),
                Span(f"{armor:<3}", "" if armor else "dim"),
            ]
            room = view.width - sum(cell_len(span.text) for span in line)
            notes = dotted(fitting(_notes(view, who, room), room))
            found.append(row(*line, *notes, action=Ask("person", who.id), clip=True))
    return found


def bystanders(view: View, scene: Battle) -> list[Row]:
    """The PCs who are not in the battle."""
    others = [who for who in view.world.all(Pc) if who.here and who.id not in scene.sides]
    buttons = spaced(Button(who.name, Ask("person", who.id)) for who in others)
    return [row(Span("Not in the fight: ", "dim"), *buttons, hang=2)] if others else []
