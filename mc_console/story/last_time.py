"""Where things stand: what an MC needs to be reminded of after a week away."""

from mc_console.store.search import Wanted
from mc_console.story.prep import split_party
from mc_console.story.recap import reading
from mc_console.view.common.context import View
from mc_console.view.common.game_views import Section
from mc_console.view.common.rows import BLANK, Row, Span, bullet, heading, hint, row
from mc_rules.campaign import clocks
from mc_rules.campaign.sessions import last_session
from mc_rules.core.business import Hold, Offer
from mc_rules.core.entities import Threat
from mc_rules.core.words import capital, listed
from mc_rules.moves import holds, rolls
from mc_rules.story import notes

_MOST = 12
_NOTES = 4


def _notes(view: View, with_shared: bool) -> list[str]:
    log, session, kinds = view.table.log, last_session(view.world), notes.IN_THE_LOG
    numbers = sorted({n for kind in kinds for n in log.newest(Wanted(session, kind=kind), _NOTES)})
    events = [event for entry in log.entries(numbers[-_NOTES:]) for event in entry.events]
    events = [event for event in events if "imported" not in event.data]
    written = (event for event in events if event.kind in kinds and (event.private or with_shared))
    return [("Private: " if event.private else "") + event.text for event in written]


def sections(view: View, with_shared: bool = True) -> list[Section]:
    world = view.world
    live = [who for who in world.all(Threat) if not (who.dead or who.away)]
    held = [(world.name(hold.holder), hold) for hold in world.all(Hold)]
    new = [who.name for who in live if who.since == last_session(view.world)]
    more = [f"{len(new) - 2 * _MOST} more"] if len(new) > 2 * _MOST else []
    found: list[Section] = [
        ("Where play left off", [*split_party.left_off(world), *_notes(view, with_shared)]),
        *view.table.views.outstanding(world),
        (
            "Hold",
            [f"{capital(name)} holds {h.left} ({holds.describe(world, h)})" for name, h in held],
        ),
        (
            "Still waiting",
            [rolls.summary(world, roll) for roll in rolls.open_rolls(world)]
            + [offer.text for offer in world.all(Offer) if offer.lasts == "answered"],
        ),
        (
            "Clocks near midnight",
            [
                f"{who.name}, {clock.name}: {clock.reading()}. {clock.lines[clock.filled - 1]}".rstrip()
                for who, clock in sorted(clocks.near_midnight(live), key=lambda each: -each[1].filled)
            ],
        ),
        ("Open stakes", [f"{who.name}: {question}" for who in live for question in who.stakes]),
        ("New names", [listed(new[: 2 * _MOST] + more)] if new else []),
    ]
    return [(title, lines) for title, lines in found if lines]


def rows(view: View) -> list[Row]:
    """The recap, and after it the MC's own reminders, which leave out the notes that the recap has."""
    found: list[Row] = []
    for title, lines in sections(view, with_shared=False):
        found += [BLANK, heading(title), *map(bullet, lines[:_MOST])]
        if len(lines) > _MOST:
            found.append(hint(f"   and {len(lines) - _MOST} more, all in the prep export"))
    told = reading.rows(view, session) if (session := last_session(view.world)) else []
    private = [row(Span(f"For the {view.world.game.mc} only", "secret")), *found[1:]] if found else []
    return [*told, *([BLANK] if told and private else []), *private] or [hint("Nothing is outstanding.")]
