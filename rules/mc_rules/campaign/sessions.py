"""The campaign itself: its sessions, name, house rules and packs."""

from collections.abc import Sequence

from mc_rules.campaign import mentions, people, wearing_off
from mc_rules.campaign.secrecy import TABLE, Sight
from mc_rules.core.business import Offer, Roll
from mc_rules.core.entities import Character, CustomMove, Named, Prepared, Sighting
from mc_rules.core.events import Event
from mc_rules.core.facts import SessionBegan, SessionClosed, SessionEnding
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.story import Written
from mc_rules.core.words import exactly, listed
from mc_rules.moves import rolls, settling

_LETTER = "letter"
"""The kind of the event in which a love letter is handed over."""
_MOST_NAMED = 3


def start_session(play: Play) -> bool:
    """Starts a session, and returns whether it did. In mid-session it only opens the checklist again."""
    campaign = play.campaign
    campaign.opened = play.number
    if campaign.phase in ("start", "play"):
        campaign.phase = "start"
        play.say("session", f"Back to the start of session {campaign.session}", private=True)
        play.warn("This session is still under way. To begin the next one, close it first: session close.")
        return False
    _expire(play)
    if campaign.phase == "end":
        campaign.closed = play.number
    campaign.session, campaign.phase = campaign.session + 1, "start"
    play.say("session", f"Session {campaign.session} begins", facts=SessionBegan(began=campaign.session))
    for letter in play.all(CustomMove):
        if letter.sealed and play.get(letter.letter_to or 0, Character).in_play:
            hand_over(play, letter)
    wearing_off.ask(play, "scene", "session")
    for who in play.all(Character):
        if who.in_play:
            people.offer_triggered(play, who, "session-start")
    play.game.session_starts(play)
    return True


def hand_over(play: Play, letter: CustomMove) -> None:
    """Lets the reader of a love letter see it. A replayed entry hands over no more than it did."""
    reader, precedent = play.get(letter.letter_to or 0, Character), play.state.precedent
    then, now = (_letters_for(reader, events) for events in (precedent, play.events))
    if precedent and now >= then:
        return
    letter.sealed = False
    play.say(_LETTER, f"{reader.name} is handed a love letter: {letter.move.name}", reader, to=[reader.id])
    if unmet := unmet_in_letter(play, letter):
        play.warn(f"{reader.name}'s love letter names {listed(unmet)}, whom the players have not met.")


def unmet_in_letter(world: World, letter: CustomMove) -> list[str]:
    """Lists the names in a love letter that neither its reader nor the table knows yet."""
    move = letter.move
    results = [each.text for each in move.each()]
    text = "\n".join([move.name, move.text, letter.prose, *results, *(each.text for each in move.options)])
    return [each.name for each in mentions.unmet_in(world, text) if not each.is_known_to(letter.letter_to)]


def _letters_for(reader: Character, events: Sequence[Event]) -> int:
    return len([event for event in events if event.kind == _LETTER and reader.id in event.to])


def play_session(play: Play) -> None:
    if play.campaign.phase == "between":
        raise Refusal("No session is under way. Begin one with: session start.")
    play.campaign.phase = "play"
    play.say("session", "On with the game", private=True)


def stage(world: World) -> str:
    """The campaign's phase, except that play has begun with the first roll that is no part of the start."""
    campaign = world.campaign
    if campaign.phase != "start":
        return campaign.phase
    letters = {custom.key for custom in world.state.all(CustomMove) if custom.letter_to}
    since = (roll for roll in world.state.all(Roll) if roll.number > max(campaign.opened, campaign.closed))
    moves = (roll.move for roll in since if roll.move not in letters)
    return "play" if any(world.move(move).trigger != "session-start" for move in moves) else "start"


def last_session(world: World) -> int:
    """The number of the latest session that is over."""
    campaign = world.campaign
    return campaign.session - (campaign.phase != "between" and campaign.session > 0)


def played_unstarted(world: World) -> bool:
    """Whether a PC has made a move since the last session closed, or before the first began."""
    campaign = world.campaign
    if campaign.phase != "between" or (campaign.session and not campaign.closed):
        return False
    return any(who.acted > campaign.closed for who in world.state.all(Character))


