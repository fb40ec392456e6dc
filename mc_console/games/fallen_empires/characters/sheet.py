"""A PC's whole sheet, and a threat's numbers."""

from mc_console.fields import rows as fields
from mc_console.fields.rows import labelled
from mc_console.games.fallen_empires.characters import improvement_rows
from mc_console.games.fallen_empires.economy import choices, holding_rows, ledger
from mc_console.games.fallen_empires.panes import party
from mc_console.games.fallen_empires.session.start import highlight_row
from mc_console.games.shared import sheet
from mc_console.view.common.actions import line_for
from mc_console.view.common.context import View
from mc_console.view.common.rows import BLANK, Button, Do, Fill, Go, Part, Row, Span, bullet, pips, spaced
from mc_rules.core.terms import spelled, total
from mc_rules.core.words import count, listed, signed
from mc_rules.games.fallen_empires.characters import gear, history, wounds
from mc_rules.games.fallen_empires.characters.armor import own_armor
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Item, Pc
from mc_rules.sheet import values


def _field_row(view: View, who: Fighter, key: str, *more: Part | None) -> Row:
    return fields.counted_row(view, who, values.fields_of(view.world, who)[key], *more)


def _body_rows(view: View, who: Fighter) -> list[Row]:
    world, armor = view.world, own_armor(view.world, who)
    state = Span(wounds.condition(world, who), "warn") if who.wounds or who.dead else None
    harm = Button("harm", Fill(f"{view.name(who)} harm"))
    counted = Span(f"in all: {spelled(armor)}", "dim") if armor[1:] or total(armor) != who.armor else None
    after = (Span(" "), *party.track(world, who), Span(" "), *spaced([state, harm]))
    return [
        sheet.counter(view, who, "wounds", str(who.wounds), *after),
        _field_row(view, who, "armor", counted),
    ]


def _item_button(view: View, who: Fighter, item: Item) -> Button | None:
    if item.kind == "weapon":
        held = item.name == who.wielding
        return Button("in hand", Do(line_for(view, who, "wield", "unarmed" if held else item.name)), held)
    if item.kind == "thing" and not item.key:
        return Button("a weapon", Do(line_for(view, who, "gear", item.name, weapon="yes")), False)
    return None


def _gear_rows(view: View, who: Fighter) -> list[Row]:
    found = sheet.gear_heading(view, who, Button("mount", Fill(f"{view.name(who)} mount")))
    for item in who.gear:
        text = f"{gear.describe(item)} "
        found.append(sheet.item_row(view, who, item.name, text, _item_button(view, who, item)))
    return found + holding_rows.mount_rows(view, who)


def _number_rows(view: View, who: Pc) -> list[Row]:
    world, name = view.world, view.name(who)
    due = f" {count(who.improvements_due, 'improvement')} due" if who.improvements_due else ""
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
    hx = [
        Button(f"{pc.name} {signed(who.hx.get(pc.id, 0))}", Fill(f"{name} hx", (("other", pc.name),)))
        for pc in history.others(world, who)
    ]
    return found + ([labelled("Hx", *hx)] if hx else [])


def _special_rows(view: View, who: Pc) -> list[Row]:
    if not (key := playbook_of(view.world, who).special):
        return []
    move = view.world.move(key)
    return [sheet.move_row(move, Fill(f"{view.name(who)} special"), sheet.read(move), label="Special")]


def _rows(view: View, who: Pc) -> list[Row]:
    rest = [f for f in values.fields_of(view.world, who).values() if f.type == "text" or not f.attribute]
    return [
        *_number_rows(view, who),
        *sheet.bonus_rows(view, who, ("home", "secure") if who.holding("stronghold") else ()),
        *fields.rows(view, who, rest),
        *sheet.move_rows(view, who),
        *_special_rows(view, who),
        *([bullet(f"Advanced: {listed(who.advanced)}")] if who.advanced else []),
        *_gear_rows(view, who),
        *(each for held in who.holdings for each in (BLANK, *holding_rows.summary_rows(view, who, held))),
        BLANK,
        sheet.ways_row(view, who, Button("Holdings and options", Go("holdings", who.id))),
    ]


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
    switches = sheet.switch_rows(view, who, ("leader-weak", "leader-away") if who.is_band else ())
    return [*found, *_body_rows(view, who), *switches, *_gear_rows(view, who)[1:]]


_IMPROVE = "Each improvement is taken once. One that is not due draws only a warning."
_LEDGER = "The purse, debts either way, and the latest changes to the purse."
_HOLDINGS = "Followers, stronghold, war-band, space and mount. Ticks change the totals."
PAGES = {
    "sheet": sheet.page(Pc, _rows),
    "improve": sheet.page(Pc, improvement_rows.rows, "improve", _IMPROVE, "improvements"),
    "ledger": sheet.page(Pc, ledger.rows, "ledger", _LEDGER, "ledger"),
    "holdings": sheet.page(Pc, choices.rows, "holdings", _HOLDINGS, "holdings"),
}
