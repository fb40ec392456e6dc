"""The scene at a glance: where we are, who is here and what drives them, its clues and its clocks."""

from collections.abc import Sequence

from rich.cells import cell_len

from mc_console.story.prep import clocks, clue_board, split_party
from mc_console.view.common.context import View
from mc_console.view.common.events import DOT, dotted
from mc_console.view.common.rows import (
    Ask,
    Button,
    Fill,
    Go,
    Part,
    Row,
    Span,
    fit,
    hint,
    row,
    spaced,
    trimmed,
    widest,
    width_of,
)
from mc_rules.campaign import threats
from mc_rules.core.entities import Clock, Named, Prepared, Threat
from mc_rules.core.state import World
from mc_rules.core.words import listed
from mc_rules.story import clues, scenes, things

HELP = (
    "Where we are, who is here and what drives them, the clues to be found, and the clocks that bear on it. "
    "When the party is split, it shows who is elsewhere, and cut turns to them. "
    "Enter on someone opens their actions. + and - move a clock."
)
_LABEL = len("Clock ")
_A_FEW_WORDS = 20


def title(view: View) -> str:
    return " · ".join(filter(None, ["Scene", scenes.title(view.world)]))


def is_set(world: World) -> bool:
    return bool(scenes.title(world) or threats.in_the_scene(world))


def _label(text: str) -> Span:
    return Span(fit(text, _LABEL), "head")


def place_rows(view: View) -> list[Row]:
    place = scenes.place(view.world)
    if place is None or (view.brief and place.name == scenes.title(view.world)):  # The frame names it.
        return []
    about = Span(f"  {place.opening}", "dim")
    return [row(_label("Where"), Span(place.name, "name"), about, action=Go("story", place.id), clip=True)]


def party_rows(view: View) -> list[Row]:
    """Shows which PCs are here and who is elsewhere. A party that is together needs no rows.

    A short screen may have room for no other rows, so there the first also names whom the PCs are with.
    """
    away = split_party.elsewhere(view)
    if not away:
        return []
    company = listed(who.name for who in threats.in_the_scene(view.world)) if view.brief else ""
    with_whom = Span(f" with {company}", "dim") if company else None
    found = [row(_label("PCs"), *split_party.here(view), with_whom, hang=_LABEL)]
    for place, parts in enumerate(away):
        found.append(row(_label("" if place else "Away"), *parts, hang=_LABEL))
    return found


def name_column(view: View, present: Sequence[Named]) -> int:
    return widest((who.name for who in present), view.width * 2 // 5)


def person_row(view: View, who: Threat, column: int, is_first: bool, numbers: Sequence[Span] = ()) -> Row:
    """Draws someone with their impulse, or failing that whatever the prep says of them.

    A long name runs past its column, so that it is the words about them that give way.
    """
    about = " · ".join(filter(None, (who.kind_beside(who.opening), who.opening)))
    drive = [Span("impulse: ", "dim"), Span(who.impulse)] if who.impulse else [Span(about, "dim")]
    name = Span(fit(who.name, max(column, cell_len(who.name))) + "  ", "name")
    room = view.width - _LABEL - width_of([name, *numbers, DOT])
    if view.brief and room < min(width_of(drive), _A_FEW_WORDS):
        drive = []  # A letter or two of it would say nothing.
    return row(
        _label("Who" if is_first else ""),
        name,
        *numbers,
        DOT if numbers and width_of(drive) else None,
        *drive,
        action=Ask("person", who.id),
        hang=_LABEL + column + 2,
        clip=view.brief or not who.impulse,
    )


def _hurt(view: View, who: Threat) -> list[Span]:
    """What is wrong with them, for a screen that has no room for the list of threats."""
    numbers = view.table.views.threat_numbers(view.world, who) if view.brief else ()
    return dotted(span for span in numbers if span.tone in ("warn", "bad") and span.text[:1].isalpha())


def people_rows(view: View) -> list[Row]:
    """Draws everyone in the scene. On a short screen, those who have no impulse share a line."""
    present = threats.in_the_scene(view.world)
    others = [who for who in present if view.brief and not who.impulse]
    is_shared = len(others) > 1
    singly = [who for who in present if who.impulse or not is_shared]
    column = name_column(view, singly)
    found = [person_row(view, who, column, who is singly[0], _hurt(view, who)) for who in singly]
    if is_shared:
        named: list[Part] = []
        for who in others:
            named += [Button(who.name, Ask("person", who.id), tone="name"), *_hurt(view, who)[:1]]
        found.append(row(_label("" if singly else "Who"), *spaced(named), hang=_LABEL))
    return found


def _with_buttons(view: View, spans: Sequence[Span], buttons: Sequence[Button]) -> list[Part]:
    """One line, whose words give way to its buttons."""
    room = view.width - sum(cell_len(button.label) + 3 for button in buttons)
    return [*trimmed(spans, room), Span(" "), *spaced(buttons)] if buttons else list(trimmed(spans, room))


def clue_rows(view: View) -> list[Row]:
    found = []
    for place, clue in enumerate(clues.to_be_found(view.world)):
        about = Span(f"  {clue.opening}", "dim")
        words = [_label("" if place else "Clue"), Span(clue.name, "name"), about]
        parts = _with_buttons(view, words, [Button("reveal", clue_board.reveal(view, clue))])
        found.append(row(*parts, action=Go("story", clue.id)))
    return found


def _clocks(world: World) -> list[tuple[Prepared, Clock]]:
    """Those of the place, of the people who are here, and of their fronts. The nearest its end is first."""
    here: list[Prepared] = [each for each in (scenes.place(world), *threats.in_the_scene(world)) if each]
    fronts = (things.front_of(world, each) for each in here)
    owners = {each.id: each for each in (*here, *fronts) if each}
    found = [(who, clock) for who in owners.values() for clock in who.clocks]
    return sorted(found, key=lambda each: -each[1].hour)


def clock_rows(view: View) -> list[Row]:
    found = []
    for place, (who, clock) in enumerate(_clocks(view.world)):
        words = [_label("" if place else "Clock"), clocks.small(clock), Span(f" {clock.name}", "name")]
        words.append(Span(f"  next: {clock.coming}" if clock.coming else f"  {who.name}", "dim"))
        steps = clocks.steps(view, who, clock)
        parts = _with_buttons(view, words, [Button(change, do) for change, do in steps if change == "+1"])
        found.append(row(*parts, action=Go("story", who.id), keys=[(change[0], do) for change, do in steps]))
    return found


def controls(*own: Button) -> Row:
    common = [Button("New scene", Fill("scene")), Button("Who else is near", Go("scene"))]
    return row(*spaced([*common, *own]))


def rows(view: View, *own: Button) -> list[Row]:
    """`own` are the game's buttons."""
    found = [*place_rows(view), *party_rows(view), *people_rows(view), *clue_rows(view), *clock_rows(view)]
    if not found:
        told = "Only the party is here. Whoever a PC deals with joins the scene."
        found = [hint(told if is_set(view.world) else "No scene yet. Type scene, a place, and who is there.")]
    return [*found, controls(*own)]
