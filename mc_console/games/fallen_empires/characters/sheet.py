"""A PC's whole sheet, and a threat's numbers."""

from collections.abc import Callable
from dataclasses import replace

from mc_console.games.fallen_empires.characters import improvement_rows
from mc_console.games.fallen_empires.economy import holding_rows, ledger
from mc_console.games.fallen_empires.panes import party
from mc_console.games.fallen_empires.session.start import highlight_row
from mc_console.view.common.actions import as_buttons, line_for, move_action
from mc_console.view.common.context import Pane, View
from mc_console.view.common.game_views import About, PageMaker
from mc_console.view.common.rows import (
    BLANK,
    Ask,
    Button,
    Do,
    Fill,
    Go,
    Part,
    Row,
    Span,
    bullet,
    pips,
    row,
    spaced,
)
from mc_console.view.fields import rows as fields
from mc_console.view.fields.rows import labelled
from mc_console.view.moves import business
from mc_rules.core.terms import spelled, total
from mc_rules.core.words import count, listed, signed
from mc_rules.games.fallen_empires.characters import gear, history, wounds
from mc_rules.games.fallen_empires.characters.armor import own_armor
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Item, Pc
from mc_rules.moves import boons, traits
from mc_rules.sheet import values


def _field_row(view: View, who: Fighter, key: str, *more: Part | None) -> Row:
    return fields.counted_row(view, who, values.fields_of(view.world, who)[key], *more)


def _stepper(view: View, who: Fighter, word: str, value: str, *more: Part | None) -> Row:
    down, up = (Do(f"{view.name(who)} {word} {by}") for by in ("-1", "+1"))
    return fields.stepper(word.capitalize(), value, down, up, *more)


def _body_rows(view: View, who: Fighter) -> list[Row]:
    world, armor = view.world, own_armor(view.world, who)
    state = Span(wounds.condition(world, who), "warn") if who.wounds or who.dead else None
    harm = Button("harm", Fill(f"{view.name(who)} harm"))
    counted = Span(f"in all: {spelled(armor)}", "dim") if armor[1:] or total(armor) != who.armor else None
    counter = _stepper(view, who, "wounds", str(who.wounds))
    after = (Span(" "), *party.track(world, who), Span(" "), *spaced([state, harm]))
    return [
        replace(counter, parts=(*counter.parts, *after)),
        _field_row(view, who, "armor", counted),
    ]


def _item_row(view: View, who: Fighter, item: Item) -> Row:
    held = item.name == who.wielding
    wield = Button("in hand", Do(line_for(view, who, "wield", "unarmed" if held else item.name)), held)
    lose = Button("lose", Do(line_for(view, who, "ungear", item.name)))
    give = Button("give", Fill(f"{view.name(who)} give", (("name", item.name),), ("other",)))
    return bullet(f"{gear.describe(item)} ", wield if item.kind == "weapon" else None, give, lose)


def _gear_rows(view: View, who: Fighter) -> list[Row]:
    name = view.name(who)
    head = row(
        Span("Gear ", "head"), Button("add", Fill(f"{name} gear")), Button("mount", Fill(f"{name} mount"))
    )
    return [head, *(_item_row(view, who, item) for item in who.gear), *holding_rows.mount_rows(view, who)]


def _switch_rows(view: View, who: Fighter, own: list[str]) -> list[Row]:
    """Their own switches, and those that anyone's moves can put on them."""
    world = view.world
    every = [trait for pc in world.all(Pc) for key in pc.moves for trait in world.move(key).traits]
    laid = {trait.when_target for trait in every} | set(who.switches)
    ticks = [
        Button(
            s.name,
            Do(f"{view.name(who)} set {s.id}={'no' if world.switched(who, s.id) else 'yes'}"),
            world.switched(who, s.id),
        )
        for s in world.content.switches.values()
        if s.id in own or s.id in laid
    ]
    return [labelled("Just now", *ticks)] if ticks else []


