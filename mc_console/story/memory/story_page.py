"""The page of a PC, threat, place, front or clue. It opens on their story, and leaves out what is empty."""

from collections.abc import Iterator, Sequence

from mc_console.store.search import Wanted
from mc_console.story.memory import dealings, story_prep
from mc_console.story.memory.dealings import Memory
from mc_console.story.memory.naming import link, linked_text, links, session_called, sort_of, when
from mc_console.story.prep import front_page, link_rows
from mc_console.story.prep.threat_page import labelled
from mc_console.view.common.context import Pane, View
from mc_console.view.common.rows import (
    BLANK,
    Ask,
    Button,
    Do,
    Fill,
    Go,
    Part,
    Row,
    Span,
    bullet,
    heading,
    row,
    spaced,
)
from mc_console.view.logbook.headlines import audience_mark
from mc_rules.core.entities import Character, Named, Prepared, Sighting, Threat
from mc_rules.core.state import World
from mc_rules.core.story import THINGS, Discovery, Front, Note, Place, Thing
from mc_rules.core.words import listed
from mc_rules.story import clues, news, notes, scenes, things

_EACH = 3
_LATEST = 6
_LISTED = 30


def _section(title: str, rows: Sequence[Row]) -> list[Row]:
    return [BLANK, heading(title), *rows] if rows else []


def _buttons(view: View, who: Named) -> Row:
    name = view.name(who)
    buttons = [Button("+ note", Fill(f"{name} note")), Button("actions", Ask("person", who.id))]
    if isinstance(who, Character):
        buttons.append(Button("sheet", Go("sheet", who.id)))
    elif isinstance(who, Threat):
        buttons.append(Button("all prep", Go("prep", who.id)))
    else:
        buttons.append(Button("edit", Fill(f"{name} set")))
    if isinstance(who, Place):
        buttons.append(Button("scene here", Fill("scene", (("at", who.name),))))
    if isinstance(who, Prepared) and not who.met:
        buttons.append(Button("reveal", Do(f"reveal {name}")))
    return row(*spaced([*buttons, Button("in the log", Go("log", who.id))]))


def _sighting(view: View, said: str, seen: Sighting, who: Named) -> list[Part | str]:
    place = view.world.find(seen.place, Place)
    parts: list[Part | str] = [f"{said} {when(seen.session)}"]
    if place and place.id != who.id:
        parts += [", at ", place.name if place.removed else link(place)]
    return [*parts, f", in the scene “{seen.name}”" if seen.name else "", ". "]


def _seen(view: View, who: Prepared) -> Row:
    first, last = who.first_seen, who.last_seen
    if isinstance(who, Discovery):
        finders = listed(each.name for each in clues.finders(view.world, who))
        said = f"Found by {finders}" if finders else "Found"
        if who.revealed:
            return row(*(_sighting(view, said, first, who) if first else [f"{said}."]))
    elif first:
        opening, again = (
            ("First met", "Last seen") if isinstance(who, Threat) else ("First visited", "Last visited")
        )
        is_once = not last or (last.session, last.scene) == (first.session, first.scene)
        later = [] if is_once or not last else _sighting(view, again, last, who)
        return row(*_sighting(view, opening, first, who), *later)
    knowing = listed(pc.name for pc in view.world.all(Character) if who.is_known_to(pc.id))
    unknown = (
        f"Of the players, this is known only to {knowing}."
        if knowing
        else "The players do not know of this yet."
    )
    known = "The players know of this." if who.met else unknown
    made = _sighting(view, "Made up", who.made_in, who) if who.made_in else []
    return row(*made, Span(known, "dim"))


def _untold(view: View, who: Prepared) -> Row:
    """Says what has become of someone out of the players' sight."""
    if not news.has_news(who):
        return BLANK
    said = f"The players do not know {listed(news.in_words(who), 'or')}. "
    return row(Span(said, "secret"), Button("tell them", Do(f"reveal {view.name(who)}")))


def _last_acted(view: View, pc: Character) -> Row:
    joined, log = f"Joined {when(pc.since)}. ", view.table.log
    # These show a PC to have been there, though they made no move.
    kinds = ("roll", scenes.SCENE, *view.world.game.hurting, *view.world.game.fighting)
    involved = (n for kind in kinds for n in log.newest(Wanted(who=pc.id, kind=kind), 1))
    latest = max([pc.acted, *involved])
    if not 0 < latest <= len(log):
        return row(joined)
    session = log.entry(latest).session
    began = log.scattered(log.newest(Wanted(session, kind=scenes.SCENE, before=latest + 1), 1))
    place = next((event.data.get("place") for entry in began for event in entry.events), None)
    seen = Sighting(session=session, place=place if isinstance(place, int) else None)
    return row(joined, *_sighting(view, "Last seen", seen, pc))


def _whereabouts(view: View, who: Named) -> Row:
    world = view.world
    parts: list[Part | str] = [f"Also called {listed(who.other_names)}. " if who.other_names else ""]
    seen = who.last_seen if isinstance(who, Threat) else None
    if (place := things.place_of(world, who)) and not (seen and seen.place == place.id):
        parts += ["In " if isinstance(who, Place) else "At ", link(place), ". "]
    if isinstance(who, Prepared) and (front := things.front_of(world, who)):
        parts += ["Part of ", link(front), ". "]
    for detail, value in things.details_of(world, who):
        if isinstance(value, str):
            parts.append(f"{detail.label}: {value.removesuffix('.')}. ")
        else:
            parts += [f"{detail.label} ", link(value), ". "]
    return row(*parts)


