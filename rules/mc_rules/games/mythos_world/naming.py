"""Asking what an injury or a disorder is called. Until the table says, it goes by where it came from."""

from mc_rules.core.business import Offer
from mc_rules.core.entities import Someone
from mc_rules.core.play import Play
from mc_rules.games.mythos_world.entities import Condition, Investigator, Sufferer

NAMING = "naming"
"""The kind of the offer. Its `what` is the name that the condition has for now."""


def ask(play: Play, who: Sufferer, condition: Condition) -> None:
    """Leaves the question waiting.

    Whatever else ails a threat is prep, so only its injuries are asked about.
    """
    if isinstance(who, Investigator) or condition.sort == "injury":
        text = f"What is {who.name}'s {condition.level} {condition.sort} called?"
        is_another = any((offer.kind, offer.who) == (NAMING, who.id) for offer in play.peek(Offer))
        waiting = f"{text} For now it is “{condition.name}”." if is_another else text
        play.add(Offer(who=who.id, kind=NAMING, text=waiting, what=condition.name))
        play.say("reminder", text, private=True)


def clear_answered(play: Play) -> None:
    """Withdraws each question whose condition has been renamed, or is gone."""
    for offer in play.peek(Offer):
        who = play.find(offer.who, Someone) if offer.kind == NAMING else None
        if isinstance(who, Sufferer) and all(each.name != offer.what for each in who.conditions):
            play.delete(offer)
