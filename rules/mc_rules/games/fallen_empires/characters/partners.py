"""What passes between two people: their specials, and a PC's answer to being seduced or manipulated."""

from mc_rules.campaign import people
from mc_rules.core.business import Offer, Roll
from mc_rules.core.entities import Someone
from mc_rules.core.facts import Deed
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import listed
from mc_rules.games.fallen_empires.characters import history
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.model.entities import Pc
from mc_rules.moves import rolling, rolls, settling


def special(play: Play, who: Pc, partner: Someone) -> None:
    """Plays the specials of two who have sex.

    An NPC has no special, so with one only the PC's own happens.
    """
    people.require_two(who, partner)
    play.say("move", f"{who.name} and {partner.name} have sex", who, partner, facts=Deed(deed="has-sex"))
    pcs = [each for each in (who, partner) if isinstance(each, Pc)]
    moves = {pc.id: play.move(key) for pc in pcs if (key := playbook_of(play, pc).special)}
    annuls = {id_ for id_, move in moves.items() if any(trait.does == "annul" for trait in move.traits)}
    for one, other in ((who, partner), (partner, who)):
        if one.id in moves and other.id in annuls:
            play.say("move", f"{other.name} annuls {one.name}'s special", one, other)
        elif one.id in moves and one.id not in annuls:
            rolling.follow(play, one, moves[one.id].id, other)


def unanswered(world: World) -> list[Roll]:
    """Lists each 10+ to seduce or manipulate a PC.

    It has nothing to pick, and waits only for their answer.
    """
    aimed = [roll for roll in rolls.open_rolls(world) if world.find(roll.other, Pc)]
    return [roll for roll in aimed if world.move(roll.move).versus_pc and rolls.result_of(world, roll).all]


def answer(play: Play, who: Pc, complies: bool, stat: str | None = None) -> None:
    """Records a PC's answer to being seduced or manipulated. It settles a 10+ that is still open."""
    for roll in reversed(rolls.open_rolls(play)):
        offers = (e.do for option in rolls.options_of(play, roll).values() for e in option.effects)
        if roll.other == who.id and "carrot" in offers:
            if rolls.picks_allowed(play, roll):
                raise Refusal(f"{play.name(roll.who)} has yet to pick: the carrot (1) or the stick (2).")
            settling.settle(play, roll)
            break
    offer = next((o for o in reversed(play.all(Offer)) if o.kind == "answer" and o.who == who.id), None)
    if offer is None:
        raise Refusal(f"Nobody is waiting on an answer from {who.name}.")
    play.say(
        "move",
        f"{who.name} {'does what' if complies else 'refuses what'} {play.name(offer.other)} wants",
        who,
        play.find(offer.other, Someone),
        facts=Deed(deed="complies" if complies else "refuses"),
    )
    play.delete(offer)
    if source := play.find(offer.source, Roll):
        source.applied = True
    if complies and offer.facts.get("carrot"):
        history.mark_experience(play, who, 1, "went along")
    elif not complies and offer.facts.get("stick"):
        _lose_highlight(play, who, stat)


def _lose_highlight(play: Play, who: Pc, stat: str | None) -> None:
    if stat or len(who.highlights) == 1:
        history.erase_highlight(play, who, stat or who.highlights[0])
    elif who.highlights:
        play.say("reminder", f"Erase one highlight: pick {listed(who.highlights, 'or')}.")
        rolling.follow(play, who, "erase-highlight", None)
    else:
        play.warn(f"{who.name} has no highlight to erase.")
