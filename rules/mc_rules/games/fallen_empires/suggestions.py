"""What a result suggests doing next, such as parting a pair. It waits as an offer, and the table decides."""

from collections.abc import Callable
from typing import NamedTuple

from mc_rules.battle import battles
from mc_rules.core.business import Offer
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.model.entities import Fighter
from mc_rules.moves import prompts

SUGGESTION = "suggestion"
"""The kind of the offer. Its `what` is a key of `SUGGESTIONS`."""


class SheetSuggestion(NamedTuple):
    text: str
    is_due: Callable[[World, Offer], bool]
    """Whether there is anything to do. Once there is not, the offer goes."""
    lasts: str = "battle"


def _facing(world: World, offer: Offer) -> bool:
    battle = battles.holding(world, offer.who)
    return bool(battle and offer.other is not None and battle.pair(offer.who, offer.other))


def _apart(world: World, offer: Offer) -> bool:
    return offer.other not in (None, offer.who) and not _facing(world, offer)


def _fighting(world: World, offer: Offer) -> bool:
    return battles.holding(world, offer.who) is not None


def _on_foot(world: World, offer: Offer) -> bool:
    return not world.get(offer.who, Fighter).riding


SUGGESTIONS = {
    "face": SheetSuggestion("{who} and {other} have found each other", _apart),
    "part": SheetSuggestion("{who} and {other} have lost each other", _facing),
    "withdraw": SheetSuggestion("{who} has got away", _fighting),
    "ride": SheetSuggestion("{who} is on the animal", _on_foot),
    "backlash": SheetSuggestion(
        "{who}'s followers or ceremonial space take the worst of it", lambda world, offer: True, "session"
    ),
}


def suggest(play: Play, effect: Effect, cause: Cause) -> None:
    suggestion, other = SUGGESTIONS[effect.what], cause.target.id if cause.target else None
    text = suggestion.text.format(who=cause.who.name, other=play.name(other))
    offer = Offer(
        who=cause.who.id, other=other, kind=SUGGESTION, text=text, what=effect.what, lasts=suggestion.lasts
    )
    if effect.amount > 0:  # A later result in the same chase replaces what an earlier one suggested.
        play.delete(
            *(o for o in _waiting(play) if (o.who, o.other) == (offer.who, other) and _alike(o, offer))
        )
    if effect.amount < 0 or suggestion.is_due(play, offer):
        prompts.leave(play, offer, effect, cause)


def _alike(one: Offer, other: Offer) -> bool:
    return one.what == other.what or {one.what, other.what} == {"face", "part"}


def _waiting(world: World) -> list[Offer]:
    return [offer for offer in world.all(Offer) if offer.kind == SUGGESTION]


def clear_done(play: Play) -> None:
    """Clears each suggestion that play has carried out, by its button or by any other line."""
    if any(offer.kind == SUGGESTION for offer in play.state.all(Offer)):
        play.delete(*(o for o in _waiting(play) if not SUGGESTIONS[o.what].is_due(play, o)))
