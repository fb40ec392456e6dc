"""Open exchanges in Waiting: each blow term by term, and the ways to end one."""

from dataclasses import replace

from mc_console.games.fallen_empires.battle.pair_rows import blow_spans
from mc_console.view.common.actions import as_item, line_for, move_action
from mc_console.view.common.context import View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import Ask, Button, Do, Fill, Go, Menu, MenuItem, Row, Span, row
from mc_console.view.moves import business, picking
from mc_rules.core.business import Clash, Roll
from mc_rules.core.words import signed
from mc_rules.games.fallen_empires.battle import exchange
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.model.entities import Exchange, Fighter, Pc
from mc_rules.moves import rolls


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


def terms_menu(view: View, about: About) -> Menu | None:
    """Returns the menu that changes one blow.

    `about` is an exchange's id, and the place of one of its sides.
    """
    world, (id_, place) = view.world, map(int, str(about).split())
    if not (clash := world.find(id_, Exchange)):
        return None
    side = clash.sides[place]
    who, foe = (world.get(each.who, Fighter) for each in (side, clash.facing(side)))
    number = (("number", str(clash.number)),)

    def do(label: str, word: str, *first: str, **fields: str) -> MenuItem:
        return as_item(label, Do(line_for(view, who, word, *first, number=str(clash.number), **fields)))

    items = [
        MenuItem(f"Extra harm for {who.name}", Fill(f"{view.name(who)} bonus", number, ("harm",))),
        MenuItem(f"Extra armor for {foe.name}", Fill(f"{view.name(foe)} bonus", number, ("armor",))),
    ]
    for term in exchange.blow_of(world, clash, side).terms:
        said = f"{signed(term.amount)} {term.label}"
        changed = term.label in side.changed
        items.append(
            do(f"Restore {term.label}", "term", term.label, "auto")
            if changed
            else do(f"Strike out {said}", "term", term.label, "off")
        )
        items.append(
            MenuItem(
                f"Change {said}", Fill(f"{view.name(who)} term", (*number, ("label", term.label)), ("value",))
            )
        )
    for key, label in (("aimed", "aimed"), ("waylay", "a waylay"), ("bunched", "at a bunched target")):
        on = getattr(side, key)
        items.append(
            do(f"It is not {label}" if on else f"It is {label}", "bonus", **{key: "no" if on else "yes"})
        )
    if who.mount:
        label = f"{who.name} strikes" if side.by_mount else f"The {who.mount.kind.lower()} strikes"
        items.append(do(f"{label} instead", "bonus", by_mount="no" if side.by_mount else "yes"))
    items.append(MenuItem("Distance and weapons", Go("pair", f"{who.id} {foe.id}")))
    return Menu(f"What {who.name} inflicts", items)


def _answers(view: View, who: Pc, foe: Fighter) -> Row:
    moves = [move for move in view.world.moves_of(who) if "exchange" in move.tags]
    buttons = [Button(move.id, move_action(view, who, move, foe)) for move in moves]
    return row(Span(f"  {who.name} may roll too: ", "dim"), *buttons, hang=4)


def exchange_rows(view: View, clash: Exchange) -> list[Row]:
    world = view.world
    found = [each for roll in rolls.rolls_in(world, clash) for each in business.roll_rows(view, roll)]
    if not found:
        first, second = (world.name(side.who) for side in clash.sides)
        distance = exchange.spacing_of(world, clash).distance
        found = [
            row(
                Span(f"{clash.number} ", "dim"),
                f"{first} strikes at {second}",
                Span(f" · distance: {distance} ", "dim"),
                hang=2,
            )
        ]
    found[0] = with_ends(view, found[0], clash)
    for side in (side for side in clash.sides if side.strikes):
        blow = exchange.blow_of(world, clash, side)
        shared = [
            f"{pc.name} suffers {wounds.share(pc, blow.harm)}" for pc in wounds.members(world, blow.victim)
        ]
        inside = Span(f" · in the band, {', '.join(shared)}" if shared else "", "warn")
        found.append(
            row(
                "  ",
                *blow_spans(blow),
                inside,
                action=Ask("terms", f"{clash.id} {clash.sides.index(side)}"),
                keys=found[0].keys,
                hang=4,
            )
        )
    for who in exchange.yet_to_roll(world, clash):
        foe = next(side.actor for side in clash.sides if side.actor != who.id)
        found.append(_answers(view, who, world.get(foe, Fighter)))
    return found
