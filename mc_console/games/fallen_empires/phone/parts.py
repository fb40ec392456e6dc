"""The party, the threats and the battle, as values on a phone."""

from collections.abc import Sequence

from mc_console.fields.sheet_groups import as_value
from mc_console.games.fallen_empires.battle.pair_rows import couples
from mc_console.games.fallen_empires.characters.sheet import wounds_entry
from mc_console.games.fallen_empires.phone import asked, belongings, fighting
from mc_console.games.shared.phone import SheetPhone
from mc_console.view.common.phone_parts import Group, Player, SheetValue
from mc_console.view.common.questions import Question
from mc_rules.core.business import Offer
from mc_rules.core.entities import Character, Threat
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.battle import reach
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.model.entities import Foe, Pc


class FallenPhone(SheetPhone[Pc]):
    def other_moves(self, player: Player) -> Sequence[str]:
        special = playbook_of(player.world, asked.pc(player)).special
        return [special] if special else []

    def glance(self, world: World, who: Character) -> Sequence[SheetValue]:
        pc = world.get(who.id, Pc)
        hurt = as_value(wounds_entry(world, pc))._replace(note="dying" if pc.dying else "")
        return [hurt, *super().glance(world, pc)]

    def threat(self, world: World, who: Threat) -> Sequence[SheetValue]:
        foe = world.get(who.id, Foe)
        words = [f"{foe.size} band" if foe.is_band else "", foe.in_hand.name.lower() if foe.in_hand else ""]
        hurt = [SheetValue(wounds.condition(world, foe), tone="warn")] if foe.wounds else []
        return [*(SheetValue(word, tone="dim") for word in words if word), *hurt, *super().threat(world, foe)]

    def scene(self, world: World) -> Sequence[Group]:
        pairs = couples(world)
        facing = [
            SheetValue(f"{a.name} and {b.name}", reach.spacing(world, a, b).distance, tone="accent")
            for a, b in pairs
        ]
        return [Group("Battle", facing)]

    def fight(self, world: World, who: Character | None) -> Sequence[Group]:
        return [*fighting.groups(world), *super().fight(world, who)]

    def own_forms(self, player: Player) -> Sequence[Question]:
        return [belongings.keep(player), belongings.new_gear(player)]

    def offer(self, player: Player, offer: Offer) -> Question | None:
        return asked.offer(player, offer)

    def waiting(self, player: Player) -> Sequence[Question]:
        return [*fighting.questions(player), *asked.waiting(player)]
