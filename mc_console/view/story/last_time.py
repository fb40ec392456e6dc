"""Where things stand: what an MC needs to be reminded of after a week away."""

from mc_console.view.common.context import View
from mc_console.view.common.game_views import Section
from mc_console.view.common.rows import BLANK, Row, bullet, heading, hint
from mc_rules.campaign import clocks
from mc_rules.core.entities import Hold, Offer, Threat
from mc_rules.core.words import listed
from mc_rules.moves import holds, rolls

_MOST = 12
_NOTES = 4


def last_session(view: View) -> int:
    campaign = view.world.campaign
    return campaign.session - (campaign.phase != "between" and campaign.session > 0)


def _notes(view: View) -> list[str]:
    log, session = view.table.log, last_session(view)
    numbers = sorted([*log.find(session=session, kind="note"), *log.find(session=session, kind="secret")])
    events = [event for entry in log.entries(numbers[-_NOTES:]) for event in entry.events]
    return [("Secret: " if e.private else "") + e.text for e in events if e.kind in ("note", "secret")]


def sections(view: View) -> list[Section]:
    world = view.world
    live = [who for who in world.all(Threat) if not (who.dead or who.away)]
    held = [(world.name(hold.holder), hold) for hold in world.all(Hold)]
    new = [who.name for who in live if who.since == last_session(view)]
    more = [f"{len(new) - 2 * _MOST} more"] if len(new) > 2 * _MOST else []
    found: list[Section] = [
        ("Where you left off", _notes(view)),
        *view.table.views.outstanding(world),
        (
            "Hold",
            [f"{name[0].upper()}{name[1:]} holds {h.left} ({holds.describe(world, h)})" for name, h in held],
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
    found: list[Row] = []
    for title, lines in sections(view):
        found += [BLANK, heading(title), *map(bullet, lines[:_MOST])]
        if len(lines) > _MOST:
            found.append(hint(f"   and {len(lines) - _MOST} more, all in the prep export"))
    return found[1:] or [hint("Nothing is outstanding.")]
