"""What a fighter's row in the roster holds: their wounds, their armor and what those mean."""

from mc_console.battle.roster import Roster
from mc_console.fields.brief import cells
from mc_console.games.fallen_empires.panes import foes
from mc_console.games.shared.party import bonuses
from mc_console.view.common.rows import Span, trimmed
from mc_rules.core.entities import Someone
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Pc

_ROOM_IN_FULL = 26
"""The cells that a wound's meaning needs to be told in full."""


class FallenRoster(Roster):
    def track(self, world: World, who: Someone) -> list[Span]:
        width = max(world.house("wounds") + 1, wounds.WORST) + 1
        return trimmed(foes.track(world, world.get(who.id, Fighter)), width)

    def numbers(self, world: World, who: Someone) -> list[Span]:
        armor = foes.armor_of(world, world.get(who.id, Fighter))
        return [Span(" armor ", "dim"), Span(f"{armor:<3}", "" if armor else "dim")]

    def notes(self, world: World, who: Someone, room: int) -> list[Span]:
        if isinstance(who, Foe):
            return [*foes.harm_done(world, who, room >= _ROOM_IN_FULL), *foes.arms(who), *cells(world, who)]
        pc = world.get(who.id, Pc)
        meaning = wounds.condition(world, pc)
        if pc.dying:
            meaning = "DYING"
        elif meaning and room < _ROOM_IN_FULL:
            meaning = "grave"
        found = [Span(meaning, "bad")] if meaning else []
        # The party pane is short in a fight, or gone, so what bears on their next roll is told here.
        found += bonuses(world, pc, beside_waiting=True)
        if not pc.in_hand:
            found.append(Span("unarmed", "dim"))
        return [*found, *foes.arms(pc), *cells(world, pc)]


ROSTER = FallenRoster()
