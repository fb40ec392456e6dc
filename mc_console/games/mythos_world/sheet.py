"""A character's sheet, in parts that the wizards use too. Every line of it is one key from a change."""

from collections import Counter

from mc_console.games.mythos_world import party
from mc_console.line.tokens import quote
from mc_console.view.common.actions import move_action
from mc_console.view.common.context import View
from mc_console.view.common.rows import (
    BLANK,
    Action,
    Ask,
    Button,
    Choose,
    Do,
    Fill,
    Item,
    Part,
    Row,
    Span,
    fit,
    hint,
    pips,
    row,
    spaced,
)
from mc_console.view.moves import business
from mc_console.view.prep import custom
from mc_rules.core.entities import CustomMove, Someone
from mc_rules.core.pack_format import Move
from mc_rules.core.words import signed
from mc_rules.games.mythos_world import conditions, money, scenes, sheets
from mc_rules.games.mythos_world.content import STATS, pack
from mc_rules.games.mythos_world.entities import SORTS, Condition, Connection, Investigator, Sufferer
from mc_rules.games.mythos_world.gear import Carrier

_LABEL = 12


def labelled(label: str, *parts: Part | str | None, action: Action | None = None) -> Row:
    return row(Span(fit(label, _LABEL), "dim"), *parts, action=action, hang=_LABEL)


def text_field(view: View, who: Investigator, field: str) -> Row:
    edit = Fill(f"{view.name(who)} set", only=(field,))
    return labelled(field.capitalize(), getattr(who, field) or Span("—", "dim"), action=edit)


def stepper(label: str, value: str, down: Action, up: Action, *more: Part | None) -> Row:
    buttons = spaced([Button("+", up), Button("−", down), *more])
    parts = labelled(label, Span(f"{value:>2} ", "bold"), *buttons).parts
    return row(*parts, keys=[("+", up), ("-", down)], hang=_LABEL)


def section(title: str, *buttons: Button | None) -> list[Row]:
    return [BLANK, row(Span(f"{title} ", "head"), *spaced(buttons))]


def stats_line(who: Investigator) -> str:
    return "  ".join(f"{stat.upper()} {signed(who.stats.get(stat, 0))}" for stat in STATS)


def attribute_rows(view: View, who: Investigator) -> list[Row]:
    found, terms = [], pack(view.world).terms
    for stat in STATS:
        value = who.stats.get(stat, 0)
        down, up = (Do(f"{view.name(who)} set {stat}={value + by}") for by in (-1, 1))
        use = Span(terms[stat].text, "dim") if stat in terms else None
        found.append(stepper(stat.upper(), signed(value), down, up, use))
    return found


def money_rows(view: View, who: Investigator) -> list[Row]:
    name = view.name(who)
    down, up = (Do(f"{name} set wealth={max(who.wealth + by, 0)}") for by in (-1, 1))

    def flipped(value: int) -> Do:
        return Do(f"{name} set money={','.join(map(str, sorted({*who.money} ^ {value}))) or 0}")

    boxes = [Button(str(n), flipped(n), n in who.money) for n in money.boxes(view.world, who)]
    trade = [Button(word, Fill(f"{name} {word}")) for word in ("receive", "buy", "pay")]
    return [
        stepper("Wealth", str(who.wealth), down, up, Button("payday", Do(f"{name} payday"))),
        labelled("Money", *spaced([*boxes, *trade])),
    ]


def advances(view: View, who: Investigator) -> Choose:
    name = view.name(who)
    items = [
        Item(f"{stat.upper()} {signed(n)} → {signed(n + 1)}", Do(line := f"{name} advance {stat}"), line)
        for stat in STATS
        if (n := who.stats.get(stat, 0)) < sheets.BEST_STAT
    ]
    learnable = sheets.learnable(view.world, who)
    items += [Item(move.name, Do(f"{name} advance {quote(move.id)}"), move.text) for move in learnable]
    typed = Item("A new profession move, typed in", Fill(f"{name} learn", (("paid", "yes"),)))
    return Choose(f"{who.name} spends {sheets.ADVANCE_COST} experience", (*items, typed))


def experience_row(view: View, who: Investigator) -> Row:
    down, up = (Do(f"{view.name(who)} xp {by}") for by in ("-1", "+1"))
    due = Button("advance", advances(view, who), tone="good") if who.xp >= sheets.ADVANCE_COST else None
    return stepper("Experience", str(who.xp), down, up, Span(pips(who.xp, sheets.ADVANCE_COST), "dim"), due)


def _condition_row(view: View, who: Sufferer, each: Condition) -> Row:
    name, which = view.name(who), quote(each.name, always=True)
    ease, worsen = Do(f"{name} ease {which}"), Do(f"{name} worsen {which}")
    edit = Fill(f"{name} condition", (("condition", each.name),), ("name", "level", "permanent", "most"))
    buttons = [Button("ease", ease), Button("worsen", worsen), Button("edit", edit)]
    return row(
        " ", party.level_pips(each.level), f" {each.name} ", Span(f"{conditions.describe(each)} ", "dim"),
        *spaced([*buttons, Button("erase", Do(f"{name} cure {which}"))]),
        keys=[("+", worsen), ("-", ease)], hang=6,
    )  # fmt: skip


