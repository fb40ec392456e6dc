"""Fallen Empires' panes and pages. What the first frame does not show is imported when it is wanted."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from mc_console.battle import controls
from mc_console.fields import rows
from mc_console.fields.views import FieldViews
from mc_console.games.fallen_empires.battle import battle_pane, free_for_all_rows
from mc_console.games.fallen_empires.battle.exchange_rows import EXCHANGES
from mc_console.games.fallen_empires.characters import summaries
from mc_console.games.fallen_empires.economy import ledger
from mc_console.games.fallen_empires.panes import foes, offers, party
from mc_console.games.fallen_empires.session import mending, recap, retelling
from mc_console.view.common.actions import line_for
from mc_console.view.common.bonds import Bond
from mc_console.view.common.context import View
from mc_console.view.common.game_views import Advancement, PageMaker, Section, Shortcut
from mc_console.view.common.rows import BLANK, Action, Button, Do, Go, Row, Span, heading
from mc_console.view.common.sheets import Sheet
from mc_rules.battle import battles
from mc_rules.core.business import Clash, Offer
from mc_rules.core.entities import Character, Named, Threat
from mc_rules.core.events import Event, with_facts
from mc_rules.core.pack_format import Definition
from mc_rules.core.state import World
from mc_rules.core.words import count
from mc_rules.games.fallen_empires.battle import bands
from mc_rules.games.fallen_empires.characters import gear, wounds
from mc_rules.games.fallen_empires.model.content import pack
from mc_rules.games.fallen_empires.model.entities import Debt, Exchange, Foe, FreeForAll, Pc
from mc_rules.games.fallen_empires.model.facts import GotAThing
from mc_rules.sheet import values

if TYPE_CHECKING:
    from mc_console.view.common.phone_parts import PhoneParts
    from mc_console.view.common.projection import Projection


class FallenViews(FieldViews):
    recap = recap.STYLE
    retelling = retelling.RETELLING

    def __init__(self) -> None:
        self.party, self.scene = party.PARTY.pane(), battle_pane.PANE
        self.menus = {"terms": EXCHANGES.terms_menu}
        self.shortcuts = (Shortcut("f3", "Battle", Go("battle")), Shortcut("f4", "Hx", Go("hx")))

    @cached_property
    def pages(self) -> Mapping[str, PageMaker]:  # type: ignore[override]
        """Returns the game's own pages, by key."""
        from mc_console.games.fallen_empires import pages

        return pages.PAGES

    def for_phones(self) -> PhoneParts:
        from mc_console.games.fallen_empires.characters.creation import WIZARD
        from mc_console.games.fallen_empires.phone.parts import FallenPhone

        return FallenPhone(WIZARD, self.sheet)

    def in_scene(self, world: World) -> bool:
        return battles.current(world) is not None

    def scene_lists_party(self, world: World) -> bool:
        return self.in_scene(world)

    def with_the_party(self, world: World) -> Collection[int]:
        return {band.id for band in bands.with_the_party(world)}

    def own_numbers(self, world: World, who: Threat) -> Sequence[Span]:
        return foes.numbers(world, world.get(who.id, Foe))

    def threat_details(self, view: View, who: Threat) -> Sequence[Row]:
        from mc_console.games.fallen_empires.characters import sheet

        foe = view.world.get(who.id, Foe)
        own = sheet.threat_rows(view, foe) if wounds.has_a_body(view.world, foe) else ()
        return [*own, *rows.rows(view, who, values.added_to(view.world, who))]

    def glance(self, view: View, who: Character) -> Sequence[Row]:
        return party.glance(view, view.world.get(who.id, Pc))

    def sheet(self, world: World, who: Character) -> Sheet:
        from mc_console.games.fallen_empires.characters import sheet

        return sheet.describe(world, world.get(who.id, Pc))

    def offer_actions(self, view: View, offer: Offer) -> Sequence[tuple[str, Action]]:
        common = super().offer_actions(view, offer) or controls.offer_actions(view, offer)
        return common or offers.actions(view, offer)

    def offer_rows(self, view: View, alike: Sequence[Offer]) -> Sequence[Row]:
        return [offers.harm_row(view, alike)] if alike[0].kind == "harm" else ()

    def clash_rows(self, view: View, clash: Clash) -> Sequence[Row]:
        if isinstance(clash, Exchange):
            return EXCHANGES.rows(view, clash)
        return free_for_all_rows.rows(view, view.world.get(clash.id, FreeForAll))

    def urgent(self, view: View) -> Sequence[Row]:
        return [*offers.dying_rows(view), *offers.fallen_rows(view)]

    def suggestion(self, view: View, events: Sequence[Event]) -> Button | None:
        for event, thing in reversed(with_facts(events, GotAThing)):
            line = line_for(view, view.world.get(event.who[0], Named), "gear", thing.name, weapon="yes")
            return Button(f"make {thing.name} a weapon", Do(line))
        return None

    def still_to_choose(self, view: View, who: Character) -> Sequence[str]:
        from mc_console.games.fallen_empires.characters.creation import WIZARD  # It would slow the launch.

        return WIZARD.unfinished(view, who)

    def advancement(self, world: World, who: Character) -> Advancement:
        if due := world.get(who.id, Pc).improvements_due:
            return Advancement(True, f"{count(due, 'improvement')} due")
        return Advancement(False, f"{who.xp} of the {world.house('xp')} experience for an improvement")

    def is_moot(self, world: World, offer: Offer) -> bool:
        return offers.is_moot(world, offer)

    def waiting(self, view: View) -> Sequence[Row]:
        return offers.waiting(view)

    def outstanding(self, world: World) -> Sequence[Section]:
        return [*summaries.outstanding(world), *super().outstanding(world)]

    def ties(self, view: View, who: int) -> Sequence[Row]:
        debts = [ledger.debt_row(view, debt) for debt in view.world.all(Debt) if debt.involves(who)]
        return [*([BLANK, heading("Debts"), *debts] if debts else []), *super().ties(view, who)]

    def bonds(self, world: World) -> Sequence[Bond]:
        return [*(ledger.as_a_bond(world, debt) for debt in world.all(Debt)), *super().bonds(world)]

    def loose_ends(self, view: View) -> Sequence[tuple[str, Sequence[Row]]]:
        return [("Debts", [ledger.debt_row(view, debt) for debt in reversed(view.world.all(Debt))])]

    def mending(self, view: View) -> Sequence[tuple[str, Sequence[Row]]]:
        return [*mending.parts(view), *super().mending(view)]

    def for_players(self, seen: Projection, width: int) -> Sequence[Row]:
        return [
            *party.PARTY.for_players(seen.world, width),
            *super().for_players(seen, width),
            *battle_pane.for_players(seen.world),
            *free_for_all_rows.for_players(seen.world),
        ]

    def reference(self, world: World) -> Sequence[tuple[str, Definition]]:
        content = pack(world)
        carried = [
            g.model_copy(update={"text": f"{gear.tags_of(g)} {g.text}".strip()})
            for g in content.gear.values()
        ]
        terms = [("term", term) for term in content.terms.values()]
        return [*terms, *(("gear", each) for each in carried), *super().reference(world)]

    def page_after(self, view: View, verb: str) -> Action | None:
        from mc_console.games.fallen_empires import pages

        return pages.after(view, verb)


VIEWS = FallenViews()
