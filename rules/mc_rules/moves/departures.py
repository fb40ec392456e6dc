"""What a death or a retirement does to unfinished business, and the offer of a new character."""

from mc_rules.core.business import Hold, Offer, Roll
from mc_rules.core.entities import Character, Someone, Threat
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.moves import holds, moment, rolls, settling

SUCCESSOR = "successor"
"""The kind of the offer to make a new character, for the player of its `who`."""


def follow(play: Play) -> None:
    """Follows every PC's death, retirement, return or making that this step has brought."""
    for who in play.touched(Character):
        was = play.before.find(who.id, Character)
        if was and who.dead and not was.dead:
            _end_business_of(play, who)
        _follow_a_player(play, who, was)


def follow_known_deaths(play: Play) -> None:
    """Ends a dead threat's business once the players know. Hold that vanished sooner would tell them."""
    for who in play.touched(Threat):
        was = play.before.find(who.id, Threat)
        if was and _is_openly_dead(who) and not _is_openly_dead(was):
            _end_business_of(play, who)


def _is_openly_dead(who: Threat) -> bool:
    return who.dead and "dead" not in who.last_known


def _follow_a_player(play: Play, who: Character, was: Someone | None) -> None:
    waiting = [offer for offer in play.peek(Offer) if offer.kind == SUCCESSOR]
    if not isinstance(was, Character):
        play.delete(*waiting[:1])
    elif who.in_play:
        play.delete(*(offer for offer in waiting if offer.who == who.id))
    elif was.in_play and not who.removed:
        text = f"{who.name}'s player can make a new character."
        play.add(Offer(who=who.id, kind=SUCCESSOR, text=text, lasts="answered"))
        play.say("reminder", text, private=True)


def _matters_to_the_living(world: World, roll: Roll) -> bool:
    """Tells whether settling a roll could still change anyone who is alive, or bring the dead back."""
    if roll.clash is not None or moment.is_last_chance(world, roll):
        return True
    cause = rolls.cause_of(world, roll)
    chooser = {"player": cause.who, "target": cause.target}.get(rolls.result_of(world, roll).chooser)
    effects = rolls.waiting_effects(world, roll) if chooser and chooser.dead else rolls.pending(world, roll)
    for effect in effects:
        # An option can be about anyone, so it is not taken to be about the dead.
        whom = None if effect.to == "subject" else cause.on(effect)
        if not (whom and whom.dead) and not world.game.effects[effect.do].only_asks:
            return True
    return False


def _end_business_of(play: Play, dead: Someone) -> None:
    """Ends the choices and prompts that were about someone who has died, and any hold over them."""
    for roll in rolls.open_rolls(play):
        if roll.involves(dead.id) and not _matters_to_the_living(play, roll):
            play.say("reminder", f"Roll {roll.number} lapses, since {dead.does('is dead')}.", private=True)
            settling.close(play, roll)
    play.delete(*(offer for offer in play.peek(Offer) if offer.involves(dead.id)))
    for hold in play.peek(Hold):
        if holds.over(hold) == dead.id or (hold.holder == dead.id and isinstance(dead, Threat)):
            play.say("reminder", f"The {holds.counted(play, hold)} lapses.", private=True)
            play.delete(hold)
