"""The free-for-all, in Waiting and in full."""

from mc_console.games.fallen_empires.battle.exchange_rows import ends, unpicked, with_ends
from mc_console.view.common import outcomes
from mc_console.view.common.actions import move_action
from mc_console.view.common.context import Pane, View
from mc_console.view.common.events import DOT, dotted
from mc_console.view.common.rows import (
    BLANK,
    Ask,
    Button,
    Do,
    Fill,
    Go,
    Row,
    Span,
    heading,
    hint,
    row,
)
from mc_console.view.moves import business
from mc_rules.core.business import Offer, Roll
from mc_rules.core.dice import shown
from mc_rules.core.state import World
from mc_rules.core.terms import spelled
from mc_rules.games.fallen_empires.battle import free_for_all
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.characters.armor import harm_from
from mc_rules.games.fallen_empires.model.entities import Fighter, FreeForAll, Pc
from mc_rules.moves import rolls


def _mass(world: World, melee: FreeForAll) -> list[Span]:
    terms = free_for_all.mass(world, melee)
    return [
        Span(f"{harm_from(terms)} harm", "bad"),
        Span(f" = {spelled(terms)} " if len(terms) > 1 else " ", "dim"),
    ]


def _roll_button(view: View, who: Pc, label: str) -> Button:
    return Button(label, move_action(view, who, view.world.move("ffa")))


def rows(view: View, melee: FreeForAll) -> list[Row]:
    world, picking = view.world, unpicked(view, melee)
    head = row(
        Span(f"{melee.number} ", "dim"),
        "Free-for-all: ",
        *_mass(view.world, melee),
        Button("see everyone", Go("ffa")),
        hang=2,
    )
    found = [each for n, roll in enumerate(picking) for each in business.roll_rows(view, roll, brief=n > 0)]
    found.append(with_ends(view, head, melee))
    if waiting := free_for_all.yet_to_roll(world, melee):
        found.append(
            row(Span("  yet to roll: ", "dim"), *(_roll_button(view, pc, pc.name) for pc in waiting), hang=4)
        )
    shares = map(Span, free_for_all.outlook(world, melee))
    return [*found, row("  ", *dotted(shares), action=Go("ffa"), hang=4)]


def _standing(view: View, who: Fighter, roll: Roll | None) -> list[Span]:
    if roll is None:
        return [Span("yet to roll", "warn")] if isinstance(who, Pc) else []
    words = [
        o.word + (f" {view.world.name(p.subject)}" if p.subject else "")
        for o, p in rolls.picked(view.world, roll)
    ]
    left = rolls.picks_allowed(view.world, roll) - len(roll.picks)
    return [
        Span(f"rolled {shown(roll.band) if roll.total is None else roll.total}"),
        *([Span(", ".join(words))] if words else []),
        *([Span(f"choose {left}", "warn")] if left > 0 else []),
    ]


def _line(view: View, share: free_for_all.Share, roll: Roll | None) -> outcomes.TableLine:
    """What they would suffer, in the columns that the result will have."""
    who, cells = share.who, share.cells
    now = who.wounds + share.harm
    now = min(now, view.world.house("wounds")) if isinstance(who, Pc) else now
    if isinstance(who, Pc):
        fate = "dying" * (now < who.wounds + share.harm)
    else:
        fate = wounds.condition(view.world, who.model_copy(update={"wounds": now, "stable": False}))
    told = [Span(share.sum, "good")] if share.spared_by else [Span(fate)] if share.harm and fate else []
    yet_to_roll = isinstance(who, Pc) and not roll
    return outcomes.TableLine(
        who.name,
        {
            **{name: outcomes.amount_cell(value) for name, value in cells.items() if isinstance(value, int)},
            "wounds": outcomes.number_cell(who.wounds, now),
        },
        [*_standing(view, who, roll), *told],
        move_action(view, who, view.world.move("ffa")) if yet_to_roll else Ask("person", who.id),
        business.roll_rows(view, roll)[0].keys if roll else (),
    )


def _afterwards(view: View) -> list[Row]:
    ways = [Button("Start a new one", Fill("ffa")), Button("Back to the table", Go(""))]
    if not view.world.one(FreeForAll):
        return [hint("No free-for-all is open."), row(*ways)]
    waits = [business.offer_row(view, offer) for offer in view.world.all(Offer) if offer.kind == "harm"]
    again = row("That round is applied. ", Button("Another round", Do("ffa again")), *ways, hang=2)
    return [*view.table.views.urgent(view), *waits, again]


def _page(view: View) -> list[Row]:
    world, melee = view.world, free_for_all.current(view.world)
    if melee is None:
        return _afterwards(view)
    made = {roll.who: roll for roll in rolls.rolls_in(world, melee)}
    shares = sorted(free_for_all.shares(world, melee), key=lambda share: not isinstance(share.who, Pc))
    lines = [_line(view, share, made.get(share.who.id)) for share in shares]
    found = [
        row(Span("The free-for-all will deal ", "head"), *_mass(view.world, melee)),
        *outcomes.table_rows(lines, view.width, "as it stands"),
    ]
    changes = [
        Button("change its harm", Fill("ffa", only=("rating",))),
        Button("add someone", Fill("ffa join")),
        Button("take out", Fill("ffa leave")),
    ]
    picking = unpicked(view, melee)
    apply, drop = ends(melee, is_ready=not (picking or free_for_all.yet_to_roll(world, melee)))
    # While picks are unmade, Enter on this row must not apply it.
    found.append(row(*changes, apply, drop) if picking else row(apply, *changes, drop))
    ordered = [*picking, *(roll for roll in made.values() if roll not in picking)]
    picks = [
        each for roll in ordered for each in business.roll_rows(view, roll, brief=roll is not ordered[0])
    ]
    return found + ([BLANK, heading("Picks"), *picks] if picks else [])


def _title(view: View) -> str:
    melee = free_for_all.current(view.world)
    return "Free-for-all" + (f" · round {melee.round}" if melee and melee.round > 1 else "")


def for_players(world: World) -> list[Row]:
    if (melee := free_for_all.current(world)) is None:
        return []
    waiting = ", ".join(pc.name for pc in free_for_all.yet_to_roll(world, melee))
    return [
        row(
            "Free-for-all: ",
            _mass(world, melee)[0],
            *([DOT, Span(f"yet to roll: {waiting}")] if waiting else []),
        )
    ]


PAGE = Pane(
    _title,
    "Everyone in the free-for-all, and what each will suffer as the picks stand. Enter on a PC rolls for "
    "them, and digits pick. Nothing is marked until you apply it.",
    _page,
)
