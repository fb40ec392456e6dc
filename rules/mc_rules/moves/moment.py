"""Which unfinished business is of this moment, and which was left behind in another scene or session.

Nothing here deletes anything. What is not current is folded away in Waiting, and a line reaches it only by
a name or a number.
"""

from mc_rules.core.business import Business, Clash, Offer, Roll
from mc_rules.core.entities import Character, CustomMove
from mc_rules.core.play import Play
from mc_rules.core.state import World
from mc_rules.core.story import Scene

LAST_CHANCE = "last-chance"
"""The tag of a move that is someone's way back from death. It stays current for as long as it waits."""
NO_PERIL = "no-peril"
"""The fact of such a roll that was made with nothing deadly on its maker's sheet."""
HANDED_OVER = "handed-over"
"""The fact of a love letter's offer that holds the entry in which its reader was given it."""


def is_last_chance(world: World, business: Business) -> bool:
    if not isinstance(business, Roll | Offer):
        return False
    move = world.content.moves.get(business.move if isinstance(business, Roll) else business.what)
    return move is not None and LAST_CHANCE in move.tags


def is_for_the_absent(world: World, business: Business) -> bool:
    who = world.find(business.who, Character)
    return who is not None and who.absent


def _scene_of(world: World, business: Business | Clash) -> Scene | None:
    """Returns the open scene of whoever the business is for."""
    open_scenes = [scene for scene in world.peek(Scene) if not scene.suspended]
    if isinstance(business, Clash):
        pcs = [who.id for who in world.peek(Character) if business.involves(who.id)]
        others = [id_ for scene in open_scenes for id_ in scene.present if business.involves(id_)]
        who = next(iter([*pcs, *others]), None)
    else:
        who = business.who
    is_a_pc = isinstance(world.state.entities.get(who or 0), Character)
    return next((each for each in open_scenes if who in each.present or (is_a_pc and each.whole_party)), None)


def last_cut(world: World) -> int:
    """Returns the entry in which the table last began a scene, or turned from one to another."""
    turns = (max(each.began, each.waiting_since or 0) for each in world.peek(Scene) if not each.suspended)
    return max(turns, default=0)


def is_of_this_scene(world: World, entry: int) -> bool:
    """Tells whether an entry came since the table last turned to a scene, and since a session last closed."""
    return entry >= last_cut(world) and entry > world.campaign.closed


def is_of_this_session(world: World, entry: int) -> bool:
    """Tells whether an entry is of the session in hand.

    Until play goes on, that is the one that has closed.
    """
    campaign = world.campaign
    has_gone_on = campaign.phase != "between" or any(
        who.acted > campaign.closed for who in world.peek(Character)
    )
    if has_gone_on:
        # One entry may both close a session and start the next.
        return entry > campaign.closed or entry == campaign.opened
    first, _ = campaign.numbered_late.get(campaign.session, (campaign.opened, 0))
    return entry >= first


def _belongs_to_a_session(world: World, offer: Offer) -> bool:
    """Tells whether an offer is meant to outlast its scene. A love letter is, once it is handed over."""
    letter = next((each for each in world.peek(CustomMove) if each.key == offer.what), None)
    if letter and letter.sealed:
        return False
    return offer.lasts == "answered" or (
        offer.kind == "move" and world.move(offer.what).trigger == "session-start"
    )


def is_current(world: World, business: Business | Clash) -> bool:
    """Tells whether a roll, a clash, an offer or some hold is of the scene that the table is playing."""
    if isinstance(business, Roll) and (clash := world.find(business.clash, Clash)):
        return is_current(world, clash)
    if isinstance(business, Business):
        if is_for_the_absent(world, business):
            return False
        if is_last_chance(world, business):
            return True
    if isinstance(business, Offer) and _belongs_to_a_session(world, business):
        since = business.facts.get(HANDED_OVER, business.number)
        return business.lasts == "session" or is_of_this_session(world, since)
    return _is_in_its_scene(world, business)


def _is_in_its_scene(world: World, business: Business | Clash) -> bool:
    scene, entry = _scene_of(world, business), business.number
    if scene is None or scene.waiting_since is not None:
        # A PC can be asked to roll without the table turning to them.
        return is_of_this_scene(world, entry)
    # A fight goes on when its scene is resumed, but the last session's other business does not.
    # An offer that lasts a session has gone by then, so any that is left is a fight's.
    is_of_a_fight = isinstance(business, Clash) or (
        isinstance(business, Offer) and business.lasts != "answered"
    )
    is_resumed = is_of_a_fight and scene.number <= entry
    return entry >= scene.began and (entry > world.campaign.closed or is_resumed)


def note_letters(play: Play) -> None:
    """Notes on its offer that this step has handed a love letter over, however long ago it was written."""
    for letter in play.touched(CustomMove):
        was = play.before.find(letter.id, CustomMove)
        if was and was.sealed and not letter.sealed:
            for offer in play.all(Offer):
                if offer.what == letter.key:
                    offer.facts[HANDED_OVER] = play.number
