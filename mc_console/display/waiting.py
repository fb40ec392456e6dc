"""What waits for the table. This scene's business comes newest first, and the rest folds into one line."""

from collections.abc import Sequence
from typing import NamedTuple

from mc_console.phones.console import requests
from mc_console.phones.seats.seating import seats_of
from mc_console.phones.seats.showing import to_the_mc
from mc_console.story.prep import split_party
from mc_console.view.common.context import Pane, View
from mc_console.view.common.rows import Button, Do, Go, Row, Span, bullet, heading, hint, row
from mc_console.view.moves import business, next_steps, story_offers
from mc_rules.core.business import Clash, Hold, Offer, Roll
from mc_rules.core.entities import Character, Prepared
from mc_rules.core.state import World
from mc_rules.core.story import HeldText
from mc_rules.moves import moment, rolls, settling
from mc_rules.moves.rolling import BARE
from mc_rules.story import holding_back, scenes


class _Matter(NamedTuple):
    """One piece of business, drawn."""

    entry: int
    """The latest entry that added to it."""
    rows: Sequence[Row]


class _Sorted(NamedTuple):
    """Either the business that is current, or the rest. Each list is newest first."""

    rolled: list[Roll | Clash]
    offers: list[Offer]
    holds: list[Hold]
    texts: list[HeldText]


def _offered_in(world: World, held: HeldText) -> int:
    """Returns the entry in which the last of the people that a held text names was met."""
    named = (world.find(id_, Prepared) for id_ in held.names)
    return max([held.number, *(each.first_seen.entry for each in named if each and each.first_seen)])


def _is_wanted(view: View, offer: Offer) -> bool:
    """Tells whether an offer still has a reason. A prompt for the absent comes back when they do."""
    world = view.world
    is_for_nobody = moment.is_for_the_absent(world, offer) and not moment.is_last_chance(world, offer)
    return not (is_for_nobody or view.table.views.is_moot(world, offer))


def _business(view: View, is_current: bool) -> _Sorted:
    """Gathers what is current, or what is not. The party's pane has the PCs' older hold."""
    world = view.world
    rolled = [each for each in settling.open_business(world) if isinstance(each, Clash) or each.clash is None]
    offers = [offer for offer in reversed(world.all(Offer)) if _is_wanted(view, offer)]
    holds = [
        hold for hold in reversed(world.all(Hold)) if is_current or not world.find(hold.holder, Character)
    ]
    texts = holding_back.on_offer(world)
    return _Sorted(
        [each for each in rolled if moment.is_current(world, each) == is_current],
        [offer for offer in offers if moment.is_current(world, offer) == is_current],
        [hold for hold in holds if moment.is_current(world, hold) == is_current],
        [held for held in texts if moment.is_of_this_scene(world, _offered_in(world, held)) == is_current],
    )


def _after_a_miss(view: View) -> list[_Matter]:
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
    missed = Span(f"{world.name(roll.who)} missed. ", "bad")
    return [_Matter(roll.number, [row(missed, f"The {world.game.mc}'s move: ", moves, hang=2)])]


def _rolls_and_clashes(view: View, found: Sequence[Roll | Clash], in_full: bool) -> list[_Matter]:
    """Draws each. Unless `in_full`, a roll spells its options out only while it is the newest, and fresh."""
    matters = []
    for place, each in enumerate(found):
        if isinstance(each, Clash):
            latest = max(part.number for part in (each, *rolls.rolls_in(view.world, each)))
            matters.append(_Matter(latest, view.table.views.clash_rows(view, each)))
        else:
            is_spelled_out = in_full or (place == 0 and each.number in view.world.state.recent)
            matters.append(_Matter(each.number, business.roll_rows(view, each, brief=not is_spelled_out)))
    return matters


def _offers(view: View, offers: Sequence[Offer], in_full: bool) -> list[_Matter]:
    alike: dict[tuple[str, int], list[Offer]] = {}
    for offer in offers:
        alike.setdefault((offer.kind, offer.who), []).append(offer)
    matters = []
    for group in alike.values():
        if together := view.table.views.offer_rows(view, group):
            matters.append(_Matter(group[0].number, together))
            continue
        for offer in group:
            drawn = [business.offer_row(view, offer)]
            letter = business.letter_of(view, offer)
            if in_full and letter and letter.move.text:
                drawn.append(bullet(letter.move.text))
            matters.append(_Matter(offer.number, drawn))
    return matters


