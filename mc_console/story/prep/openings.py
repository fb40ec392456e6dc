"""What this campaign offers the MC on a miss. Each opening is something already in the story."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from mc_console.story.prep import promises, spotlight
from mc_console.view.common.context import View
from mc_console.view.common.sheets import Sheet, SheetEntry
from mc_rules.campaign import clocks, links, mentions, presence, threats
from mc_rules.core.business import Roll
from mc_rules.core.entities import Character, Named, Someone, Threat
from mc_rules.core.state import World
from mc_rules.core.words import capital

_MOST = 3
_MOST_HERE = 8
_MOST_GEAR = 8
_MOST_OFFSCREEN = 2


class Opening(NamedTuple):
    text: str
    """The words with which its note starts."""
    remark: str = ""
    """Why it is offered, where the text does not say."""


class Group(NamedTuple):
    title: str
    openings: list[Opening]
    whose: str = ""
    """What goes before each in its note, where the text does not say whom it concerns."""


def pc_in_question(world: World) -> Character | None:
    """Returns whoever rolled last among the PCs at hand, or else the one who has waited longest."""
    at_hand = {who.id: who for who in presence.pcs_at_hand(world)}
    rolled = (at_hand[roll.who] for roll in reversed(world.all(Roll)) if roll.thrown and roll.who in at_hand)
    waiting = max(at_hand.values(), key=lambda who: spotlight.quiet_for(world, who), default=None)
    return next(rolled, waiting)


def _impulse(world: World, who: Threat) -> Opening:
    if who.impulse:
        return Opening(f"{who.name}: {who.impulse}")
    kind = world.content.threats.get(who.kind)
    if kind and kind.impulses:
        return Opening(who.name, f"{who.kind}: perhaps {kind.impulses[0].lower()}")
    return Opening(who.name, "no impulse yet")


def _late_clocks(world: World) -> Iterator[Opening]:
    """A short clock is near its end with one segment to go, even before its last quarter."""
    for who, clock in sorted(clocks.running(world), key=lambda each: -each[1].hour):
        left = clock.size - clock.filled
        if left and clock.filled and (clock.is_late or left == 1):
            whose = f"{who.name}, " if isinstance(who, Named) and who.name != clock.name else ""
            text = f"{clock.name}: {clock.coming}" if clock.coming else clock.name
            yield Opening(text, f"{whose}at {clock.reading()}")


def _in_words(entry: SheetEntry) -> str:
    why = "; ".join(filter(None, (entry.note, *entry.details)))
    return " ".join(filter(None, (entry.label, entry.value, f"({why})" if why else "")))


def _history(sheet: Sheet) -> Iterator[Group]:
    """Yields what the sheet lists of what binds them to others. A bare number is no story."""
    for part in sheet.parts_for("history"):
        if part.shape == "list":
            told = [each for each in part.entries if not part.field or each.details or each.value != "+0"]
            whose = f"{sheet.name} and " if part.field else ""
            yield Group(part.title, [Opening(_in_words(entry)) for entry in told[:_MOST]], whose)


def _promises(view: View, who: Character) -> Iterator[Opening]:
    for promise in promises.still_open(view):
        named = [promise.about, *mentions.named_in(view.world, promise.text)]
        if any(each and each.id == who.id for each in named):
            yield Opening(str(promise))


def _links(world: World, who: Character) -> Iterator[Opening]:
    """Yields the newest links first, and leaves out those to the dead."""
    for other in reversed(links.linked_to(world, who)):
        if not (isinstance(other, Someone) and other.dead):
            for link in links.between(other, who):
                yield Opening(links.in_words(world, link))


def _offscreen(world: World, here: Iterable[Threat]) -> Iterator[Opening]:
    """Yields those whom the party has met, longest unseen first."""
    near = {who.id for who in here}
    seen = [
        (who.last_seen, who)
        for who in world.all(Threat)
        if who.met and who.last_seen and not (who.dead or who.away or who.id in near)
    ]
    for last, who in sorted(seen, key=lambda each: each[0].entry):
        if presence.scene_of(world, who) is None:
            when = "earlier" if last.session == world.campaign.session else f"in session {last.session}"
            yield Opening(_impulse(world, who).text, f"last seen {when}")


def _of_pc(view: View, who: Character) -> Iterator[Group]:
    sheet = view.table.views.sheet(view.world, who)
    yield from _history(sheet)
    yield Group("Promises", list(islice(_promises(view, who), _MOST)))
    gear = sheet.entries_for("gear")[:_MOST_GEAR]
    yield Group("Gear", [Opening(capital(entry.label.partition(" (")[0])) for entry in gear], f"{who.name}: ")
    yield Group("Links", list(islice(_links(view.world, who), _MOST)))


def groups(view: View, who: Character | None) -> list[Group]:
    world = view.world
    here, followers = threats.in_the_scene(world), world.game.retinue(world)
    driven = [each for each in here if each.impulse or each.id not in followers]
    found = [
        Group("Here", [_impulse(world, each) for each in driven[:_MOST_HERE]]),
        Group("Looming", list(islice(_late_clocks(world), _MOST))),
        *(_of_pc(view, who) if who else ()),
        Group("Offscreen", list(islice(_offscreen(world, here), _MOST_OFFSCREEN))),
    ]
    return [group for group in found if group.openings]
