"""Scoring a roll, and asking for the total of one that was called by its band alone."""

from mc_rules.core.business import Offer, Roll
from mc_rules.core.dice import BANDS, Band, Thrown, shown
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.terms import Term

ASKED = "total"
"""The kind of the offer that asks for a total. Its one fact, `roll`, is the roll's id."""
HELD = "held"
"""A roll's fact: the modifiers that its called total already holds."""
_CAP = "for the cap"


def cap(world: World, roll: Roll) -> None:
    """Adds the term, if any, that keeps all of a roll's modifiers within the game's cap."""
    scale, held = world.game.scale, roll.facts.get(HELD, 0)
    if (scale.least, scale.most) != (None, None):
        roll.terms = [term for term in roll.terms if term.label != _CAP]
        more = sum(term.amount for term in roll.terms) + sum(aid.amount for aid in roll.aids)
        if past := scale.capped(held + more) - scale.capped(held) - more:
            roll.terms.append(Term(past, _CAP))


def _band_at(world: World, roll: Roll, total: int, alone: bool = False) -> Band:
    """Returns the band if `total` had been called. `alone` leaves out help and modifiers."""
    without: dict[str, object] = {"aids": [], "terms": []} if alone else {}
    supposed = roll.model_copy(update={"thrown": Thrown("called", (total,)), **without})
    return world.game.score(world, supposed)[1]


def possible_totals(world: World, roll: Roll) -> list[int]:
    """Lists the totals that a called band may stand for. Where 12+ is a band of its own, 10+ stops at 11."""
    totals = world.game.scale.totals(roll.thrown.band) if roll.thrown and roll.thrown.band else range(0)
    bands = {total: _band_at(world, roll, total, alone=True) for total in totals}
    return [total for total, band in bands.items() if band == bands[totals[0]]]


def _possible_bands(world: World, roll: Roll, called: Band) -> list[Band]:
    """Lists the bands that a roll may now be in. The one nearest to the band that was called comes first."""
    bands = {_band_at(world, roll, total) for total in possible_totals(world, roll)}
    return sorted(bands, key=lambda band: (abs(BANDS.index(band) - BANDS.index(called)), band))


def score(play: Play, roll: Roll) -> None:
    """Works out the total and the band. If the band turns on a total that nobody gave, it asks for that."""
    play.delete(*asking_for(play, roll))
    cap(play, roll)
    if roll.thrown is None or (called := roll.thrown.band) is None:
        roll.total, roll.band = play.game.score(play, roll)
        return
    roll.total = None
    roll.band, *others = _possible_bands(play, roll, called)
    if others:
        text = f"{play.name(roll.who)}'s {shown(called)} may have changed. What total was it, as rolled?"
        play.add(Offer(who=roll.who, kind=ASKED, text=text, facts={"roll": roll.id}))
        play.warn(f"{text} Say: total N")


def asked_about(world: World, offer: Offer) -> Roll | None:
    return world.find(offer.facts.get("roll"), Roll) if offer.kind == ASKED else None


def asking_for(world: World, roll: Roll) -> list[Offer]:
    return [o for o in world.all(Offer) if o.kind == ASKED and o.facts.get("roll") == roll.id]
