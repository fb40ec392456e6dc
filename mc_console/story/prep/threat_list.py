"""The list of threats. Only the rows in sight are made."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rich.cells import cell_len

from mc_console.story.prep import clocks, thing_list
from mc_console.view.common.context import View
from mc_console.view.common.events import DOT, LEAST_ROOM, dotted, fitting
from mc_console.view.common.rows import (
    Ask,
    Button,
    Choose,
    Do,
    Fill,
    Go,
    Lazy,
    MenuItem,
    Row,
    Span,
    Tone,
    fit,
    heading,
    hint,
    row,
    spaced,
    trimmed,
    width_of,
)
from mc_rules.campaign import threats
from mc_rules.core.entities import Named, Threat
from mc_rules.core.story import THINGS, Front, Thing
from mc_rules.core.words import fold
from mc_rules.story import scenes

Detail = Callable[[int, View], Sequence[Row]]
"""What shows beside the list for the entity with an id."""
_LEAST_PROSE = 12
_MEASURED = 150
"""How many names set the width of their column."""


def standing(who: Threat) -> list[str]:
    marks = (("dead", who.dead), ("put away", who.away), ("ally", who.ally))
    return [word for word, true in marks if true]


def _words(who: Threat) -> str:
    pinned = "pinned" if who.pinned else ""
    texts = (*who.every_name, who.kind, who.description, who.impulse, who.cast, who.place, who.ally, pinned)
    return fold(" ".join([*texts, *standing(who), *(clock.name for clock in who.clocks)]))


def matching(view: View) -> list[Threat]:
    """Lists the threats whose prep holds every typed word. Those that match by name come first."""
    found, query = threats.in_order(view.world), fold(view.query)
    if not query:
        return found
    found = [who for who in found if all(map(_words(who).__contains__, query.split()))]
    return sorted(found, key=lambda who: (not fold(who.name).startswith(query), query not in fold(who.name)))


def threat_row(view: View, who: Threat, column: int, detail: Detail) -> Row:
    """Draws a threat's row, the most telling first. Numbers that do not fit are counted, and prose is cut."""
    shade: Tone = "dim" if who.away else "name"
    if who.dead:
        shade = "struck"
    latest = max(who.clocks, key=lambda clock: clock.hour, default=None)
    right = [Span(" "), clocks.small(latest)] if latest else []
    room = view.width - width_of(right)
    boxes, numbers = _parted(view.table.views.threat_numbers(view.world, who))
    marks = [Span(word, "good" if word == "ally" else "dim") for word in standing(who)]
    notes = [*marks, *numbers] if who.dead else [*numbers[:1], *marks, *numbers[1:]]
    # A long name runs past its column, and is cut only if the notes could not even be counted.
    spare = room - len("   ") - width_of(boxes) - (LEAST_ROOM if notes else 0)
    name = fit(who.name, max(column, min(cell_len(who.name), spare)))
    left = [Span("  "), Span(name.rstrip(), shade), Span(name[len(name.rstrip()) :] + " ")]
    left += [*boxes, *dotted(fitting(notes, room - width_of(left) - width_of(boxes)))]
    about = " · ".join(filter(None, (who.kind_beside(who.opening), who.opening)))
    if room - width_of(left) >= _LEAST_PROSE:
        left.append(Span(about if left[-1].text.endswith(" ") else f"  {about}", "dim"))
    action, story = Ask("person", who.id), partial(detail, who.id)
    return row(*trimmed(left, room), *right, action=action, clip=True, detail=story)


def _thing_row(view: View, thing: Thing, column: int, detail: Detail) -> Row:
    listed = thing_list.thing_row(view, thing, column, in_a_group=not view.query)
    return replace(listed, detail=partial(detail, thing.id))


def _parted(spans: Sequence[Span]) -> tuple[Sequence[Span], list[Span]]:
    """Splits a threat's numbers into any track of boxes, which ends in a space, and the notes after it."""
    end = next((at for at, span in enumerate(spans, 1) if span.text == " "), 0)
    return spans[:end], [span for span in spans[end:] if span != DOT]


