"""What this game adds to an open exchange in Waiting: the distance, bands, and the roll in answer."""

from mc_console.battle.blow_rows import ExchangeRows
from mc_console.view.common.actions import as_item, line_for, move_action
from mc_console.view.common.context import View
from mc_console.view.common.rows import Button, Do, Go, MenuItem, Row, Span, row
from mc_rules.battle.blows import Blow
from mc_rules.battle.entities import BaseExchange
from mc_rules.core.entities import Someone
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.battle import exchange
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.model.entities import Exchange, Fighter, Side


class FallenExchanges(ExchangeRows[Side]):
    def setting(self, world: World, clash: BaseExchange[Side]) -> str:
        return f" · distance: {exchange.spacing_of(world, world.get(clash.id, Exchange)).distance}"

    def beside(self, world: World, blow: Blow[Someone]) -> str:
        members = wounds.members(world, world.get(blow.victim.id, Fighter))
        shared = [f"{pc.name} suffers {wounds.share(pc, blow.harm)}" for pc in members]
        return f" · in the band, {', '.join(shared)}" if shared else ""

    def awaited(self, view: View, clash: BaseExchange[Side]) -> list[Row]:
        world, found = view.world, []
        for who in exchange.yet_to_roll(world, world.get(clash.id, Exchange)):
            foe = next(world.get(side.actor, Fighter) for side in clash.sides if side.actor != who.id)
            moves = [move for move in world.moves_of(who) if "exchange" in move.tags]
            buttons = [Button(move.id, move_action(view, who, move, foe)) for move in moves]
            found.append(row(Span(f"  {who.name} may roll too: ", "dim"), *buttons, hang=4))
        return found

    def own_items(self, view: View, clash: BaseExchange[Side], side: Side) -> list[MenuItem]:
        who, items = view.world.get(side.who, Fighter), []

        def switch(label: str, key: str) -> MenuItem:
            fields = {key: "no" if getattr(side, key) else "yes", "number": str(clash.number)}
            return as_item(label, Do(line_for(view, who, "bonus", **fields)))

        for key, label in (("aimed", "aimed"), ("waylay", "a waylay"), ("bunched", "at a bunched target")):
            items.append(switch(f"It is not {label}" if getattr(side, key) else f"It is {label}", key))
        if who.mount:
            striker = who.name if side.by_mount else f"The {who.mount.kind.lower()}"
            items.append(switch(f"{striker} strikes instead", "by_mount"))
        return [*items, MenuItem("Distance and weapons", Go("pair", f"{who.id} {clash.facing(side).who}"))]


EXCHANGES = FallenExchanges()
