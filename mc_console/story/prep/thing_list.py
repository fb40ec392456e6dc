"""Places, fronts and clues as rows: below the threats, and on a page of their own."""

from collections.abc import Sequence

from rich.cells import cell_len

from mc_console.story.prep import clocks
from mc_console.view.common.context import View
from mc_console.view.common.rows import (
    Button,
    Fill,
    Go,
    Lazy,
    Row,
    Span,
    fit,
    hint,
    row,
    spaced,
    trimmed,
    width_of,
)
from mc_rules.core.story import THINGS, Discovery, Front, Place, Thing
from mc_rules.core.words import fold

_NAME_COLUMN = 30
ADD = tuple(Button(f"+ {kind.stored_as}", Fill(kind.stored_as)) for kind in (Place, Front))


def matching(view: View, kinds: Sequence[type[Thing]] = THINGS) -> list[Thing]:
    found = [thing for kind in kinds for thing in view.world.all(kind)]
    for word in fold(view.query).split():
        found = [
            each
            for each in found
            if word in fold(" ".join((*each.every_name, each.stored_as, each.description)))
        ]
    return found


def thing_row(view: View, thing: Thing, column: int, in_a_group: bool = False) -> Row:
    """In a group, the heading says what it is, and a front is its own heading."""
    found = "found" if isinstance(thing, Discovery) and thing.revealed else ""
    sort = "" if in_a_group else thing.stored_as
    described = thing.opening
    if described == thing.name:  # A short clue is its own name, and may have the whole row.
        described, column = "", max(column, cell_len(thing.name))
    about = " · ".join(filter(None, (sort, found, described)))
    latest = max(thing.clocks, key=lambda clock: clock.hour, default=None)
    right = [Span(" "), clocks.small(latest)] if latest else []
    if in_a_group and isinstance(thing, Front):
        left = [Span(thing.name, "head"), Span(f"  {about}", "dim")]
    else:
        # With no numbers to line up, a long name may run past its column.
        room = max(column, min(cell_len(thing.name), view.width * 3 // 5))
        left = [Span("  "), Span(fit(thing.name, room), "name"), Span(f" {about}", "dim")]
    return row(*trimmed(left, view.width - width_of(right)), *right, action=Go("story", thing.id), clip=True)


def column_for(view: View, names: Sequence[str]) -> int:
    longest = max((len(name) if name.isascii() else cell_len(name) for name in names), default=0)
    return min(longest, _NAME_COLUMN, view.width * 2 // 7)


def rows(view: View) -> Sequence[Row]:
    found = matching(view, (Place, Front))
    column = column_for(view, [each.name for each in found])
    none = [] if found else [hint("None matches." if view.query else "No places or fronts yet.")]
    return Lazy(len(found), lambda at: thing_row(view, found[at], column), [*none, row(*spaced(ADD))])
