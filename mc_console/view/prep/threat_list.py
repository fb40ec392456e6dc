"""The list of threats. Only the rows in sight are made."""

from collections.abc import Sequence

from rich.cells import cell_len

from mc_console.view.common.context import View
from mc_console.view.common.rows import (
    Ask,
    Button,
    Do,
    Fill,
    Go,
    Lazy,
    Row,
    Span,
    Tone,
    fit,
    hint,
    row,
    spaced,
    trimmed,
)
from mc_console.view.prep import clocks, thing_list
from mc_rules.campaign import threats
from mc_rules.core.entities import Threat
from mc_rules.core.words import fold
from mc_rules.story import scenes


def standing(who: Threat) -> list[str]:
    marks = (("dead", who.dead), ("put away", who.away), ("ally", who.ally))
    return [word for word, true in marks if true]


def _words(who: Threat) -> str:
    pinned = "pinned" if who.pinned else ""
    texts = (*who.every_name, who.kind, who.description, who.impulse, who.cast, who.place, who.ally, pinned)
    return fold(" ".join([*texts, *standing(who), *(clock.name for clock in who.clocks)]))


def matching(view: View) -> list[Threat]:
    """The threats whose prep holds every typed word. Those that match by name come first."""
    found, query = threats.in_order(view.world), fold(view.query)
    if not query:
        return found
    found = [who for who in found if all(map(_words(who).__contains__, query.split()))]
    return sorted(found, key=lambda who: (not fold(who.name).startswith(query), query not in fold(who.name)))


def threat_row(view: View, who: Threat, column: int) -> Row:
    shade: Tone = "struck" if who.dead else "dim" if who.away else "name"
    name = fit(who.name, column)
    marks = [Span(f"{word} · ", "good" if word == "ally" else "dim") for word in standing(who)]
    numbers = list(view.table.views.threat_numbers(view.world, who))
    about = " · ".join(filter(None, (who.kind, who.description.partition("\n")[0])))
    left = [
        Span("▸" if who.pinned or who.id in scenes.current(view.world).present else " ", "accent"),
        Span(name.rstrip(), shade),
        Span(name[len(name.rstrip()) :] + " "),
        *marks,
        *numbers,
        Span(f"  {about}" if numbers and about else about, "dim"),
    ]
    latest = max(who.clocks, key=lambda clock: clock.hour, default=None)
    right = [Span(" "), clocks.small(latest)] if latest else []
    room = view.width - sum(cell_len(span.text) for span in right)
    return row(*trimmed(left, room), *right, action=Ask("person", who.id), clip=True)


def _buttons(view: View) -> Row:
    pages = [
        Button("map", Go("map")),
        Button("custom moves", Go("custom")),
        Button("import", Do("import")),
        Button("find", Go("find")),
    ]
    boards = [Button(key, Go(key)) for key in ("scene", "clocks", "clues")]
    return row(*spaced([Button("new", Fill("npc")), *pages, *thing_list.ADD, *boards]))


def rows(view: View) -> Sequence[Row]:
    """The threats, and after them the fronts, places and clues."""
    found, things = matching(view), thing_list.matching(view)
    if not (found or things):
        if view.query:
            add = Button("add it", Fill("npc", (("name", view.query.strip()),)))
            elsewhere = Button("find anywhere", Go("find", view.query))
            return [row(Span(f"No threat matches “{view.query}”. ", "dim"), add, " ", elsewhere)]
        return [hint("No threats yet. A name is enough: type npc Tolle, or choose new."), _buttons(view)]
    column = thing_list.column_for(view, [each.name for each in (*found, *things)])

    def made(place: int) -> Row:
        if place < len(found):
            return threat_row(view, found[place], column)
        return thing_list.thing_row(view, things[place - len(found)], column)

    return Lazy(len(found) + len(things), made, [_buttons(view)])


def title(view: View) -> str:
    number = len(view.world.all(Threat))
    return f"Threats · {number}" if number > 9 else "Threats"
