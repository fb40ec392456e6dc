"""Leaving a battle, and ending one. Neither drops a clash that has yet to be applied."""

from collections.abc import Collection, Mapping

from mc_rules.battle import battles
from mc_rules.battle.entities import BATTLE, Battle
from mc_rules.battle.hooks import hooks_of
from mc_rules.campaign import presence
from mc_rules.core.business import Business, Clash, Offer
from mc_rules.core.entities import Someone
from mc_rules.core.facts import Fought
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.story import scenes

NO_BATTLE = "There is no battle under way."


def _remind_of_clashes(play: Play, people: Collection[int]) -> None:
    for clash in play.peek(Clash):
        if clash.open and any(map(clash.involves, people)):
            what, number = clash.stored_as.capitalize(), clash.number
            play.warn(f"{what} {number} is still open. Apply it with ok {number}, or say drop {number}.")


def leave(play: Play, who: Someone, is_moved_on: bool = False) -> None:
    """Takes someone out of any battle that they are in, with whatever lasted only while they fought."""
    game = hooks_of(play)
    with game.keeping_sums(play):
        game.leaves_battle(play, who, is_moved_on)
        play.delete(*(offer for offer in play.all(Offer) if offer.lasts == BATTLE and offer.involves(who.id)))
        for battle in play.all(Battle):
            if who.id in battle.sides:
                _strike_off(battle, who)


def _strike_off(battle: Battle, who: Someone) -> None:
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
        raise Refusal(f"{who.name} is not in the battle." if battles.current(play) else NO_BATTLE)
    play.say(BATTLE, who.does("is out of the battle"), who, private=who.id in battle.offstage)
    go_out(play, who)


def _tell_the_end(play: Play, battle: Battle, fighters: Mapping[int, str]) -> None:
    """Says how a battle has left everyone whom the party saw in it. `fighters` are their sides."""
    seen = [play.get(id_, Someone) for id_ in {**battle.toll, **fighters} if id_ not in battle.offstage]
    fates = {who.id: hooks_of(play).fate(play, who, battle.toll.get(who.id, 0)) for who in seen}
    marked = [who for who in seen if fates[who.id]]
    text = "The battle ends"
    if marked:
        text += ". " + "; ".join(fates[who.id] for who in marked)
    facts = Fought(sides=dict(fighters), ended=True)
    play.say(BATTLE, text, *marked, private=bool(battle.offstage) and not seen, facts=facts)


def finish(play: Play, battle: Battle) -> None:
    """Ends a battle, and all that lasted for it. Whoever is in another battle keeps what is theirs."""
    game = hooks_of(play)
    # PCs who move on to a new scene have left the battle already, earlier in this step.
    before = play.before.find(battle.id, Battle) or battle
    _tell_the_end(play, battle, before.in_sight | battle.in_sight)
    _remind_of_clashes(play, before.sides | battle.sides)
    with game.keeping_sums(play):
        play.delete(battle)
        for each in play.peek(Business):
            fights_on = any(each.who in other.sides for other in play.peek(Battle))
            if game.lasts_a_battle(play, each) and not fights_on:
                play.delete(each)


def end(play: Play) -> None:
    """Ends the current scene's battle. With no scene set, it ends the one that the last session closed on."""
    suspended = [] if scenes.current(play).began else presence.suspended_scenes(play)
    left_over = [battle for scene in suspended for battle in play.all(Battle) if battle.scene == scene.id]
    battle = battles.current(play) or next(iter(left_over), None)
    if battle is None:
        raise Refusal("There is no battle in this scene." if play.all(Battle) else NO_BATTLE)
    finish(play, battle)
