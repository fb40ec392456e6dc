"""Suffering harm: marking it, the harm move, and the field's end. Death is only ever offered."""

from mc_rules.battle import battles
from mc_rules.campaign import deaths, people
from mc_rules.core.business import Offer
from mc_rules.core.entities import Character, Someone, Threat
from mc_rules.core.facts import Deed
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.games.generic.entities import GenericPc
from mc_rules.games.generic.harm.blows import IGNORES_ARMOR, Reckoning
from mc_rules.games.generic.harm.format import content_of, rules_of
from mc_rules.sheet import values
from mc_rules.sheet.types.counted import Counted

HARM = "harm"
"""The kind of the event in which a blow lands."""
AT_THE_END = "at-the-end"
"""The kind of the offer to declare someone dead."""
SUFFERED = "suffered"
"""What a move adds to its roll for the harm that its maker last suffered."""


def field_of(world: World, who: Someone) -> Counted | None:
    """Returns the field that takes someone's harm. A PC's playbook may lack it."""
    harm = content_of(world).harm
    found = values.fields_of(world, who).get(harm.field) if harm else None
    return found if isinstance(found, Counted) else None


def is_known(world: World, who: Someone) -> bool:
    """Tells whether players may know how hurt someone is."""
    field = field_of(world, who)
    return field is not None and field.is_public(world, who)


def is_seen_to_fall(world: World, who: Someone) -> bool:
    """Tells whether players learn who is at the field's end. They see a foe fall, though not its numbers."""
    field = field_of(world, who)
    is_secret = field is None or field.id in content_of(world).hidden
    return is_known(world, who) or (battles.holding(world, who.id) is not None and not is_secret)


def _is_measured(world: World, who: Someone, field: Counted) -> bool:
    """Tells whether anything has said how much someone can take."""
    return bool(field.most(world, who)) or field.id in who.sheet or bool(field.default)


def is_at_the_end(world: World, who: Someone) -> bool:
    field = field_of(world, who)
    return field is not None and _is_measured(world, who, field) and field.left(world, who) <= 0


def tell(play: Play, reckoning: Reckoning) -> None:
    """Says what a blow comes to. Players hear none of the numbers that are on a threat's sheet."""
    blow, word = reckoning.blow, rules_of(play).word
    attacker, victim = blow.attacker, blow.victim
    is_from_nobody = attacker.id == victim.id

    def worded(amount: int) -> str:
        if is_from_nobody:
            return victim.does(f"takes {amount} {word}")
        return attacker.does(f"deals {amount} {word} to {victim.name}")

    said = worded(blow.harm)
    text = f"{said}: {blow.sum}" if len(blow.terms) > 1 or blow.notes or blow.terms[0].label != word else said
    who = [victim] if is_from_nobody else [attacker, victim]
    facts = battles.fought(battles.holding(play, victim.id)) if not is_from_nobody else None
    event = play.say(HARM, text, *who, facts=facts)
    # The row has no numbers of its own, since players are sent an event's cells whatever its words are.
    play.tabulate(victim, {}, "" if blow.harm else f"no {word}")
    if reckoning.hides_armor or not is_known(play, victim):
        before_armor = max(sum(term.amount for term in blow.terms) + blow.armor, 0)
        how = "ignoring armor" if IGNORES_ARMOR in blow.notes else "before any armor"
        event.public_text = f"{worded(before_armor)}, {how}"
    elif reckoning.hides_attack or not is_known(play, attacker):
        event.public_text = f"{said}, after armor" if blow.armor else said


def suffer(play: Play, who: Someone, harm: int, by: Someone | None, offers_the_move: bool = True) -> None:
    """Marks harm that armor has already come off."""
    field, rules = field_of(play, who), rules_of(play)
    if harm <= 0:
        return
    if field is None or not _is_measured(play, who, field):
        how = f" Give them some with: set {field.id}=N" if field else ""
        play.warn(f"{who.name} has no {field.label if field else rules.field}, so nothing is marked.{how}")
        return
    was_at_the_end = is_at_the_end(play, who)
    if isinstance(who, GenericPc):
        who.suffered = harm
    field.move_by(play, who, harm if field.fills else -harm)
    if is_known(play, who):  # The toll is told to the table as the battle ends.
        battles.add_to_toll(play, who, harm)
    is_down = is_at_the_end(play, who)
    deaths.blame(play, who, by, is_grave=is_down)
    if was_at_the_end and is_down:
        _reach_the_end(play, who)
    if isinstance(who, Character) and rules.move and offers_the_move and not (is_down and rules.last_move):
        _offer_the_move(play, who, harm)


def _offer_the_move(play: Play, who: Character, harm: int) -> None:
    rules = rules_of(play)
    move = play.move(rules.move)
    if who.dead:
        return
    if any((offer.kind, offer.who, offer.what) == ("move", who.id, move.id) for offer in play.peek(Offer)):
        play.say("reminder", f"{who.name} never rolled {move.name.lower()} for the last blow.", private=True)
    people.offer_move(play, who, move).text += f", for {harm} {rules.word}"


def _reach_the_end(play: Play, who: Someone) -> None:
    rules = rules_of(play)
    if who.dead:
        return
    text = who.does(f"is {rules.end}")
    facts = Deed(deed="is-at-the-end", detail=rules.end)
    play.say("threshold", text, who, private=not is_seen_to_fall(play, who), facts=facts)
    play.withdraw(who, AT_THE_END)
    lasts = "session" if isinstance(who, Threat) else "answered"
    play.add(Offer(who=who.id, kind=AT_THE_END, text=f"{text}.", lasts=lasts, is_private=True))
    if isinstance(who, Character) and rules.last_move:
        offer = people.offer_move(play, who, play.move(rules.last_move))
        offer.lasts, offer.is_private = lasts, not is_known(play, who)


def follow(play: Play) -> None:
    """Notices whoever has come to the field's end in this step, or left it, by whatever line."""
    for who in play.touched(Someone):
        was = play.before.find(who.id, Someone)
        if was is None or was.sheet == who.sheet:
            continue
        then, now = is_at_the_end(play.before, was), is_at_the_end(play, who)
        if now and not then:
            _reach_the_end(play, who)
        elif then and not now:
            _leave_the_end(play, who)


def _leave_the_end(play: Play, who: Someone) -> None:
    rules = rules_of(play)
    play.withdraw(who, AT_THE_END)
    play.withdraw(who, "move", rules.last_move)
    if not who.dead:
        text = who.does(f"is no longer {rules.end}")
        play.say("threshold", text, who, private=not is_seen_to_fall(play, who), facts=Deed(deed="recovers"))


def heal(play: Play, who: Someone, amount: int | None = None) -> None:
    """Takes back some harm, or with no amount, all of it."""
    field = field_of(play, who)
    if field is None:
        play.warn(f"{who.name} has no {rules_of(play).field}, so nothing is healed.")
        return
    now = field.number(play, who)
    hurt = now if field.fills else max((field.most(play, who) or now) - now, 0)
    healed = hurt if amount is None else amount
    field.move_by(play, who, -healed if field.fills else healed, "healed")


def fate(world: World, who: Someone, toll: int) -> str:
    """Says how a battle has left someone alive, as far as the table may know."""
    rules = rules_of(world)
    if toll <= 0:
        return ""
    end = f" ({rules.end})" if is_at_the_end(world, who) else ""
    return f"{who.name} suffered {toll} {rules.word}{end}"
