"""What follows a round of single combat: stopping, fighting on, fleeing and submitting."""

from mc_rules.battle import battles, leaving
from mc_rules.campaign import people
from mc_rules.core.business import Offer
from mc_rules.core.entities import Someone
from mc_rules.core.facts import Deed
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe
from mc_rules.story import scenes


def undecided(world: World, who: Someone) -> Offer | None:
    """Returns the offer that asks someone and their opponent whether to stop or fight on, if one waits."""
    return next((o for o in reversed(world.all(Offer)) if o.kind == "round" and o.involves(who.id)), None)


def next_round(play: Play, who: Fighter, mine: str, theirs: str | None = None) -> None:
    """Settles whether a single combat goes on. One choice alone stays sealed until the other is made."""
    offer = undecided(play, who)
    if offer is None or offer.other is None:
        raise Refusal(f"{who.name} has no single combat waiting on that choice.")
    foe = play.get(offer.other if offer.who == who.id else offer.who, Fighter)
    theirs = theirs or offer.sealed.get(foe.id)
    if theirs is None:
        offer.sealed = {who.id: mine}
        play.say("battle", who.does("chooses in secret whether to stop or fight on"), who)
        return
    play.delete(offer)
    if mine == theirs == "stop":
        play.say(
            "battle",
            f"{who.name} and {foe.name} both stop, and the fight ends",
            who,
            foe,
            facts=Deed(deed="stops"),
        )
        if battle := battles.holding(play, who.id):
            battle.unpair(who.id, foe.id)
    elif mine == theirs:
        play.say("battle", f"{who.name} and {foe.name} fight on", who, foe)
        roller, other = play.get(offer.who, Fighter), play.get(offer.other, Fighter)
        people.offer_move(play, roller, play.move(offer.what), other).lasts = "battle"
    else:
        loser, winner = (who, foe) if mine == "stop" else (foe, who)
        text = f"{loser.name} must flee, or submit to {winner.name}"
        play.say("battle", winner.does(f"fights on. {text}"), who, foe)
        play.add(Offer(who=loser.id, other=winner.id, kind="yield", text=text, lasts="battle"))


def give_way(play: Play, who: Fighter, flees: bool) -> None:
    offer = next((o for o in reversed(play.all(Offer)) if o.kind == "yield" and o.who == who.id), None)
    winner = play.find(offer.other, Fighter) if offer else None
    deed = "flees" if flees else "submits"
    foe = f" {'from' if flees else 'to'} {winner.name}" if winner else ""
    is_offstage = battles.is_offstage(play, who.id)
    play.say("battle", who.does(deed + foe), who, winner, private=is_offstage, facts=Deed(deed=deed))
    leaving.go_out(play, who)
    if isinstance(who, Foe):
        who.gave_way = True
        if flees:
            scenes.go_off(play, who)
