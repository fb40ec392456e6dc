"""Dying, and the ways back."""

from mc_rules import people
from mc_rules.entities import Offer
from mc_rules.fallen_empires import characters
from mc_rules.fallen_empires.content import Playbook
from mc_rules.fallen_empires.entities import Fighter, Foe, Pc
from mc_rules.play import Play
from mc_rules.refusals import Refusal
from mc_rules.words import count

COMEBACKS = ("hard", "weird", "playbook")


def dying(play: Play, who: Pc) -> None:
    if who.dead:
        raise Refusal(f"{who.name} is already dead.")
    who.dying = True
    play.say("wounds", f"{who.name} is dying", who)


def dies(play: Play, who: Fighter) -> None:
    if who.dead:
        raise Refusal(f"{who.name} is already dead.")
    who.dead = True
    play.say("death", f"{who.name} dies", who)
    if isinstance(who, Pc):
        who.dying = False
        play.delete(*(offer for offer in play.all(Offer) if offer.who == who.id))


def come_back(play: Play, who: Fighter, how: str, playbook: Playbook | None = None) -> None:
    """`how` is one of the sheet's options, each good once, or `plain` for a way that has no limit."""
    if isinstance(who, Pc) and not (who.dying or who.dead):
        raise Refusal(f"{who.name} is not dying, so there is nothing to come back from.")
    if isinstance(who, Pc) and how in who.comebacks:
        raise Refusal(f"{who.name} has already come back that way ({how}). Each way works once.")
    if playbook and how != "playbook":
        raise Refusal("A new playbook goes with: comeback playbook.")
    wounds = min(play.house("comeback"), play.house("wounds"))
    who.dead, who.wounds = False, wounds if isinstance(who, Pc) else min(who.wounds, wounds)
    play.say("wounds", f"{who.name} comes back, with {count(who.wounds, 'wound')}", who)
    if isinstance(who, Foe):
        who.stable = True
    if not isinstance(who, Pc):
        return
    who.dying = False
    play.delete(*(offer for offer in play.all(Offer) if offer.kind == "harm" and offer.who == who.id))
    if how in COMEBACKS:
        who.comebacks.append(how)
    if how == "hard":
        people.raise_stat(play, who, "hard", -1, None)
    elif how == "weird":
        people.raise_stat(play, who, "weird", 1, 3)
    elif how == "playbook":
        characters.change_playbook(play, who, playbook)
