"""The offer to bring in a leader's band, or a band's leader. The table decides whether they come."""

from mc_rules.battle import battles
from mc_rules.battle.entities import BATTLE, Battle
from mc_rules.battle.hooks import hooks_of
from mc_rules.campaign import presence
from mc_rules.core.business import Offer
from mc_rules.core.entities import Character, Someone, Threat
from mc_rules.core.play import Play
from mc_rules.core.state import World

BRING = "bring"
"""The kind of the offer. Its `who` could come in beside its `other`, who is in the battle."""


def _could_come(world: World, who: Someone) -> bool:
    if who.dead or who.removed or battles.holding(world, who.id):
        return False
    if presence.is_elsewhere(world, who):
        return False
    return who.here if isinstance(who, Character) else not world.get(who.id, Threat).away


def _offers(world: World) -> list[Offer]:
    return [offer for offer in world.peek(Offer) if offer.kind == BRING]


def follow(play: Play) -> None:
    """Offers the companions of whoever this step brought in, and withdraws each offer that is overtaken."""
    play.delete(*(offer for offer in _offers(play) if not _could_come(play, play.get(offer.who, Someone))))
    for battle in play.touched(Battle):
        before = play.before.find(battle.id, Battle) or Battle()
        for id_ in battle.in_sight:
            if id_ not in before.in_sight:
                _offer(play, play.get(id_, Someone))


def _offer(play: Play, newcomer: Someone) -> None:
    for who in hooks_of(play).companions(play, newcomer):
        if _could_come(play, who) and all(offer.who != who.id for offer in _offers(play)):
            text = f"{who.name} could come in with {newcomer.name}."
            play.add(Offer(who=who.id, other=newcomer.id, kind=BRING, text=text, lasts=BATTLE))
            play.say("reminder", text, private=True)
