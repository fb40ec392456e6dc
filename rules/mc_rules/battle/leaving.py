"""Leaving a battle, and ending one. Neither drops a clash that has yet to be applied."""

from collections.abc import Collection

from mc_rules.battle import battles
from mc_rules.battle.entities import BATTLE, Battle
from mc_rules.battle.hooks import hooks_of
from mc_rules.core.business import Business, Clash, Offer
from mc_rules.core.entities import Someone
from mc_rules.core.facts import Fought
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal


def _remind_of_clashes(play: Play, people: Collection[int]) -> None:
    for clash in play.peek(Clash):
        if clash.open and any(map(clash.involves, people)):
            what, number = clash.stored_as.capitalize(), clash.number
            play.warn(f"{what} {number} is still open. Apply it with ok {number}, or say drop {number}.")


def leave(play: Play, who: Someone) -> None:
    """Takes someone out of any battle that they are in, with whatever lasted only while they fought."""
    game = hooks_of(play)
    with game.keeping_sums(play):
        game.leaves_battle(play, who)
        play.delete(*(offer for offer in play.all(Offer) if offer.lasts == BATTLE and offer.involves(who.id)))
        if battle := battles.holding(play, who.id):
            battle.order = battle.side_names
            del battle.sides[who.id]
            battle.pairs = [pair for pair in battle.pairs if not pair.has(who.id)]
            if who.id in battle.offstage:
                battle.offstage.remove(who.id)
                battle.toll.pop(who.id, None)


def go_out(play: Play, who: Someone) -> None:
    """Takes someone out of the battle by their own act, and reminds the table of any blow that they leave."""
    leave(play, who)
    _remind_of_clashes(play, [who.id])


def withdraw(play: Play, who: Someone) -> None:
    battle = battles.holding(play, who.id)
    if battle is None:
        battles.under_way(play)
        raise Refusal(f"{who.name} is not in the battle.")
    play.say(BATTLE, who.does("is out of the battle"), who, private=who.id in battle.offstage)
    go_out(play, who)


def _tell_the_end(play: Play, battle: Battle) -> None:
    game = hooks_of(play)
    seen = [play.get(id_, Someone) for id_ in {**battle.toll, **battle.sides} if id_ not in battle.offstage]
    fates = {who.id: game.fate(play, who, battle.toll.get(who.id, 0)) for who in seen}
    marked = [who for who in seen if fates[who.id]]
    text = "The battle ends"
    if marked:
        text += ". " + "; ".join(fates[who.id] for who in marked)
    play.say(BATTLE, text, *marked, private=bool(battle.offstage) and not seen, facts=Fought(ended=True))


def finish(play: Play, battle: Battle) -> None:
    """Ends a battle, and all that lasted for it. Whoever is in another battle keeps what is theirs."""
    game = hooks_of(play)
    _tell_the_end(play, battle)
    _remind_of_clashes(play, battle.sides)
    with game.keeping_sums(play):
        play.delete(battle)
        for each in play.all(Business):
            if game.lasts_a_battle(play, each) and not battles.holding(play, each.who):
                play.delete(each)


def end(play: Play) -> None:
    finish(play, battles.under_way(play))
