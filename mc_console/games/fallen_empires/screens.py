"""Fallen Empires' panes and pages."""

from collections.abc import Sequence

from mc_console.games.fallen_empires import (
    clashes,
    creation,
    fight,
    hx,
    melee,
    offers,
    party,
    printed,
    sheet,
    start,
)
from mc_console.view.rows import Action, Go, Row, Span, View
from mc_console.view.screens import Screens, Section, Shortcut
from mc_rules.entities import Character, Clash, Offer, Threat
from mc_rules.fallen_empires import gear
from mc_rules.fallen_empires.content import pack
from mc_rules.fallen_empires.entities import Battle, Exchange, Foe, FreeForAll, Pc
from mc_rules.packs.schema import Entry
from mc_rules.state import World


class FallenScreens(Screens):
    def __init__(self) -> None:
        self.party, self.scene = party.PANE, fight.PANE
        self.pages = {
            **sheet.PAGES,
            "create": creation.page,
            "start": start.page,
            "end": lambda view, about: hx.END,
            "hx": lambda view, about: hx.PAGE,
            "battle": lambda view, about: fight.PAGE,
            "pair": fight.pair_page,
            "ffa": lambda view, about: melee.PAGE,
        }
        self.menus = {}
        self.shortcuts = (Shortcut("f3", "Battle", Go("battle")), Shortcut("f4", "Hx", Go("hx")))

    def in_scene(self, world: World) -> bool:
        return world.one(Battle) is not None

    def threat_numbers(self, world: World, who: Threat) -> Sequence[Span]:
        return party.threat_numbers(world, world.get(who.id, Foe))

    def threat_details(self, view: View, who: Threat) -> Sequence[Row]:
        return sheet.threat_rows(view, view.world.get(who.id, Foe))

    def glance(self, view: View, who: Character) -> Sequence[Row]:
        return party.glance(view, view.world.get(who.id, Pc))

    def sheet(self, world: World, who: Character) -> Sequence[Section]:
        return printed.sheet(world, world.get(who.id, Pc))

    def offer_actions(self, view: View, offer: Offer) -> Sequence[tuple[str, Action]]:
        return offers.actions(view, offer)

    def clash_rows(self, view: View, clash: Clash) -> Sequence[Row]:
        if isinstance(clash, Exchange):
            return clashes.exchange_rows(view, clash)
        return melee.rows(view, view.world.get(clash.id, FreeForAll))

    def urgent(self, view: View) -> Sequence[Row]:
        return offers.dying_rows(view)

    def waiting(self, view: View) -> Sequence[Row]:
        return offers.waiting(view)

    def outstanding(self, world: World) -> Sequence[Section]:
        return printed.outstanding(world)

    def for_players(self, view: View) -> Sequence[Row]:
        return [*party.rows(view, private=False), *fight.for_players(view), *melee.for_players(view)]

    def reference(self, world: World) -> Sequence[tuple[str, Entry]]:
        content = pack(world)
        carried = [
            g.model_copy(update={"text": f"{gear.tags_of(g)} {g.text}".strip()})
            for g in content.gear.values()
        ]
        return [*(("term", term) for term in content.terms.values()), *(("gear", each) for each in carried)]

    def page_after(self, view: View, verb: str) -> Action | None:
        """Opening a free-for-all opens its view. Rolling in one, which has the same word, does not."""
        melee = view.world.one(FreeForAll)
        opened = verb.startswith("ffa") and melee and melee.number == len(view.table.log)
        return Go("ffa") if opened else None


SCREENS = FallenScreens()