def _buttons(view: View) -> Row:
    more = Choose(
        "Prep",
        (
            *(MenuItem(f"New {kind.stored_as}", Fill(kind.stored_as)) for kind in THINGS),
            MenuItem("Import notes or a spreadsheet", Do("import")),
            MenuItem("Find anything", Go("find")),
            MenuItem("The scene", Go("scene")),
            MenuItem("The threat map", Go("map")),
            MenuItem("Relationships", Go("relationships")),
            MenuItem("Custom moves", Go("custom")),
        ),
    )
    new, clues = Button("New threat", Fill("npc")), Button("Clues", Go("clues"))
    every_clock = Button("Clocks", Go("clocks")) if view.table.views.shows_clocks(view.world) else None
    return row(*spaced([new, every_clock, clues, Button("More", more)]))


def _threats(view: View) -> list[Threat]:
    """Lists every threat but those who go with the party. A search still finds them."""
    with_the_party = view.table.views.with_the_party(view.world)
    return [who for who in view.world.all(Threat) if who.id not in with_the_party]


def _grouped(view: View, here: frozenset[int]) -> tuple[str | Named, ...]:
    """Puts everything in the list's order.

    A front heads its own threats, and a text heads any other group.
    """
    world = view.world
    by_front: dict[int | None, list[Threat]] = {front.id: [] for front in world.all(Front)}
    present, loose, gone = list[Threat](), list[Threat](), list[Threat]()
    for who in _threats(view):
        if who.dead or who.away:
            gone.append(who)
        elif who.id in here:
            present.append(who)
        else:
            by_front.get(who.front, loose).append(who)
    present.sort(key=lambda who: not who.pinned)
    gone.sort(key=lambda who: who.away)
    the_rest = "Elsewhere" if present else ""
    groups: list[tuple[str | Front, Sequence[Named]]] = [
        ("In the scene", present),
        *((front, by_front[front.id]) for front in world.all(Front)),
        ("In no front" if by_front else the_rest, loose),
        *((kind.plural().capitalize(), world.all(kind)) for kind in THINGS if kind is not Front),
        ("Dead or put away", gone),
    ]
    found: list[str | Named] = []
    for head, members in groups:
        if members or isinstance(head, Front):
            found += [head, *members] if head else members
    return tuple(found)


def _listed(view: View) -> Sequence[str | Named]:
    if view.query:
        return [*matching(view), *thing_list.matching(view)]
    here = (*scenes.current(view.world).present, *(who.id for who in threats.in_the_scene(view.world)))
    return _grouped(view, frozenset(here))


def rows(view: View, detail: Detail) -> Sequence[Row]:
    """Lists the scene first, and then each front. What a search finds has no headings."""
    if not (found := _listed(view)):
        if view.query:
            add = Button("add it", Fill("npc", (("name", view.query.strip()),)))
            elsewhere = Button("find anywhere", Go("find", view.query))
            return [row(Span(f"No threat matches “{view.query}”. ", "dim"), add, " ", elsewhere)]
        ways = (Button("New threat", Fill("npc")), Button("Import your prep", Do("import")))
        return [hint("No threats yet. A name is enough: type npc Tolle."), row(*ways)]
    column = thing_list.column_for(
        view, [each.name for each in found[:_MEASURED] if not isinstance(each, str)]
    )

    def made(place: int) -> Row:
        each = found[place]
        if isinstance(each, str):
            return heading(each)
        if isinstance(each, Threat):
            return threat_row(view, each, column, detail)
        assert isinstance(each, Thing)
        return _thing_row(view, each, column, detail)

    return Lazy(len(found), made, [_buttons(view)])


def title(view: View) -> str:
    number = len(_threats(view))
    return f"Threats · {number}" if number > 9 else "Threats"
