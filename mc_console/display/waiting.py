"""Everything that waits for the table, newest first."""

from mc_console.phones.console import requests
from mc_console.phones.seats.seating import seats_of
from mc_console.phones.seats.showing import to_the_mc
from mc_console.story.prep import split_party
from mc_console.view.common.context import View
from mc_console.view.common.rows import Button, Do, Go, Row, Span, row
from mc_console.view.moves import business, next_steps, story_offers
from mc_rules.core.business import Clash, Hold, Offer, Roll
from mc_rules.moves import settling
from mc_rules.moves.rolling import BARE


def _after_a_miss(view: View) -> list[Row]:
    """Reminds the MC to make a move after a miss, until play goes on. Rolls with no bonuses don't count."""
    world = view.world
    roll = next((roll for roll in reversed(world.all(Roll)) if roll.thrown), None)
    if not roll or roll.band != "miss" or roll.number not in world.state.recent:
        return []
    since = view.table.log.entries(number for number in world.state.recent if number > roll.number)
    its_own = (any(e.kind in ("pick", "settle") and roll.who in e.who for e in each.events) for each in since)
    if BARE in world.move(roll.move).tags or not all(its_own):
        return []
    moves = Button(f"{world.game.mc} moves (F8)", Go("mc-moves"), tone="main")
    return [
        row(Span(f"{world.name(roll.who)} missed. ", "bad"), f"The {world.game.mc}'s move: ", moves, hang=2)
    ]


def _offers(view: View) -> list[Offer]:
    return [offer for offer in view.world.all(Offer) if not view.table.views.is_moot(view.world, offer)]


def _clash_rows(view: View, clash: Clash) -> tuple[Row, ...]:
    return tuple(view.table.views.clash_rows(view, clash))


def _roll_rows(view: View, roll: Roll, brief: bool) -> tuple[Row, ...]:
    return tuple(business.roll_rows(view, roll, brief))


def rows(view: View, in_full: bool = False) -> list[Row]:
    """The Waiting pane. Unless `in_full`, only the newest roll lists its options, and hold takes one row."""
    world, views = view.world, view.table.views
    found: list[Row] = []
    for each in settling.open_business(world):
        if isinstance(each, Clash):
            found += _clash_rows(view, each)
        elif each.clash is None:
            found += _roll_rows(view, each, bool(found) and not in_full)
    # Picks that a miss leaves open come before the MC's move. Older business comes after it.
    place = len(found) if any(roll.open for roll in world.all(Roll)[-1:]) else 0
    found[place:place] = _after_a_miss(view)
    found[:0] = [*views.urgent(view), *story_offers.clues_to_find(view, in_full)]
    found += [*story_offers.answers_to_jot(view), *split_party.resume_rows(view), *story_offers.stale(view)]
    offers = [o for o in reversed(_offers(view)) if not (in_full and business.letter_of(view, o))]
    found += [business.offer_row(view, offer) for offer in offers]
    found += business.letter_rows(view) if in_full else []
    found += [*views.waiting(view), *business.held_text_rows(view)]
    for hold in reversed(world.all(Hold)):
        found += business.hold_in_full(view, hold) if in_full else [business.hold_row(view, hold)]
    if (phones := to_the_mc(view.table)).asked:
        found[:0] = requests.rows(view, phones, in_full)
    return [
        *(_phones_stopped() if phones.have_stopped else ()),
        *found,
        *next_steps.rows(view, is_idle=not found),
    ]


def _phones_stopped() -> list[Row]:
    ways = (Button("turn them on", Do("phones"), tone="main"), Button("leave them off", Do("phones off")))
    return [row("Phones were on, and have stopped. ", *ways, hang=2)]


def title(view: View) -> str:
    world = view.world
    apart = [e for e in settling.open_business(world) if isinstance(e, Clash) or e.clash is None]
    number = len(apart) + len(_offers(view)) + len(seats_of(view.table).waiting)
    return f"Waiting · {number}" if number > 1 else "Waiting"
