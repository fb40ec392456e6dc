"""What the fields of a pack add to the screen of any game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mc_console.fields import brief, rows
from mc_console.view.common.bonds import Bond
from mc_console.view.common.context import View
from mc_console.view.common.events import DOT, dotted
from mc_console.view.common.game_views import GameViews, Section
from mc_console.view.common.rows import Action, Row, Span
from mc_rules.core.business import Offer
from mc_rules.core.entities import Threat
from mc_rules.core.pack_format import Definition
from mc_rules.core.state import World

if TYPE_CHECKING:
    from mc_console.view.common.projection import Projection


class FieldViews(GameViews):
    def own_numbers(self, world: World, who: Threat) -> Sequence[Span]:
        """Returns what the game's Python keeps of a threat, which comes before its fields."""
        return ()

    def threat_numbers(self, world: World, who: Threat) -> Sequence[Span]:
        own, added = self.own_numbers(world, who), dotted(brief.cells(world, who))
        return [*own, *([DOT] if own and added else []), *added]

    def offer_actions(self, view: View, offer: Offer) -> Sequence[tuple[str, Action]]:
        return rows.offer_actions(view, offer)

    def outstanding(self, world: World) -> Sequence[Section]:
        return brief.outstanding(world)

    def mending(self, view: View) -> Sequence[tuple[str, Sequence[Row]]]:
        return rows.changed_by_play(view)

    def for_players(self, seen: Projection, width: int) -> Sequence[Row]:
        return [*brief.pool_rows(seen.world, seen=True), *brief.seen_threat_rows(seen.world)]

    def ties(self, view: View, who: int) -> Sequence[Row]:
        return rows.story_rows(view, who)

    def bonds(self, world: World) -> Sequence[Bond]:
        return list(rows.bonds(world))

    def reference(self, world: World) -> Sequence[tuple[str, Definition]]:
        return brief.reference(world)
