"""What harm adds to the screen of a game in TOML."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from mc_console.battle import controls
from mc_console.games.generic.harm import battle_rows
from mc_console.games.generic.harm.battle_rows import BOUTS
from mc_console.games.generic.harm.phone import HarmPhone
from mc_console.games.generic.views import GenericViews
from mc_console.view.common.context import View
from mc_console.view.common.game_views import Shortcut
from mc_console.view.common.retelling import Clause, DeedWording
from mc_console.view.common.rows import Action, Do, Go, Row
from mc_console.view.moves.business import drop_line
from mc_rules.core.business import Clash, Offer
from mc_rules.core.entities import Someone
from mc_rules.core.events import Event
from mc_rules.core.game import Game
from mc_rules.core.pack_format import Definition
from mc_rules.core.state import World
from mc_rules.games.generic.harm import suffering
from mc_rules.games.generic.harm.entities import Bout
from mc_rules.games.generic.harm.format import STRIKING, HarmContent, content_of
from mc_rules.packs.loading import load_packs
from mc_rules.sheet.types.ties import TiesField

if TYPE_CHECKING:
    from mc_console.view.common.phone_parts import PhoneParts
    from mc_console.view.common.projection import Projection


def _hurt_in_a_fight(world: World, event: Event) -> Iterator[Clause]:
    """Tells of a blow that got through, if players know it. One that did not has "no harm" for its row."""
    if event.kind == suffering.HARM and "tell" not in event.data:
        victim = world.find(event.data.get("row"), Someone)
        if victim and suffering.is_known(world, victim):
            yield Clause(victim.id, "hurt", role="state")


class HarmViews(GenericViews):
    def __init__(self, content: HarmContent) -> None:
        ties = [field.name for field in content.of_pcs.values() if isinstance(field, TiesField)]
        super().__init__(ties[0] if ties else "", bool(content.pools))
        self.scene = battle_rows.PANE
        self.menus = {**self.menus, "terms": BOUTS.terms_menu}
        self.pages["battle"] = lambda view, about: battle_rows.PAGE
        if content.harm:
            self.shortcuts = (Shortcut("f3", "Battle", Go("battle")), *self.shortcuts[1:])
        self.retelling = replace(
            self.retelling,
            is_fighting=lambda move: move.does(*STRIKING),
            goes_on=battle_rows.is_fighting,
            dealings=(*self.retelling.dealings, suffering.HARM),
            clauses=_hurt_in_a_fight,
            deeds={
                "is-at-the-end": DeedWording("{detail}", "state"),
                "recovers": DeedWording("hurt", "state"),
            },
        )

    def for_phones(self) -> PhoneParts:
        return HarmPhone(self.wizard(), self.sheet)

    def in_scene(self, world: World) -> bool:
        return battle_rows.is_fighting(world)

    def scene_lists_party(self, world: World) -> bool:
        return self.in_scene(world)

    def clash_rows(self, view: View, clash: Clash) -> Sequence[Row]:
        return BOUTS.rows(view, view.world.get(clash.id, Bout))

    def offer_actions(self, view: View, offer: Offer) -> Sequence[tuple[str, Action]]:
        if offer.kind == suffering.AT_THE_END:
            return [
                ("declare the death", Do(f"{view.name(offer.who)} dies")),
                ("not dead", Do(drop_line(offer))),
            ]
        return super().offer_actions(view, offer) or controls.offer_actions(view, offer)

    def for_players(self, seen: Projection, width: int) -> Sequence[Row]:
        return [*super().for_players(seen, width), *battle_rows.for_players(seen.world)]

    def reference(self, world: World) -> Sequence[tuple[str, Definition]]:
        content = content_of(world)
        gear = [
            each.model_copy(update={"text": content.about_gear(key)}) for key, each in content.gear.items()
        ]
        return [*super().reference(world), *(("gear", each) for each in gear)]


def views_of(game: Game) -> HarmViews:
    content = load_packs(game)
    assert isinstance(content, HarmContent)
    return HarmViews(content)
