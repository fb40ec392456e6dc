"""Two pages of the setting: the present scene, and every clock."""

from mc_console.story.prep import clocks, clue_board, scene_pane, split_party, stakes
from mc_console.view.common.context import Pane, View
from mc_console.view.common.rows import (
    BLANK,
    Ask,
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
from mc_rules.campaign import clocks as clock_rules
from mc_rules.campaign import presence
from mc_rules.core.entities import Character, Owner, Prepared, Threat
from mc_rules.core.state import World
from mc_rules.core.story import Front
from mc_rules.story import clues, scenes, things


def _person(view: View, who: Threat, verb: str) -> Row:
    words = " · ".join(
        filter(None, ["dead" if who.dead else "", "" if who.met else "not met yet", who.description])
    )
    button = Button(verb, Do(f"{view.name(who)} {verb}"))
    return bullet(Button(who.name, Ask("person", who.id), tone="name"), " ", button, Span(f" {words}", "dim"))


def _whom(view: View, word: str) -> Ask:
    """The menu that asks whom a verb is for."""
    return Ask("who", next(at for at, verb in enumerate(view.table.grammar.verbs) if verb.word == word))


def _offstage(world: World) -> list[Threat]:
    """Lists those who could enter the scene: the pinned, those at its place, and those made up during it."""
    scene, place, present = scenes.current(world), scenes.place(world), scenes.present(world)
    found = []
    for who in world.all(Threat):
        if who in present or who.dead or who.away or presence.is_elsewhere(world, who):
            continue
        is_at_the_place = place is not None and who.at == place.id
        was_made_here = who.made_in is not None and who.made_in.scene == scene.began
        if who.pinned or is_at_the_place or was_made_here:
            found.append(who)
    return found


def scene_rows(view: View) -> list[Row]:
    world = view.world
    scene, place, present = scenes.current(world), scenes.place(world), scenes.present(world)
    pages = [Button("places", Go("places")), Button("clues", Go("clues"))]
    if view.table.views.shows_clocks(world):
        pages.append(Button("clocks", Go("clocks")))
    found = [row(*spaced([Button("new scene", Fill("scene")), *pages])), *split_party.resume_rows(view)]
    if not (scene.began or scene.name or present):
        return [*found, BLANK, hint("No scene yet. Choose new scene, and say where it is and who is there.")]
    if place:
        found += [
            BLANK,
            row(Button(place.name, Go("story", place.id), tone="name"), f" {place.description}", hang=2),
        ]
    found += [BLANK, heading("Here")]
    if world.here(Character):
        found.append(bullet(*split_party.here(view)))
    found += [_person(view, who, "exits") for who in present] or [hint("Nobody else, so far.")]
    if away := split_party.elsewhere(view):
        found += [BLANK, heading("Elsewhere"), *(bullet(*parts) for parts in away)]
    near = [_person(view, who, "enters") for who in _offstage(world)]
    near = near or [hint("Nobody else is known to be near.")]
    found += [BLANK, heading("Offstage"), *near, row(Button("bring someone in", _whom(view, "enters")))]
    if hidden := clues.to_be_found(world):
        found += [BLANK, heading("To be found here"), *(clue_board.clue_row(view, each) for each in hidden)]
    return found


def _front_of(view: View, who: Owner) -> Front | None:
    if isinstance(who, Front):
        return who
    return things.front_of(view.world, who) if isinstance(who, Prepared) else None


def clock_rows(view: View) -> list[Row]:
    """In the order in which they were made, so that a clock stays under the cursor as it moves."""
    found: list[Row] = []
    for front in (*view.world.all(Front), None):
        group = [
            clocks.line(view, who, clock)
            for who, clock in clock_rules.running(view.world)
            if _front_of(view, who) is front
        ]
        if group:
            found += [heading(front.name if front else "In no front"), *group, BLANK]
    campaign = view.world.campaign
    found = found or [hint("No clocks yet. A clock can belong to anyone or anything, or to the campaign.")]
    for who in clock_rules.owners(view.world):
        if who.stakes:
            title = "The campaign's stakes" if who is campaign else f"At stake with {who.name}"
            found += [heading(title), *stakes.rows(view, who), BLANK]
    adding = [
        Button("+ clock", _whom(view, "clock")),
        Button("+ the campaign's clock", clocks.add(view, campaign)),
        Button("+ the campaign's stakes", stakes.add(view, campaign)),
    ]
    return [*found, row(*spaced(adding))]


SCENE = Pane(
    scene_pane.title,
    "Where we are and who is here. Whoever a PC deals with joins by themselves. Players know nothing of "
    "those whom they have not met.",
    scene_rows,
)
CLOCKS = Pane(
    lambda view: "Clocks",
    "Every clock, by front, and then the open stakes. + and - move the one under the cursor. Players "
    "see the name and the segments of one that is shown, and not whose it is or what it says.",
    clock_rows,
)
