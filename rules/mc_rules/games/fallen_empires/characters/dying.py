"""Dying, and the ways back."""

from mc_rules.campaign import deaths, people
from mc_rules.core.entities import Someone
from mc_rules.core.facts import Deed
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import count
from mc_rules.games.fallen_empires.characters import sheets
from mc_rules.games.fallen_empires.model.content import Playbook
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Pc

COMEBACKS = {"hard": "with −1 hard", "weird": "with +1 weird", "playbook": "as a new playbook"}


def ways_back(who: Pc) -> dict[str, str]:
    """Returns the ways back from dying that a PC has not used, each with its words."""
    return {how: text for how, text in COMEBACKS.items() if how not in who.comebacks}


def dying(play: Play, who: Pc) -> None:
    if who.dead:
        raise Refusal(f"{who.name} is already dead.")
    who.dying = True
    play.say("wounds", f"{who.name} is dying", who, facts=Deed(deed="is-dying"))


def dies(play: Play, who: Fighter, by: Someone | None = None) -> None:
    deaths.declare(play, who, by)
    if isinstance(who, Pc):
        who.dying = False
        play.withdraw(who)


def come_back(play: Play, who: Pc, how: str, playbook: Playbook | None = None) -> None:
    if playbook and how != "playbook":
        raise Refusal("A new playbook goes with: comeback playbook.")
    restore(play, who)
    use_way(play, who, how, playbook)


def restore(play: Play, who: Fighter) -> None:
    if isinstance(who, Pc) and not (who.dying or who.dead):
        raise Refusal(f"{who.name} is not dying, so there is nothing to come back from.")
    wounds = min(play.house("comeback"), play.house("wounds"))
    who.dead, who.wounds = False, wounds if isinstance(who, Pc) else min(who.wounds, wounds)
    text = who.does(f"comes back, with {count(who.wounds, 'wound')}")
    play.say("wounds", text, who, facts=Deed(deed="comes-back"))
    if isinstance(who, Foe):
        who.stable = True
    elif isinstance(who, Pc):
        who.dying = False
        play.withdraw(who, "harm")


def use_way(play: Play, who: Pc, how: str, playbook: Playbook | None = None) -> None:
    """Uses up one of the character sheet's ways back, each of which is good once."""
    if how in who.comebacks:
        raise Refusal(f"{who.name} has already come back that way ({how}). Each way works once.")
    who.comebacks.append(how)
    if how == "hard":
        people.raise_stat(play, who, "hard", -1, None)
    elif how == "weird":
        people.raise_stat(play, who, "weird", 1, 3)
    else:
        sheets.change_playbook(play, who, playbook)