def number_unstarted(play: Play) -> None:
    """Makes the play since the last session a session of its own, if there was any."""
    if not played_unstarted(play):
        return
    campaign = play.campaign
    campaign.session, campaign.phase = campaign.session + 1, "play"
    campaign.numbered_late[campaign.session] = campaign.closed + 1, play.number
    for entity in list(play.state.entities.values()):
        if entity.number > campaign.closed and isinstance(entity, Named):
            play.get(entity.id, Named).since = campaign.session
        elif entity.number > campaign.closed and isinstance(entity, Written):
            play.get(entity.id, Written).session = campaign.session
        if isinstance(entity, Prepared) and _sightings_since(entity, campaign.closed):
            for sighting in _sightings_since(play.get(entity.id, Prepared), campaign.closed):
                sighting.session = campaign.session


def _sightings_since(who: Prepared, entry: int) -> list[Sighting]:
    return [each for each in (who.first_seen, who.last_seen, who.made_in) if each and each.entry > entry]


def end_session(play: Play) -> bool:
    """Begins the end of a session. Returns True the first time only, so that its upkeep happens once."""
    number_unstarted(play)
    campaign = play.campaign
    first = campaign.ended != campaign.session or campaign.phase == "between"
    campaign.phase, campaign.ended = "end", campaign.session
    text = f"Session {campaign.session} draws to an end"
    play.say("session", text, private=not first, facts=SessionEnding())
    return first


def close_session(play: Play) -> None:
    number_unstarted(play)
    if play.campaign.phase == "between":
        raise Refusal("No session is under way.")
    play.campaign.phase, play.campaign.closed = "between", play.number
    play.say("session", f"Session {play.campaign.session} is closed", facts=SessionClosed())
    _expire(play)
    _warn_of_the_unsettled(play)


def _warn_of_the_unsettled(play: Play) -> None:
    """Names this session's open rolls and clashes, since the recap may tell of results that never landed."""
    waiting = [
        each
        for each in reversed(settling.open_business(play))
        if each.number > play.before.campaign.closed and not (isinstance(each, Roll) and each.clash)
    ]
    if not waiting:
        return
    named = [
        f"{each.number} ({rolls.summary(play, each) if isinstance(each, Roll) else 'a fight'})"
        for each in waiting[-_MOST_NAMED:]
    ]
    if earlier := waiting[:-_MOST_NAMED]:
        named.append(f"{len(earlier)} earlier")
    play.warn(f"Still unsettled: {listed(named)}. End each with ok or drop, and its number.")


def record_standing(play: Play) -> None:
    """Notes how each PC stands in a step that ends or closes a session, once all its upkeep is done."""
    for event in play.events:
        if event.kind == "session" and isinstance(facts := event.facts, SessionClosed):
            sight, standing = Sight(play, TABLE), {}
            party = [who for who in play.peek(Character) if not who.removed]
            for who in party:
                if seen := sight.without_gaps(who):
                    standing[who.id] = seen.model_dump(mode="json", include=set(play.game.standing))
            here = tuple(who.id for who in party if not who.absent)
            event.data |= type(facts)(standing=standing, here=here).as_data()


def _expire(play: Play) -> None:
    play.delete(*(offer for offer in play.all(Offer) if offer.lasts == "session"))


def rename(play: Play, name: str) -> None:
    play.campaign.name = name
    play.say("campaign", f"The campaign is now called {name}", private=True)
    if meant := exactly(name, play.state.names):
        play.warn(f"That renames the whole campaign. To rename {meant[0]}, undo, and use: set name=NAME.")


def set_house_rules(play: Play, **rules: int) -> None:
    if not rules:
        raise Refusal(f"Say which house rule: {', '.join(f'{key}=' for key in play.game.house_rules)}.")
    for key, value in rules.items():
        rule = play.game.house_rules[key]
        if not rule.least <= value <= rule.most:
            raise Refusal(f"{key} runs from {rule.least} to {rule.most}.")
        play.campaign.house[key] = int(value)
        play.say("campaign", f"House rule: {rule.text.lower()}: {people.shown(value)}")


def switch_pack(play: Play, path: str, on: bool) -> None:
    packs = play.campaign.packs
    if on and path in packs:
        raise Refusal(f"{path} is already on.")
    play.campaign.packs = [*packs, path] if on else [pack for pack in packs if pack != path]
    play.say("campaign", f"Pack {'on' if on else 'off'}: {path}", private=True)