def _rows(view: View, who: Pc) -> list[Row]:
    world, name = view.world, view.name(who)
    switches = [s.id for s in traits.switches_of(world, who)] + (
        ["home", "secure"] if who.holding("stronghold") else []
    )
    due = f" {count(who.improvements_due, 'improvement')} due" if who.improvements_due else ""
    hx = [
        Button(f"{pc.name} {signed(who.hx.get(pc.id, 0))}", Fill(f"{name} hx", (("other", pc.name),)))
        for pc in history.others(world, who)
    ]
    xp = Span(pips(who.xp, world.house("xp")) + due, "good" if due else "dim")
    found = [
        highlight_row(view, who, fields.label("Stats")),
        *_body_rows(view, who),
        _field_row(view, who, "xp", xp, Button("improvements", Go("improve", who.id))),
        _field_row(view, who, "keep", Button("ledger", Go("ledger", who.id))),
    ]
    if who.full_devotion:
        measure = Span(pips(who.devotion, who.full_devotion) + " and an acolyte" * who.acolyte, "dim")
        found.append(_field_row(view, who, "devotion", measure, Button("renew", Fill(f"{name} restock"))))
    found += [_stepper(view, who, kind, signed(getattr(who, kind))) for kind in ("forward", "ongoing")]
    found += [*([labelled("Hx", *hx)] if hx else []), *_switch_rows(view, who, switches)]
    rest = [f for f in values.fields_of(world, who).values() if f.type == "text" or not f.attribute]
    found += fields.rows(view, who, rest)
    for boon in boons.boons_of(world, who):
        found.append(
            bullet(
                f"{boons.describe(world, boon)} ",
                Button("end", Fill(f"{name} clear", (("what", boon.label),))),
            )
        )
    found += [
        *business.hold_rows(view, who),
        BLANK,
        row(Span("Moves ", "head"), Button("take", Fill(f"{name} take"))),
    ]
    for move in map(world.move, who.moves):
        found.append(
            bullet(
                Button(move.name, move_action(view, who, move), tone="name"),
                Button("read", Ask("roller", move.id)),
                Span(f" {move.text}", "dim"),
            )
        )
    if special := playbook_of(world, who).special:
        text = Span(f" {world.move(special).text}", "dim")
        found.append(
            bullet(
                Button("Special", Fill(f"{name} special"), tone="name"),
                Button("read", Ask("roller", special)),
                text,
            )
        )
    found += [bullet(f"Advanced: {listed(who.advanced)}")] if who.advanced else []
    found += [BLANK, *_gear_rows(view, who)]
    found += [
        each for holding in who.holdings for each in (BLANK, *holding_rows.summary_rows(view, who, holding))
    ]
    ways = (
        ("Holdings and options", Go("holdings", who.id)),
        ("Creation steps", Go("create", who.id)),
        ("Edit anything", Fill(f"{name} set")),
    )
    return [*found, BLANK, row(*as_buttons(ways))]


def threat_rows(view: View, who: Foe) -> list[Row]:
    world, name = view.world, view.name(who)
    rated = [
        who.size,
        f"{who.harm} harm" if who.harm is not None else "no harm rating",
        *([who.range] if who.range != "reach" else []),
        *who.qualities,
    ]
    numbers = Fill(f"{name} set", only=("size", "harm", "range", "qualities"))
    found = [labelled("Numbers", ", ".join(rated), action=numbers)]
    if who.is_band:
        leader = f"led by {world.name(who.leader)}" if who.leader else "no leader"
        holds_through = f"{leader}; breaks past {count(wounds.morale(world, who), 'loss', 'losses')}"
        found.append(labelled("Morale", holds_through, action=Fill(f"{name} set", only=("leader",))))
    if not who.mount and (like := gear.mount_ridden(world, who)):
        mounts = f"as its leader's: fast {signed(like.fast)}, strong {signed(like.strong)}"
        found.append(labelled("Mounts", mounts, action=Fill(f"{name} mount")))
    found += [
        *_body_rows(view, who),
        *_switch_rows(view, who, ["leader-weak", "leader-away"] if who.is_band else []),
    ]
    return found + _gear_rows(view, who)


def _about_a_pc(key: str, rows: Callable[[View, Pc], list[Row]], help_: str, title: str = "") -> PageMaker:
    def page(view: View, about: About) -> Pane:
        if not (isinstance(about, int) and view.world.find(about, Pc)):
            return Pane(
                lambda view: "Whose?",
                help_,
                lambda view: (
                    [row(pc.name, action=Go(key, pc.id)) for pc in view.world.all(Pc)]
                    or [row(Span("There are no PCs yet. ", "dim"), Button("Create a PC", Go("create")))]
                ),
            )

        def titled(view: View) -> str:
            who = view.world.get(about, Pc)
            return f"{who.name} the {playbook_of(view.world, who).name.lower()}{title}"

        return Pane(titled, help_, lambda view: rows(view, view.world.get(about, Pc)))

    return page


_SHEET = "The whole sheet. Enter changes a line or rolls a move, and + and - change a number."
_IMPROVE = "Each improvement is taken once. One that is not due draws only a warning."
_LEDGER = "The purse, debts either way, and the latest changes to the purse."
_HOLDINGS = "Followers, stronghold, war-band, space and mount. Ticks change the totals."
PAGES = {
    "sheet": _about_a_pc("sheet", _rows, _SHEET),
    "improve": _about_a_pc("improve", improvement_rows.rows, _IMPROVE, " · improvements"),
    "ledger": _about_a_pc("ledger", ledger.rows, _LEDGER, " · ledger"),
    "holdings": _about_a_pc("holdings", holding_rows.rows, _HOLDINGS, " · holdings"),
}