def _matters(view: View, found: _Sorted, in_full: bool) -> list[_Matter]:
    """Draws some business. Of what one entry left, a roll comes before the offers that it made."""
    matters = [*_rolls_and_clashes(view, found.rolled, in_full), *_offers(view, found.offers, in_full)]
    for hold in found.holds:
        drawn = business.hold_in_full(view, hold) if in_full else [business.hold_row(view, hold)]
        matters.append(_Matter(hold.number, drawn))
    for held in found.texts:
        matters.append(_Matter(_offered_in(view.world, held), [business.held_text_row(view, held)]))
    return matters


def _last_hurt(view: View) -> int:
    """Returns the latest of the last few entries in which anyone was hurt, or 0."""
    recent = view.table.log.entries(view.world.state.recent)
    hurting = view.world.game.hurting
    return max((each.number for each in recent if any(e.kind in hurting for e in each.events)), default=0)


def _in_order(view: View, matters: Sequence[_Matter]) -> list[Row]:
    """Puts the newest first. A matter of life and death gives way to one newer thing, and to no more."""
    ordered = sorted(matters, key=lambda matter: -matter.entry)
    if urgent := view.table.views.urgent(view):
        is_overtaken = bool(ordered) and ordered[0].entry > _last_hurt(view)
        ordered.insert(1 if is_overtaken else 0, _Matter(0, urgent))
    return [each for matter in ordered for each in matter.rows]


def _is_a_new_scene(world: World) -> bool:
    return scenes.current(world).began in world.state.recent


def _earlier(view: View, in_full: bool) -> list[_Matter]:
    matters = _matters(view, _business(view, is_current=False), in_full)
    if not _is_a_new_scene(view.world) and (stale := story_offers.stale(view)):
        matters.append(_Matter(scenes.current(view.world).began, stale))
    return sorted(matters, key=lambda matter: -matter.entry)


def _clues(view: View, in_full: bool) -> list[_Matter]:
    """Offers the clues that a search could find.

    The pane has only the latest, since they are the same clues.
    """
    finding = sorted(story_offers.finding_clues(view), key=lambda roll: -roll.id)
    shown = finding if in_full else finding[:1]
    return [_Matter(roll.number, story_offers.clue_rows(view, roll, in_full)) for roll in shown]


def _now(view: View, in_full: bool) -> list[Row]:
    world = view.world
    # A clue is what a search was for, so it comes before that roll's own picks.
    matters = [*_clues(view, in_full), *_matters(view, _business(view, is_current=True), in_full)]
    matters += _after_a_miss(view)
    if _is_a_new_scene(world):
        matters.append(_Matter(scenes.current(world).began, story_offers.stale(view)))
    matters.append(_Matter(world.campaign.opened, split_party.resume_rows(view)))
    found = _in_order(view, [matter for matter in matters if matter.rows])
    return [*found, *story_offers.answers_to_jot(view), *view.table.views.waiting(view)]


def _fold(view: View) -> list[Row]:
    left = len(_earlier(view, in_full=False))
    if not left:
        return []
    said = Span(f"Other scenes and sessions: {left} ", "dim")
    return [row(said, Button("show earlier", Go("earlier")), hang=2)]


def rows(view: View, in_full: bool = False) -> list[Row]:
    """Returns the Waiting pane. Only `in_full` spells out every roll's options, and what hold buys."""
    found, phones = _now(view, in_full), to_the_mc(view.table)
    if phones.asked:
        found = [*requests.rows(view, phones, in_full), *found]
    stopped = _phones_stopped() if phones.have_stopped else []
    return [*found, *stopped, *_fold(view), *next_steps.rows(view, is_idle=not found)]


def _earlier_rows(view: View) -> list[Row]:
    """Returns what the fold opens on, each piece under the number of its session."""
    found, session = [], None
    for matter in _earlier(view, in_full=True):
        if (its_own := view.table.log.entry(matter.entry).session) != session:
            session = its_own
            found.append(heading(f"Session {session}" if session else "Before the first session"))
        found += matter.rows
    return found or [hint("Nothing is left from other scenes or sessions.")]


def _phones_stopped() -> list[Row]:
    ways = (Button("turn them on", Do("phones"), tone="main"), Button("leave them off", Do("phones off")))
    return [row("Phones were on, and have stopped. ", *ways, hang=2)]


def title(view: View) -> str:
    now = _business(view, is_current=True)
    number = len(now.rolled) + len(now.offers) + len(seats_of(view.table).waiting)
    return f"Waiting · {number}" if number > 1 else "Waiting"


EARLIER = Pane(
    lambda view: "Left from other scenes and sessions",
    "Unfinished business that Waiting has folded away. Its buttons work as ever, but a pick or an ok that is "
    "typed needs its number, or the name of whoever rolled.",
    _earlier_rows,
)