def condition_rows(view: View, who: Sufferer) -> list[Row]:
    name = view.name(who)
    adding = [Button(f"+ {sort}", Fill(f"{name} {sort}")) for sort in SORTS]
    rest = Button("rest", Do(f"{name} rest")) if isinstance(who, Investigator) and who.conditions else None
    listing = [_condition_row(view, who, each) for each in party.worst_first(who)]
    return [*section("Conditions", *adding, rest), *listing]


def _item_row(view: View, who: Carrier, item: str, number: int) -> Row:
    give = Button("give", Fill(f"{view.name(who)} give", (("names", item),), ("other",)))
    lose = Button("lose", Do(f"{view.name(who)} ungear {quote(item, always=True)}"))
    return row(f" {item} ", Span(f"×{number} ", "dim") if number > 1 else None, *spaced([give, lose]), hang=3)


def gear_rows(view: View, who: Carrier) -> list[Row]:
    listing = [_item_row(view, who, item, number) for item, number in Counter(who.gear).items()]
    return [*section("Gear", Button("+ add", Fill(f"{view.name(who)} gear"))), *listing]


def _connection_row(view: View, who: Investigator, each: Connection) -> Row:
    name, other = view.name(who), view.world.name(each.to)
    down, up = (Do(f"{name} connection {view.name(each.to)} {by}") for by in ("-1", "+1"))
    edit = Button(
        "edit", Fill(f"{name} connection", (("other", other), ("text", each.text)), ("change", "text"))
    )
    end = Button("end", Do(f"{name} disconnect {view.name(each.to)}")) if each in who.connections else None
    return stepper(
        f" {other}", signed(each.value), down, up, edit, end, Span(each.text) if each.text else None
    )


def connection_rows(view: View, who: Investigator, title: str = "Connections") -> list[Row]:
    """Every other PC is listed, since CON is 0 until it is set."""
    known = {each.to: each for each in sheets.connections(view.world, who)}
    others = {o.id: Connection(to=o.id) for o in view.world.all(Investigator) if o.in_play and o.id != who.id}
    listing = [_connection_row(view, who, each) for each in (others | known).values()]
    return [*section(title, Button("+ with anyone", Fill(f"{view.name(who)} connection"))), *listing]


def _move_row(view: View, who: Investigator, move: Move) -> Row:
    name = view.name(who)
    buttons = [
        Button("roll" if move.stat else "use", move_action(view, who, move)),
        Button("card", Ask("roller", move.id)),
    ]
    if written := next((c for c in view.world.all(CustomMove) if c.key == move.id), None):
        buttons.append(Button("edit", Fill(f"{name} learn", custom.edit(view, written).values)))
    buttons.append(Button("give up", Do(f"{name} untake {quote(move.id)}")))
    return row(" ", Span(f"{move.name} ", "bold"), *spaced(buttons), " ", Span(move.text, "dim"), hang=3)


def move_rows(view: View, who: Investigator) -> list[Row]:
    name, world = view.name(who), view.world
    take = Button("+ from a pack", Fill(f"{name} take")) if pack(world).profession_moves else None
    listing = [_move_row(view, who, world.move(key)) for key in who.moves]
    return [*section("Profession moves", Button("+ type one in", Fill(f"{name} learn")), take), *listing]


def rows(view: View, who: Investigator) -> list[Row]:
    world, name = view.world, view.name(who)
    here = Button("here", Do(f"{name} {'present' if who.absent else 'absent'}"), not who.absent)
    fate = here if who.in_play else Button("bring back", Do(f"{name} back"))
    fears = [scenes.describe(world, fear) for fear in scenes.resisted_by(world, who)]
    now = " · ".join([*party.standing(world, who), *fears])
    return [
        row(*spaced([Button("actions", Ask("person", who.id)), Button("edit", Fill(f"{name} set")), fate])),
        labelled("Attributes", Span(stats_line(who), "bold"), action=Fill(f"{name} set", only=STATS)),
        *(text_field(view, who, field) for field in ("profession", "passion")),
        experience_row(view, who),
        *money_rows(view, who),
        *([labelled("Just now", now)] if now else []),
        *business.hold_rows(view, who),
        *condition_rows(view, who),
        *gear_rows(view, who),
        *connection_rows(view, who),
        *move_rows(view, who),
        BLANK,
        *(text_field(view, who, field) for field in ("look", "goals", "equipment")),
    ]


def all_connections(view: View) -> list[Row]:
    playing = [who for who in view.world.all(Investigator) if who.in_play]
    found = [each for who in playing for each in connection_rows(view, who, who.name)]
    return found[1:] or [hint("No characters yet.")]


def title(who: Someone) -> str:
    notes = (who.profession, party.fate(who)) if isinstance(who, Investigator) else ()
    return " · ".join(filter(None, (who.name, *notes)))