def _introduction(view: View, who: Named) -> list[Row]:
    if isinstance(who, Prepared):
        edit = Fill(f"{view.name(who)} set", (("description", who.description),), ("description",))
        found = [row(who.description, action=edit), _seen(view, who), _untold(view, who)]
    else:
        pc = view.world.get(who.id, Character)
        found = [row(pc.look), row(pc.goals), _last_acted(view, pc)]
    return [each for each in (*found, _whereabouts(view, who)) if each.text]


def _note_row(view: View, who: Named, number: int, note: Note) -> Row:
    edit = Fill(f"{view.name(who)} renote", (("number", str(number)), ("text", note.text)), ("text",))
    erase = Do(f"{view.name(who)} unnote {number}")
    return row(
        Span(f" {number} ", "dim"),
        *linked_text(view.world, note.text, who),
        Span(f"  session {note.session} " if note.session else " ", "dim"),
        *spaced([Button("edit", edit), Button("erase", erase)]),
        hang=3,
    )


def _notes(view: View, who: Named) -> list[Row]:
    world = view.world
    own = [_note_row(view, who, *each) for each in enumerate(notes.notes_on(world, who), 1)]
    others = [
        row("   ", link(world.get(note.about, Named)), ": ", *linked_text(world, note.text, who), hang=3)
        for note in notes.naming(world, who)[-_LATEST:]
    ]
    return [*_section("Notes", own), *_section("In notes on others", others)]


def _memory_row(view: View, memory: Memory) -> Row:
    mark = f" · {audience_mark(view.world, memory.event).text}" if memory.event.private else ""
    return bullet(
        memory.text,
        Span(f"  {session_called(memory.entry.session)}{mark}", "dim"),
        action=Go("entry", memory.entry.number),
    )


def _remembered(view: View, who: Named) -> Iterator[Row]:
    with_others, told = dealings.of(view, who)
    # Whatever still stands, such as a debt, has its own row higher up the page.
    standing = {bond.words for bond in view.table.views.bonds(view.world)}
    for id_, every in with_others.items():
        if not (memories := [each for each in every if each.text not in standing]):
            continue
        other = view.world.get(id_, Named)
        yield from (BLANK, row(Span("With ", "head"), other.name if other.removed else link(other)))
        yield from (_memory_row(view, each) for each in reversed(memories[:_EACH]))
    yield from _section("In the story", [_memory_row(view, each) for each in reversed(told[:_LATEST])])


def _in_a_place(world: World, place: Place) -> dict[str, Sequence[Named]]:
    here = things.found_at(world, place)
    visitors = [
        each
        for each in world.all(Threat)
        if each.at != place.id
        and any(seen and seen.place == place.id for seen in (each.first_seen, each.last_seen))
    ]
    return {
        "Here now": [each for each in here if not isinstance(each, Thing)],
        "Seen here": visitors,
        "Within it": [each for each in here if isinstance(each, Place)],
    }


def _things_about(world: World, who: Named) -> dict[str, Sequence[Named]]:
    """Lists by kind the things that lie at a place or name someone, and those that a PC has found."""
    pointing = {thing.id for thing, _ in things.pointing_to(world, who)}
    groups: dict[str, Sequence[Named]] = {}
    for kind in (each for each in THINGS if each not in (Place, Front)):
        every, title = world.all(kind), kind.plural().capitalize()
        groups[title] = [each for each in every if each.at == who.id or each.id in pointing]
        groups[f"{title} found"] = [e for e in every if isinstance(e, Discovery) and who.id in e.found_by]
    return groups


def _linked(view: View, who: Named) -> list[Row]:
    world = view.world
    groups = _in_a_place(world, who) if isinstance(who, Place) else {}
    if isinstance(who, Front):
        groups["Part of it"] = things.members(world, who)
    groups |= _things_about(world, who)
    found = [
        labelled(label, *links(each[:_LISTED]), f" and {len(each) - _LISTED} more" if each[_LISTED:] else "")
        for label, each in groups.items()
        if each
    ]
    return [*([BLANK, *found] if found else []), *_section("Links", link_rows.rows(view, who))]


def told(view: View, who: Named) -> list[Row]:
    """Who or what it is, and all that play has made of it."""
    return [
        *_introduction(view, who),
        *_notes(view, who),
        *view.table.views.ties(view, who.id),
        *_linked(view, who),
        *_remembered(view, who),
    ]


def _front_rows(view: View, front: Front) -> list[Row]:
    """A front opens on its prep, since little of its story is its own."""
    own = [front_page.buttons(view, front), *front_page.rows(view, front)]
    return [*own, *_notes(view, front), *_linked(view, front), *_remembered(view, front)]


def rows(view: View, who: Named) -> list[Row]:
    if isinstance(who, Front):
        return _front_rows(view, who)
    prep = story_prep.rows(view, who) if isinstance(who, Prepared) else story_prep.for_a_pc(view, who)
    return [_buttons(view, who), *told(view, who), *prep]


def page(id_: int) -> Pane:
    def title(view: View) -> str:
        who = view.world.get(id_, Named)
        marks = (
            ["ally" if who.ally else "", "put away" if who.away else ""] if isinstance(who, Threat) else []
        )
        return " · ".join(filter(None, (who.name, sort_of(who), *marks)))

    return Pane(
        title,
        "Their story: notes, what is linked, and what they did with each PC. ← and → choose among a line's "
        "names and buttons. Empty fields are left out, and can be added from the last line.",
        lambda view: rows(view, view.world.get(id_, Named)),
    )
