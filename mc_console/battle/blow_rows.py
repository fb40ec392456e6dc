"""Open exchanges in Waiting: each blow term by term, and the ways to change one or end it."""

from dataclasses import replace
from typing import Generic

from mc_console.view.common.actions import as_item, line_for
from mc_console.view.common.context import View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import Ask, Button, Do, Fill, Menu, MenuItem, Row, Span, fit, row
from mc_console.view.moves import business, picking
from mc_rules.battle.blows import Blow
from mc_rules.battle.entities import BaseExchange, S
from mc_rules.battle.hooks import hooks_of
from mc_rules.core.business import Clash, Roll
from mc_rules.core.entities import Someone
from mc_rules.core.state import World
from mc_rules.moves import rolls


def blow_spans(blow: Blow[Someone], column: int = 0) -> list[Span]:
    who = blow.attacker
    name = fit(who.name, column) if column else who.name
    lead = Span(f"{name} {'deal' if who.is_plural else 'deals'} ")
    notes = Span(f" ({'; '.join(blow.notes)})" if blow.notes else "", "dim")
    if not blow.terms:
        return [lead, Span("nothing", "dim"), notes]
    if blow.unrolled:
        return [lead, Span(blow.spelled, "accent"), notes]
    return [
        lead,
        Span(str(blow.harm), "bad" if blow.harm else "good"),
        Span(f" = {blow.spelled}", "dim"),
        notes,
    ]


def unpicked(view: View, clash: Clash) -> list[Roll]:
    """Lists a clash's rolls that have picks to make, newest first."""
    made = rolls.rolls_in(view.world, clash)
    return [roll for roll in reversed(made) if len(roll.picks) < rolls.picks_allowed(view.world, roll)]


def ends(clash: Clash, is_ready: bool) -> list[Button]:
    ok, drop = (Do(f"{word} {clash.number}") for word in ("ok", "drop"))
    apply = Button("apply the harm", ok, tone="main") if is_ready else Button("apply anyway", ok)
    return [apply, Button("drop", drop, tone="dim")]


def with_ends(view: View, first: Row, clash: Clash, is_ready: bool = True) -> Row:
    """Adds the buttons that end a clash to its first row. While picks are unmade, Enter asks for them."""
    waiting = unpicked(view, clash)
    choose = []
    if waiting and not any(isinstance(part, Button) for part in first.parts):
        choose.append(Button(f"{view.world.name(waiting[0].who)} chooses", picking.gather(waiting[0])))
    apply, drop = ends(clash, is_ready and not waiting)
    keys = (*first.keys, (business.DROP_KEY, drop.action))
    return replace(first, parts=(*first.parts, *choose, apply, drop), keys=keys)


class ExchangeRows(Generic[S]):
    """Draws an open exchange. A game overrides the first four methods, to add what is its own."""

    def setting(self, world: World, clash: BaseExchange[S]) -> str:
        """Returns what follows "strikes at" in the heading of a blow that no roll made."""
        return ""

    def beside(self, world: World, blow: Blow[Someone]) -> str:
        """Returns a warning to follow a blow's sum."""
        return ""

    def awaited(self, view: View, clash: BaseExchange[S]) -> list[Row]:
        """Returns a row for each thing that the exchange could still be given."""
        return []

    def own_items(self, view: View, clash: BaseExchange[S], side: S) -> list[MenuItem]:
        """Returns the last items of the menu that changes a blow."""
        return []

    def rows(self, view: View, clash: BaseExchange[S]) -> list[Row]:
        world = view.world
        found = [each for roll in rolls.rolls_in(world, clash) for each in business.roll_rows(view, roll)]
        if not found:
            first, second = (world.get(side.who, Someone) for side in clash.sides)
            does = "trades blows with" if clash.sides[1].strikes else "strikes at"
            setting = Span(f"{self.setting(world, clash)} ", "dim")
            found = [
                row(Span(f"{clash.number} ", "dim"), first.does(f"{does} {second.name}"), setting, hang=2)
            ]
        found[0] = with_ends(view, found[0], clash)
        for place, side in enumerate(clash.sides):
            if side.strikes:
                blow = hooks_of(world).blow_of(world, clash, side)
                spans = (*blow_spans(blow), Span(self.beside(world, blow), "warn"))
                change = Ask("terms", f"{clash.id} {place}")
                found.append(row("  ", *spans, action=change, keys=found[0].keys, hang=4))
        return [*found, *self.awaited(view, clash)]

    def terms_menu(self, view: View, about: About) -> Menu | None:
        """Returns the menu that changes one blow. `about` is an exchange's id, and the place of a side."""
        world, (id_, place) = view.world, map(int, str(about).split())
        if not (clash := world.find(id_, BaseExchange)):
            return None
        side = clash.sides[place]
        blow, number = hooks_of(world).blow_of(world, clash, side), str(clash.number)
        who, foe, which = blow.attacker, blow.victim, ("number", number)
        items = [
            MenuItem(f"Extra harm for {who.name}", Fill(f"{view.name(who)} bonus", (which,), ("harm",))),
            MenuItem(f"Extra armor for {foe.name}", Fill(f"{view.name(foe)} bonus", (which,), ("armor",))),
        ]
        for term in blow.terms:
            said, is_changed = blow.worded(term), term.label in side.changed
            line = line_for(view, who, "term", term.label, "auto" if is_changed else "off", number=number)
            items.append(as_item(f"Restore {term.label}" if is_changed else f"Strike out {said}", Do(line)))
            change = Fill(f"{view.name(who)} term", (which, ("label", term.label)), ("value",))
            items.append(MenuItem(f"Change {said}", change))
        return Menu(f"What {who.name} inflicts", [*items, *self.own_items(view, clash, side)])
