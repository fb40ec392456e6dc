"""Who sees a step: what happens offstage is made private, and what shows is never called private."""

from collections.abc import Sequence

from mc_rules.campaign import presence, secrecy
from mc_rules.campaign.secrecy import TABLE, Sight
from mc_rules.core.entities import Character, Owner, Prepared, Threat
from mc_rules.core.events import SHOWS, WIDENS, Event
from mc_rules.core.play import UNTHROWN, Play


def _is_offstage(play: Play, who: Threat) -> bool:
    """Whether a threat is out of the players' sight both before this step and after it."""
    was = play.before.find(who.id, Threat)
    return not (presence.is_in_sight(play, who) or (was and presence.is_in_sight(play.before, was)))


def keep_offstage(play: Play, talk: Sequence[str]) -> None:
    """Makes private whatever concerns the unmet, and whatever befalls NPCs where no PC can see it.

    `talk` are the kinds of event that name someone without showing them.
    """
    for event in play.events:
        if secrecy.is_hidden(play, event.data.get("names")):
            event.private = True
    public = [event for event in play.events if not event.private]
    deeds = [event for event in public if event.kind not in talk]
    has_a_pc = any(play.before.find(id_, Character) for event in public for id_ in event.who)
    is_unseen = not has_a_pc and any(_is_offstage(play, who) for who in _threats_in(play, deeds))
    for event in public:
        if is_unseen or not all(who.met for who in _threats_in(play, [event])):
            event.private = True


def _threats_in(play: Play, events: Sequence[Event]) -> list[Threat]:
    ids = dict.fromkeys(id_ for event in events for id_ in event.who)
    return [who for id_ in ids if (who := play.find(id_, Threat))]


def follow_precedent(play: Play) -> None:
    """Gives no event of an entry that is played again a wider audience than it had."""
    if not (precedent := play.state.precedent):
        return
    for place, event in enumerate(play.events):
        of_its_kind = [each for each in precedent if each.kind == event.kind]
        alike = [each for each in of_its_kind if each.who[:1] == event.who[:1]]
        play.events[place] = event.narrowed_to(alike or precedent)


def _changes_their_view(play: Play) -> bool:
    before, now = Sight(play.before, TABLE), Sight(play, TABLE)
    has_clocks = False
    for old, new in play.differences():
        if (old and before.without_gaps(old)) != (new and now.without_gaps(new)):
            return True
        if isinstance(old, Prepared) and isinstance(new, Prepared) and old.told and not new.told:
            return True  # It leaves the phones of those who alone were told of it.
        has_clocks = has_clocks or any(isinstance(each, Owner) and each.clocks for each in (old, new))
    return has_clocks and before.clocks() != now.clocks()


def own_up(play: Play) -> None:
    """Flags a step whose every event is private, if it changes anything that the table sees."""
    for event in play.events:
        if UNTHROWN in event.data:  # The dice that it stands for are thrown in the open.
            event.data[WIDENS] = 1
    if play.events and all(event.private for event in play.events) and _changes_their_view(play):
        play.events[0].data[SHOWS] = 1
