"""A PC's whole sheet, their improvements and their ledger."""

from collections.abc import Callable

from rich.cells import cell_len

from mc_console.games.fallen_empires import holding_rows, offers, party
from mc_console.games.fallen_empires.start import highlight_row
from mc_console.line.tokens import quote
from mc_console.view import business
from mc_console.view.actions import line_for, move_action
from mc_console.view.rows import (
    BLANK,
    Action,
    Button,
    Do,
    Fill,
    Go,
    Pane,
    Row,
    Span,
    View,
    bullet,
    heading,
    hint,
    pips,
    row,
)
from mc_console.view.screens import About, PageMaker
from mc_rules import boons, traits
from mc_rules.fallen_empires import gear, history, improvement, keep, wounds
from mc_rules.fallen_empires.armor import own_armor
from mc_rules.fallen_empires.characters import playbook_of
from mc_rules.fallen_empires.entities import Fighter, Foe, Item, Pc
from mc_rules.terms import spelled
from mc_rules.words import count, listed, signed

_LABEL = 12
_LEDGER_LINES = 200


def _label(text: str) -> Span:
    return Span(f"{text:<{_LABEL}}", "dim")


def _counter(view: View, who: Fighter, word: str, *shown: Span | str, more: tuple[Button, ...] = ()) -> Row:
    keys = [(sign, Do(f"{view.name(who)} {word} {sign}1")) for sign in "+-"]
    steps = [Button(f"{sign}1".replace("-", "−"), action) for sign, action in keys]
    return row(
        _label("Experience" if word == "xp" else word.capitalize()),
        *shown,
        " " * max(10 - sum(cell_len(each if isinstance(each, str) else each.text) for each in shown), 2),
        *steps,
        *more,
        keys=keys,
        hang=_LABEL,
    )


def _body_rows(view: View, who: Fighter) -> list[Row]:
    world, armor = view.world, own_armor(view.world, who)
    harm = Button("harm", Fill(f"{view.name(who)} harm"))
    return [
        _counter(
            view,
            who,
            "wounds",
            *party.track(world, who),
            Span(f" {wounds.condition(world, who)}" if who.wounds or who.dead else "", "warn"),
            more=(harm,),
        ),
        _counter(view, who, "armor", spelled(armor) or "0"),
    ]


def _item_row(view: View, who: Fighter, item: Item) -> Row:
    held = item.name == who.wielding
    wield = Button("in hand", Do(line_for(view, who, "wield", "unarmed" if held else item.name)), held)
    lose = Button("lose", Do(line_for(view, who, "ungear", item.name)))
    return bullet(f"{gear.describe(item)} ", wield if item.kind == "weapon" else None, lose)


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
    return [row(_label("Just now"), *ticks, hang=_LABEL)] if ticks else []


def _text_row(view: View, who: Pc, field: str) -> Row:
    text = getattr(who, field)
    return row(
        _label(field.capitalize()),
        text or Span("add…", "dim"),
        action=Fill(f"{view.name(who)} set", only=(field,)),
        hang=_LABEL,
    )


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
    found = [
        highlight_row(view, who, _label("Stats")),
        *_body_rows(view, who),
        _counter(
            view,
            who,
            "xp",
            pips(who.xp, world.house("xp")),
            Span(due, "good"),
            more=(Button("improvements", Go("improve", who.id)),),
        ),
        _counter(view, who, "keep", str(who.keep), more=(Button("ledger", Go("ledger", who.id)),)),
    ]
    if who.full_devotion:
        measure = pips(who.devotion, who.full_devotion) + (" and an acolyte" if who.acolyte else "")
        found.append(
            _counter(view, who, "devotion", measure, more=(Button("renew", Fill(f"{name} restock")),))
        )
    found += [_counter(view, who, kind, signed(getattr(who, kind))) for kind in ("forward", "ongoing")]
    found += [*([row(_label("Hx"), *hx, hang=_LABEL)] if hx else []), *_switch_rows(view, who, switches)]
    found += [_text_row(view, who, field) for field in ("look", "goals", "equipment")]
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
                Span(move.name, "name"), Span(f"  {move.text}", "dim"), action=move_action(view, who, move)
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
    return [*found, BLANK, row(*offers.buttons(list(ways)))]


def threat_rows(view: View, who: Foe) -> list[Row]:
    world, name = view.world, view.name(who)
    rated = [
        who.size,
        f"{who.harm} harm" if who.harm is not None else "no harm rating",
        *([who.range] if who.range != "reach" else []),
        *who.qualities,
    ]
    found = [
        row(
            _label("Numbers"),
            ", ".join(rated),
            action=Fill(f"{name} set", only=("size", "harm", "range", "qualities")),
            hang=_LABEL,
        )
    ]
    if who.is_band:
        leader = f"led by {world.name(who.leader)}" if who.leader else "no leader"
        holds_through = f"{leader}; holds through {count(wounds.morale(world, who), 'loss', 'losses')}"
        found.append(
            row(_label("Morale"), holds_through, action=Fill(f"{name} set", only=("leader",)), hang=_LABEL)
        )
    found += [
        *_body_rows(view, who),
        *_switch_rows(view, who, ["leader-weak", "leader-away"] if who.is_band else []),
    ]
    return found + _gear_rows(view, who)


