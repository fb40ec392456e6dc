"""What a session left open, each with the button that ties it up."""

from collections.abc import Iterator
from itertools import islice

from mc_console.store.changes import FieldChange
from mc_console.store.search import Wanted
from mc_console.story.prep import promises, stakes
from mc_console.story.prep.clocks import subject
from mc_console.view.common.actions import line_for
from mc_console.view.common.context import Pane, View
from mc_console.view.common.rows import (
    BLANK,
    Button,
    Do,
    Fill,
    Go,
    Part,
    Row,
    Span,
    bullet,
    heading,
    hint,
    row,
    spaced,
)
from mc_console.view.common.wording import first_line
from mc_rules.campaign import clocks
from mc_rules.core.entities import Clock, Named, Owner, Prepared, Threat
from mc_rules.core.story import Clue, Note, Place
from mc_rules.story import things

_MOST = 6
_READ = 50


def _end(who: Owner, *words: Part | str, ways: list[Button]) -> Row:
    """The button that ties it up comes first, so that Enter presses it."""
    page = Go("story", who.id) if isinstance(who, Named) else Go("clocks")
    return bullet(Span(who.name, "name"), *words, " ", *spaced([*ways, Button("open", page)]))


def _undescribed(view: View) -> Iterator[Row]:
    """Those who are new this session, and any whom the party has met. A note will do for a description."""
    world = view.world
    noted = {note.about for note in world.all(Note)} | {
        id_ for id_, is_fighting in world.game.on_stage(world).items() if not is_fighting
    }
    for who in reversed(world.all(Prepared)):
        is_over = isinstance(who, Threat) and (who.dead or who.away)
        if (who.met or who.since == world.campaign.session) and not (
            who.description or is_over or who.id in noted
        ):
            describe = Button("describe", Fill(f"{view.name(who)} set", only=("description",)))
            place = things.place_of(world, who)
            if place is None and who.made_in and not isinstance(who, Place):
                # A place is not inside the one where the table happened to be when it was named.
                place = world.find(who.made_in.place, Place)
            where = f" at {place.name}" if place and place.id != who.id else ""
            yield _end(who, Span(where, "dim"), ways=[describe])


def _unrevealed(view: View) -> Iterator[Row]:
    """Those that the party has walked past come first."""
    left = [(clue, things.place_of(view.world, clue)) for clue in view.world.all(Clue) if not clue.revealed]
    for clue, place in sorted(left, key=lambda each: not (each[1] and each[1].met)):
        ways = [
            Button("reveal", Do(f"reveal {view.name(clue)}")),
            Button("put elsewhere", Fill(f"{view.name(clue)} at")),
        ]
        yield _end(clue, Span(f" at {place.name}" if place else "", "dim"), ways=ways)


def _open_stakes(view: View) -> Iterator[Row]:
    """Those of whom the party knows come first."""
    asking = [who for who in (view.world.campaign, *view.world.all(Named)) if who.stakes]
    for who in sorted(asking, key=lambda each: isinstance(each, Prepared) and not each.met):
        for number, question in enumerate(who.stakes, 1):
            yield _end(who, f": {first_line(question)}", ways=[stakes.answer(view, who, number)])


def _moves(change: FieldChange, clock: Clock) -> bool:
    before, after = (
        next((each.get("filled", 0) for each in held if each["name"] == clock.name), 0)
        for held in (change.before, change.after)
    )
    return before != after


def has_moved(view: View, who: Owner, clock: Clock) -> bool:
    """Whether a clock has moved in the latest session, or since."""
    log, about = view.table.log, who.id if isinstance(who, Named) else None
    numbers = log.newest(Wanted(view.world.campaign.session, about, "threat", clock.name), _READ)
    changes = (change for number in numbers for change in log.changes(number))
    return any(_moves(each, clock) for each in changes if (each.id, each.field) == (who.id, "clocks"))


def _still_clocks(view: View) -> Iterator[Row]:
    for who, clock in sorted(clocks.running(view.world), key=lambda each: -each[1].hour):
        if clock.filled < clock.size and not has_moved(view, who, clock):
            advance = Button("+1", Do(line_for(view, subject(who), "clock", clock.name, "+1")))
            coming = Span(f" next: {text}" if (text := clock.lines[clock.filled]) else "", "dim")
            yield _end(who, f": {clock.name}, {clock.reading()}", coming, ways=[advance])


def _section(title: str, ends: Iterator[Row]) -> list[Row]:
    first = list(islice(ends, _MOST + 1))
    more = [hint("   There are more, which come up as these are tied.")] if first[_MOST:] else []
    return [BLANK, heading(title), *first[:_MOST], *more] if first else []


def ends(view: View) -> list[Row]:
    """Empty if there are none."""
    return [
        *_section("Not yet described", _undescribed(view)),
        *_section("Clues not found", _unrevealed(view)),
        *_section("Promises", promises.rows(view)),
        *(each for title, rows in view.table.views.loose_ends(view) for each in _section(title, iter(rows))),
        *_section("Open stakes", _open_stakes(view)),
        *_section("Clocks that did not move", _still_clocks(view)),
    ][1:]


def rows(view: View) -> list[Row]:
    return ends(view) or [
        hint("There are no loose ends. Promises, open stakes and unfound clues gather here.")
    ]


PAGE = Pane(
    lambda view: "Loose ends",
    "What the session left open. None of it has to be done. A note counts as a promise if it says "
    "promised, swore, vowed, owes or agreed to.",
    # The way back comes first, so that a hasty Enter reveals no clue.
    lambda view: [row(Button("Back to the table", Go(""), tone="main")), BLANK, *rows(view)],
)
