"""What a roll leaves waiting without staying open: a note, or a further choice. `ok` passes over both."""

from mc_rules.core.business import Offer, Roll
from mc_rules.core.entities import Someone
from mc_rules.core.game import Cause
from mc_rules.core.pack_format import Effect, Option
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.moves import rolling, rolls

CHOICE = "choice"
"""The kind of an offer whose `what` is a move with no roll, and which `pick` answers."""
_ROLL = "roll"
"""The fact of an offer that holds the id of the roll that granted it."""


def leave(play: Play, offer: Offer, effect: Effect, cause: Cause) -> bool:
    """Leaves an offer waiting, or withdraws it if help has changed the band. False if it had gone already."""
    offer.facts[_ROLL] = cause.roll.id if cause.roll else 0
    if effect.amount > 0:
        play.add(offer)
        return True
    same = [o for o in play.all(Offer) if (o.kind, o.what, o.facts) == (offer.kind, offer.what, offer.facts)]
    play.delete(*same[:1])
    return bool(same)


def _offer(kind: str, text: str, effect: Effect, cause: Cause) -> Offer:
    other = cause.target.id if cause.target else None
    lasts = "answered" if effect.lasts == "ended" else "session"
    return Offer(who=cause.who.id, other=other, kind=kind, text=text, what=effect.what, lasts=lasts)


def note(play: Play, effect: Effect, cause: Cause) -> None:
    text = rolls.worded(cause.who, effect.text, cause.target)
    leave(play, _offer("reminder", text, effect, cause), effect, cause)


def ask(play: Play, effect: Effect, cause: Cause) -> None:
    move = play.move(effect.what)
    said = rolls.worded(cause.who, move.says or f"faces {move.name.lower()}", cause.target)
    if not leave(play, _offer(CHOICE, said, effect, cause), effect, cause):
        play.warn(f"{move.name} no longer applies. If something was picked for it, that stands.")


def choices(world: World) -> list[Offer]:
    """Lists the choices that wait, newest first."""
    return [offer for offer in reversed(world.all(Offer)) if offer.kind == CHOICE]


def from_the_same_list(world: World, roll: Roll) -> Offer | None:
    """Finds a choice that this roll has left waiting, and that is among the roll's own options."""
    words = [option.word for option in rolls.options_of(world, roll).values()]
    for offer in choices(world):
        if offer.facts.get(_ROLL) == roll.id and words == [o.word for o in options_of(world, offer).values()]:
            return offer
    return None


def as_roll(offer: Offer) -> Roll:
    """Returns a waiting choice, as the roll that it will be once it is taken up."""
    return Roll(who=offer.who, other=offer.other, move=offer.what)


def options_of(world: World, offer: Offer) -> dict[int, Option]:
    return rolls.options_of(world, as_roll(offer))


def take_up(play: Play, offer: Offer) -> Roll:
    play.delete(offer)
    return rolling.follow(play, play.get(offer.who, Someone), offer.what, play.find(offer.other, Someone))