def _taking(view: View, who: Pc, place: improvement.Place) -> Action:
    line, asks = f"{view.name(who)} improve {place.number}", place.improvement.asks
    answers = improvement.answers(view.world, who, place.improvement)
    if asks == "ally":
        return Fill(f"{view.name(who)} improve", (("number", str(place.number)),), ("what",))
    return _answering(line, place.improvement.text, answers, min(place.improvement.count, len(answers)))


def _answering(line: str, title: str, answers: dict[str, str], wanted: int) -> Action:
    """One menu for each answer that is still wanted."""
    if not wanted:
        return Do(line)
    ways = [
        (
            label,
            _answering(
                f"{line} {quote(word)}", title, {w: t for w, t in answers.items() if w != word}, wanted - 1
            ),
        )
        for word, label in answers.items()
    ]
    return offers.choose(title + (f": {wanted} to choose" if wanted > 1 else ""), ways)


def _improvement_rows(view: View, who: Pc) -> list[Row]:
    due = f"{count(who.improvements_due, 'improvement')} due" if who.improvements_due else "None is due"
    found, late = [heading(due, f"experience {pips(who.xp, view.world.house('xp'))}")], False
    for place in improvement.sheet(view.world, who):
        if place.late and not late:
            found, late = (
                [
                    *found,
                    hint(
                        "These are open:"
                        if improvement.late_open(who)
                        else "These open after five of the others:"
                    ),
                ],
                True,
            )
        number, text = Span(f"{place.number:>2} ", "dim"), place.improvement.text
        found.append(
            row(
                number,
                Span(f"■ {text}", "dim") if place.taken else Button(text, _taking(view, who, place), False),
                hang=5,
            )
        )
    return found


def _ledger_rows(view: View, who: Pc) -> list[Row]:
    world, log, name = view.world, view.table.log, view.name(who)
    words = {"Change": "keep", "Pay someone": "pay", "Work": "work", "Record a debt": "owes"}
    found = [
        row(
            Span(f"Purse: {who.keep} keep  ", "head"),
            *(Button(label, Fill(f"{name} {word}")) for label, word in words.items()),
        )
    ]
    for debt in (debt for debt in keep.debts_of(world, who) if debt.other is not None):
        assert debt.other is not None
        debtor, creditor = view.name(debt.who), view.name(debt.other)
        pay = Button("pay", Do(f"{debtor} pay {creditor} {debt.amount}")) if debt.amount else None
        found.append(
            bullet(
                Span(f"{keep.describe(world, debt)} ", "warn"),
                pay,
                Button("forgive", Do(f"{creditor} forgive {debtor}")),
            )
        )
    if work := playbook_of(world, who).work:
        found.append(hint(f"Work to be had: {'; '.join(work).lower()}."))
    found += [BLANK, hint("entry  session  keep  purse")]
    for entry in log.entries(log.find(who=who.id, kind="keep")[: -_LEDGER_LINES - 1 : -1]):
        for data in (
            event.data for event in reversed(entry.events) if event.kind == "keep" and who.id in event.who
        ):
            change = Span(f"{signed(int(data['amount'])):>6}", "good" if int(data["amount"]) > 0 else "warn")
            place = Span(f"{entry.number:>5}{entry.session:>9}", "dim")
            found.append(
                row(
                    place,
                    change,
                    f"{data['purse']:>7}  {data['why']}",
                    action=Go("entry", entry.number),
                    hang=29,
                )
            )
    return found


def _about_a_pc(key: str, title: str, help_: str, rows: Callable[[View, Pc], list[Row]]) -> PageMaker:
    def page(view: View, about: About) -> Pane:
        if not (isinstance(about, int) and view.world.find(about, Pc)):
            return Pane(
                lambda view: "Whose?",
                help_,
                lambda view: (
                    [row(pc.name, action=Go(key, pc.id)) for pc in view.world.all(Pc)]
                    or [hint("There are no PCs yet.")]
                ),
            )

        def titled(view: View) -> str:
            who = view.world.get(about, Pc)
            return f"{who.name} the {playbook_of(view.world, who).name.lower()}{title}"

        return Pane(titled, help_, lambda view: rows(view, view.world.get(about, Pc)))

    return page


PAGES = {
    key: _about_a_pc(key, *rest)
    for key, rest in {
        "sheet": (
            "",
            "The whole sheet. Enter changes a line or rolls a move, and + and - change a number.",
            _rows,
        ),
        "improve": (
            " · improvements",
            "Each improvement is taken once. One that is not due draws only a warning.",
            _improvement_rows,
        ),
        "ledger": (
            " · ledger",
            "The purse, debts either way, and the latest changes to the purse.",
            _ledger_rows,
        ),
        "holdings": (
            " · holdings",
            "Followers, stronghold, war-band, space and mount. Ticks change the totals.",
            holding_rows.rows,
        ),
    }.items()
}
