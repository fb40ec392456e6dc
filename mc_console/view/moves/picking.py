"""Gathering a roll's picks, and their subjects, into one `pick` line.

Outside a clash that line settles the roll, so picks made one by one travel in a menu's `about`.
"""

from collections.abc import Sequence

from mc_console.view.common.actions import as_item
from mc_console.view.common.context import View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import Action, Ask, Do, Menu, hint, row
from mc_rules.campaign import threats
from mc_rules.core.business import Pick, Roll
from mc_rules.core.entities import Character, Someone
from mc_rules.core.pack_format import Option
from mc_rules.moves import rolls
from mc_rules.moves.picking import is_for_a_pc


def pick_line(view: View, roll: Roll, picks: Sequence[Pick]) -> str:
    words = [f"{p.place}:{view.name(p.subject)}" if p.subject else str(p.place) for p in picks]
    return " ".join([view.name(roll.who), "pick", *words, f"for={roll.number}"])


def _ask(menu: str, roll: Roll, picks: Sequence[Pick]) -> Ask:
    return Ask(menu, " ".join([str(roll.id), *(f"{pick.place}:{pick.subject or 0}" for pick in picks)]))


def _so_far(view: View, about: About) -> tuple[Roll, list[Pick]] | None:
    first, *rest = str(about).split()
    roll = view.world.find(int(first), Roll) if first.isdecimal() else None
    pairs = [[int(number) for number in each.split(":")] for each in rest]
    return (roll, [Pick(place, subject or None) for place, subject in pairs]) if roll and roll.open else None


def _next(view: View, roll: Roll, picks: Sequence[Pick]) -> Action:
    settles_at_once = roll.clash is None and not rolls.asks_questions(view.world, roll)
    if settles_at_once and len(picks) < rolls.picks_allowed(view.world, roll):
        return _ask("picks", roll, picks)
    return Do(pick_line(view, roll, picks))


def gather(roll: Roll) -> Action:
    """Asks for the picks that are left."""
    return _ask("picks", roll, roll.picks)


def _add(view: View, roll: Roll, picks: Sequence[Pick], place: int) -> Action:
    more = [*picks, Pick(place)]
    if rolls.options_of(view.world, roll)[place].subject != "none":
        return _ask("subject", roll, more)
    return _next(view, roll, more)


def toggle(view: View, roll: Roll, place: int) -> Action:
    """Returns the action that picks or unpicks an option. One pick too many replaces the oldest."""
    others = [pick for pick in roll.picks if pick.place != place]
    if rolls.asks_questions(view.world, roll):
        return _add(view, roll, others, place)
    if len(others) < len(roll.picks):
        return Do(pick_line(view, roll, others))
    room = rolls.picks_allowed(view.world, roll) - 1
    return _add(view, roll, others[max(len(others) - room, 0) :], place)


def picks_menu(view: View, about: About) -> Menu | None:
    if not (found := _so_far(view, about)):
        return None
    (roll, picks), world = found, view.world
    options = rolls.options_of(world, roll)
    left = [place for place in options if all(pick.place != place for pick in picks)]
    items = [as_item(f"{n} {options[n].text}", _add(view, roll, picks, n), str(n)) for n in left]
    enough = (
        f"{view.name(roll.who)} ok {roll.number}" if picks == roll.picks else pick_line(view, roll, picks)
    )
    # A roll in a clash is settled with the clash, so there is nothing to end here.
    can_stop = roll.clash is None and (picks or not rolls.forced(world, roll))
    stop = [as_item("No more" if picks else "Settle it with none", Do(enough))] if can_stop else []
    allowed = rolls.picks_allowed(world, roll)
    return Menu(
        "Choose 1" if allowed == 1 else f"Choose {allowed}: {len(picks)} so far",
        [*items, *stop],
        [hint(rolls.summary(world, roll)), *(row(f"✓ {p.place} {options[p.place].text}") for p in picks)],
    )


def everyone(view: View) -> list[Someone]:
    """Lists everyone who could be chosen, the likeliest first."""
    about = [threat for threat in threats.in_order(view.world) if not threat.away]
    return [*view.world.in_play(Character), *about]


def subjects_for(view: View, option: Option) -> Sequence[Someone]:
    return view.world.in_play(Character) if is_for_a_pc(view.world, option) else everyone(view)


def subject_menu(view: View, about: About) -> Menu | None:
    if not (found := _so_far(view, about)):
        return None
    roll, (*before, last) = found
    option = rolls.options_of(view.world, roll)[last.place]
    among = view.world.game.subjects(view.world, roll, option)
    items = [
        as_item(who.name, _next(view, roll, [*before, Pick(last.place, who.id)]))
        for who in subjects_for(view, option)
        if who.id != roll.who and (not among or who.id in among)
    ]
    if option.subject == "optional":
        items.insert(0, as_item("Nobody in particular", _next(view, roll, [*before, last])))
    return Menu("Who is that about?", items, [row(f"{last.place} {option.text}")])
