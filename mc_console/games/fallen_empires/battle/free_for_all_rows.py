"""The free-for-all: its picks in Waiting, its table in the Battle pane, and both on its own page."""

from dataclasses import replace

from mc_console.battle.blow_rows import ends, unpicked, with_ends
from mc_console.games.fallen_empires.panes import offers
from mc_console.view.common import outcomes
from mc_console.view.common.actions import move_action
from mc_console.view.common.context import Pane, View
from mc_console.view.common.events import DOT, dotted
from mc_console.view.common.rows import (
    BLANK,
    Action,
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
    spaced,
)
from mc_console.view.moves import business
from mc_rules.battle import battles
from mc_rules.battle.blows import harm_from
from mc_rules.core.business import Roll
from mc_rules.core.dice import shown
from mc_rules.core.state import World
from mc_rules.core.terms import spelled
from mc_rules.games.fallen_empires.battle import free_for_all
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.model.entities import Fighter, FreeForAll, Pc
from mc_rules.moves import rolls

_CHANGES = (
    Button("change its harm", Fill("ffa", only=("rating",))),
    Button("add someone", Fill("ffa join")),
    Button("take out", Fill("ffa leave")),
)


def _mass(world: World, melee: FreeForAll) -> list[Span]:
    terms = free_for_all.mass(world, melee)
    return [
        Span(f"{harm_from(terms)} harm", "bad"),
        Span(f" = {spelled(terms)} " if len(terms) > 1 else " ", "dim"),
    ]


def summary(world: World, melee: FreeForAll) -> str:
    """Words a free-for-all for a pane's title, such as `free-for-all, round 2: 3 harm`."""
    round_ = f", round {melee.round}" if melee.round > 1 else ""
    return f"free-for-all{round_}: {harm_from(free_for_all.mass(world, melee))} harm"


def _rolling(view: View, who: Pc) -> Action:
    return move_action(view, who, view.world.move("ffa"))


def rows(view: View, melee: FreeForAll) -> list[Row]:
    """Returns its rows in Waiting. What each will suffer is told only if the Battle pane does not tell it."""
    world = view.world
    found = []
    for place, roll in enumerate(unpicked(view, melee)):
        found += business.roll_rows(view, roll, brief=place > 0)
    waiting = [
        Button(f"{pc.name} rolls", _rolling(view, pc)) for pc in free_for_all.yet_to_roll(world, melee)
    ]
    head = row(Span(f"{melee.number} ", "dim"), "Free-for-all: ", *_mass(world, melee), *waiting, hang=2)
    found.append(with_ends(view, head, melee, is_ready=not waiting))
    if free_for_all.current(world) is not melee:
        found.append(row("  ", *dotted(map(Span, free_for_all.outlook(world, melee))), hang=4))
    return found


def _standing(view: View, who: Fighter, roll: Roll | None, in_full: bool) -> list[Span]:
    """Says what a PC has yet to do. `in_full` it also says what they rolled and picked."""
    if roll is None:
        return [Span("yet to roll", "warn")] if isinstance(who, Pc) else []
    left = rolls.picks_allowed(view.world, roll) - len(roll.picks)
    found = [Span(f"choose {left}", "warn")] if left > 0 else []
    if not in_full:
        return found
    words = [
        f"{option.word} {view.world.name(pick.subject)}" if pick.subject else option.word
        for option, pick in rolls.picked(view.world, roll)
    ]
    rolled = f"rolled {shown(roll.band) if roll.total is None else roll.total}"
    return [*found, Span(f"{rolled}: {', '.join(words)}" if words else rolled)]


def _after(world: World, share: free_for_all.Share) -> tuple[int, str]:
    """Returns the wounds that someone would have after their share, and what those would mean."""
    who, wounds_then = share.who, share.who.wounds + share.harm
    if not isinstance(who, Pc):
        return wounds_then, wounds.condition(
            world, who.model_copy(update={"wounds": wounds_then, "stable": False})
        )
    boxes = world.house("wounds")
    return min(wounds_then, boxes), "dying" if wounds_then > boxes else ""


def _line(view: View, share: free_for_all.Share, roll: Roll | None, in_full: bool) -> outcomes.TableLine:
    """Says what someone would suffer, in the columns that the result will have."""
    who = share.who
    wounds_then, fate = _after(view.world, share)
    told = _standing(view, who, roll, in_full)
    if share.spared_by:
        told.insert(0, Span(share.sum if in_full else "spared", "good"))
    elif share.harm and fate:
        told.append(Span(fate))
    cells = {
        name: outcomes.amount_cell(value) for name, value in share.cells.items() if isinstance(value, int)
    }
    cells["wounds"] = outcomes.number_cell(who.wounds, wounds_then)
    action = _rolling(view, who) if isinstance(who, Pc) and not roll else Ask("person", who.id)
    return outcomes.TableLine(
        who.name, cells, told, action, business.roll_rows(view, roll)[0].keys if roll else ()
    )


def table_rows(view: View, melee: FreeForAll, in_full: bool = True) -> list[Row]:
    """Returns a row for everyone in it, the PCs first, and then names any in the battle who are not."""
    world = view.world
    made = {roll.who: roll for roll in rolls.rolls_in(world, melee)}
    shares = sorted(free_for_all.shares(world, melee), key=lambda share: not isinstance(share.who, Pc))
    lines = [_line(view, share, made.get(share.who.id), in_full) for share in shares]
    found = outcomes.table_rows(lines, view.width, "as it stands")
    if not in_full:
        found = [replace(each, clip=True) for each in found]
    if apart := [who for who in battles.fighters(world) if who.id not in melee.members and not who.dead]:
        names = [Button(who.name, Ask("person", who.id), tone="name") for who in apart]
        found.append(row(*spaced([Span("Clear of it:", "dim"), *names]), hang=2))
    return found


def pane_rows(view: View, melee: FreeForAll) -> list[Row]:
    return [*table_rows(view, melee, in_full=False), row(*_CHANGES, Button("Full view", Go("battle")))]


def _afterwards(view: View) -> list[Row]:
    ways = [Button("Start a new one", Fill("ffa")), Button("Back to the table", Go(""))]
    if not free_for_all.latest(view.world):
        return [hint("No free-for-all is open."), row(*ways)]
    due = (wounds.harm_moves(view.world, who) for who in battles.fighters(view.world))
    waits = [offers.harm_row(view, theirs) for theirs in due if theirs]
    again = row("That round is applied. ", Button("Another round", Do("ffa again")), *ways, hang=2)
    return [*view.table.views.urgent(view), *waits, again]


def _page(view: View) -> list[Row]:
    world, melee = view.world, free_for_all.current(view.world)
    if melee is None:
        return _afterwards(view)
    found = [row(Span("The free-for-all will deal ", "head"), *_mass(world, melee)), *table_rows(view, melee)]
    picking = unpicked(view, melee)
    apply, drop = ends(melee, is_ready=not (picking or free_for_all.yet_to_roll(world, melee)))
    # While picks are unmade, Enter on this row must not apply it.
    found.append(row(*_CHANGES, apply, drop) if picking else row(apply, *_CHANGES, drop))
    ordered = [*picking, *(roll for roll in rolls.rolls_in(world, melee) if roll not in picking)]
    if ordered:
        found += [BLANK, heading("Picks")]
    for place, roll in enumerate(ordered):
        found += business.roll_rows(view, roll, brief=place > 0)
    return found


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
