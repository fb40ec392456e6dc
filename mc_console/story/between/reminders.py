"""What an MC needs to be reminded of after weeks away: the story first, and the bookkeeping last."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mc_console.store.search import Wanted
from mc_console.story.prep import promises
from mc_console.view.common.context import View
from mc_console.view.common.rows import Go
from mc_console.view.common.wording import first_line
from mc_rules.campaign import clocks, custom_moves, presence
from mc_rules.campaign.sessions import last_session
from mc_rules.core.business import Hold, Offer
from mc_rules.core.entities import Character, Clock, CustomMove, Named, Owner, Prepared, Threat
from mc_rules.core.state import World
from mc_rules.core.story import Note
from mc_rules.core.words import capital, listed
from mc_rules.moves import holds, rolls
from mc_rules.story import notes, scenes, things

_NOTES = 4
_NAMES = 24
_READ = 50


class Reminder(NamedTuple):
    text: str
    page: Go | None = None
    """Where there is more about it."""


class Group(NamedTuple):
    title: str
    reminders: list[Reminder]
    is_story: bool = True


def _page_of(who: Owner) -> Go:
    return Go("story", who.id) if isinstance(who, Named) else Go("clocks")


def _whereabouts(world: World) -> Iterator[Reminder]:
    """Tells of each scene that the session closed on, and then of any PC who is in none of them."""
    placed: set[int] = set()
    for scene in presence.suspended_scenes(world) or presence.open_scenes(world):
        pcs, place = presence.pcs_in(world, scene), scenes.place(world, scene)
        others = [who.name for who in scenes.present(world, scene) if not who.dead]
        where = [f"at {place.name}"] if place else []
        if scene.name:
            where.append(f"in the scene “{scene.name}”")
        if others:
            where.append(f"with {listed(others)}")
        if where:
            placed.update(who.id for who in pcs)
            names = listed(who.name for who in pcs) or "The story"
            yield Reminder(f"{names}: {', '.join(where)}", _page_of(place) if place else None)
    for who in world.in_play(Character):
        if who.id not in placed and (place := things.place_of(world, who)):
            yield Reminder(f"{who.name}: at {place.name}", _page_of(who))


def _logged(view: View, with_shared: bool) -> Iterator[Reminder]:
    log, session, kinds = view.table.log, last_session(view.world), notes.IN_THE_LOG
    numbers = sorted({n for kind in kinds for n in log.newest(Wanted(session, kind=kind), _NOTES)})
    for entry in log.entries(numbers[-_NOTES:]):
        for event in entry.events:
            if event.kind in kinds and "imported" not in event.data and (event.private or with_shared):
                yield Reminder(event.text, Go("entry", entry.number))


def written_since(view: View) -> list[Note]:
    """Lists the notes that were typed on anyone since the last session closed. Imports are left out."""
    world, log = view.world, view.table.log
    campaign = world.campaign
    if not campaign.closed:
        return []
    typed = set(log.newest(Wanted(last_session(world), kind="memo"), _READ))
    since = (note for note in world.all(Note) if note.number > campaign.closed and note.number in typed)
    return [note for note in since if not world.get(note.about, Named).removed]


def _offscreen(view: View) -> Iterator[Reminder]:
    for note in written_since(view):
        yield Reminder(f"{view.world.name(note.about)}: {first_line(note.text)}", Go("story", note.about))


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


def looming(who: Owner, clock: Clock) -> Reminder:
    is_anonymous = not isinstance(who, Named) or who.name == clock.name
    said = [f"{clock.name if is_anonymous else f'{who.name}, {clock.name}'}: {clock.reading()}."]
    if now := clock.lines[clock.filled - 1] if clock.filled else "":
        said.append(_sentence(capital(now)))
    if clock.coming:
        place = clock.lines.index(clock.coming, clock.filled) + 1
        said.append(f"Next, at {clock.reading(place)}: {_sentence(clock.coming)}")
    return Reminder(" ".join(said), _page_of(who))


def _clocks(world: World) -> Iterator[Reminder]:
    """Puts first those that are nearest their end. One that has come stays until it is erased."""
    for who, clock in sorted(clocks.running(world), key=lambda each: -each[1].hour):
        yield looming(who, clock)


def _stakes(world: World) -> Iterator[Reminder]:
    """Puts last those that hang on someone or something that the players have yet to meet."""
    asking = [who for who in clocks.owners(world) if who.stakes]
    for who in sorted(asking, key=lambda each: isinstance(each, Prepared) and not each.met):
        for question in map(first_line, who.stakes):
            yield Reminder(f"{who.name}: {question}" if isinstance(who, Named) else question, _page_of(who))


def _letters(world: World) -> Iterator[Reminder]:
    for letter in custom_moves.unplayed_letters(world):
        yield Reminder(f"For {world.name(letter.letter_to)}: {letter.move.name}", Go("custom"))


def _bookkeeping(view: View) -> Iterator[tuple[str, Iterable[str]]]:
    world = view.world
    yield from view.table.views.outstanding(world)
    held = [(capital(world.name(hold.holder)), hold) for hold in world.all(Hold)]
    yield "Hold", [f"{name} holds {hold.left} ({holds.describe(world, hold)})" for name, hold in held]
    letters = {custom.key for custom in world.all(CustomMove) if custom.letter_to}
    offers = [each.text for each in world.all(Offer) if each.lasts == "answered" and each.what not in letters]
    yield "Still waiting", [*(rolls.summary(world, roll) for roll in rolls.open_rolls(world)), *offers]
    new = [
        who.name for who in world.all(Threat) if clocks.is_running(who) and who.since == last_session(world)
    ]
    if len(new) > _NAMES:
        new[_NAMES:] = [f"{len(new) - _NAMES} more"]
    yield "New names", [listed(new)] if new else []


def groups(view: View, with_shared: bool = True) -> list[Group]:
    """Returns every group that has anything in it. `with_shared` includes the notes that the recap tells."""
    world = view.world
    story = {
        "Where everyone was left": _whereabouts(world),
        "Looming": _clocks(world),
        "Since then": _offscreen(view),
        "Your last notes": _logged(view, with_shared),
        "Love letters": _letters(world),
        "Open stakes": _stakes(world),
        "Promises": (
            Reminder(str(each), _page_of(each.about) if each.about else Go("entry", each.number))
            for each in promises.still_open(view)
        ),
    }
    found = [Group(title, list(reminders)) for title, reminders in story.items()]
    found += [Group(title, list(map(Reminder, lines)), False) for title, lines in _bookkeeping(view)]
    return [group for group in found if group.reminders]
