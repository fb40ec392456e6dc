"""The clue board: what the party knows, what is left to find, and where."""

from mc_console.view.common.context import Pane, View
from mc_console.view.common.rows import (
    BLANK,
    Button,
    Do,
    Fill,
    Go,
    Row,
    Span,
    bullet,
    heading,
    hint,
    row,
    spaced,
)
from mc_rules.core.entities import Character, Named
from mc_rules.core.story import Clue
from mc_rules.core.words import fold, listed
from mc_rules.story import clues, scenes, things


def reveal(view: View, what: Named, to: Character | None = None) -> Do:
    return Do(f"reveal {view.name(what)}" + (f" to {view.name(to)}" if to else ""))


def clue_row(view: View, clue: Clue, note: str = "") -> Row:
    """With a button that reveals it to the party, or passes it on to those who lack it."""
    world = view.world
    is_kept = clues.has_news_for(clue, None) or any(
        pc.here and pc.id not in clue.found_by for pc in world.all(Character)
    )
    about = world.find(clue.about, Named)
    edited = "edited since it was told" if clue.met and clues.has_news_for(clue, None) else ""
    concerns = f"about {about.name}" if about and not about.removed else ""
    unshared = "not on the table's screen or in the recap" if clue.revealed and not clue.met else ""
    notes = " · ".join(filter(None, [concerns, note, edited, unshared]))
    buttons = [
        Button("share" if clue.revealed else "reveal", reveal(view, clue)),
        Button("to one PC…", Fill("reveal", (("what", clue.name),), ("to",))),
    ]
    return bullet(
        Button(clue.name, Go("story", clue.id), tone="name"),
        f" {clue.description}" if clue.description not in ("", clue.name) else None,
        Span(f" ({notes})", "dim") if notes else None,
        *([Span(" "), *spaced(buttons)] if is_kept else []),
    )


def _found(view: View, clue: Clue) -> str:
    who, seen = listed(each.name for each in clues.finders(view.world, clue)), clue.first_seen
    place = view.world.find(seen.place if seen and seen.place else clue.at, Named)
    when = f"session {seen.session}" if seen and seen.session else ""
    return ", ".join(filter(None, [who and f"known to {who}", place.name if place else "", when]))


def _where(view: View, clue: Clue) -> str:
    place = things.place_of(view.world, clue)
    return place.name if place else ""


def rows(view: View) -> list[Row]:
    world = view.world
    every = world.all(Clue)
    place = scenes.place(world)
    add = Button("new clue", Fill("clue", (("at", place.name),) if place else ()))
    found = [row(*spaced([add, Button("places", Go("places")), Button("the scene", Go("scene"))]))]
    if not every:
        return [*found, BLANK, hint("No clues yet. Try: clue Ashes still warm")]
    known = sorted((c for c in every if c.revealed), key=lambda c: c.first_seen.entry if c.first_seen else 0)
    found += [BLANK, heading("What the party knows", f"{len(known)} of {len(every)}")]
    found += [clue_row(view, clue, _found(view, clue)) for clue in known] or [hint("Nothing yet.")]
    left: dict[str, list[Clue]] = {}
    for clue in (clue for clue in every if not clue.revealed):
        left.setdefault(_where(view, clue), []).append(clue)
    found += [BLANK, heading("Left to find"), *([] if left else [hint("Nothing.")])]
    here = place.name if place else None
    for where in sorted(left, key=lambda where: (where != here, not where, fold(where))):
        found.append(
            row(Span(where or "Anywhere", "bold"), Span("  we are here", "accent") if where == here else None)
        )
        found += [clue_row(view, clue) for clue in left[where]]
    return found


PAGE = Pane(
    lambda view: "Clues",
    "What the party knows and who found it, then what is left to find, by place.",
    rows,
)
