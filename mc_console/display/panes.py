"""The panes that every game has, the top line, and the keys that open pages."""

from mc_console.display import waiting
from mc_console.phones.console import requests
from mc_console.phones.seats.showing import to_the_mc
from mc_console.story.prep import threat_list
from mc_console.view.common.context import Pane, View
from mc_console.view.common.events import DOT
from mc_console.view.common.game_views import Shortcut
from mc_console.view.common.rows import Ask, Go, Row, Span, row, trimmed, width_of
from mc_console.view.logbook import log
from mc_rules.campaign.sessions import stage
from mc_rules.core.words import count
from mc_rules.story import scenes


def _summary(id_: int, view: View) -> list[Row]:
    from mc_console.story.memory import summary  # The story pages would slow the launch.

    return summary.rows(id_, view)


THREATS = Pane(
    threat_list.title,
    "Everyone and everything that the PCs are up against: those in the scene first, and then each front. The "
    "clock nearest its end is on the right. Type to filter by any word of the prep. Enter opens a threat's "
    "actions.",
    lambda view: threat_list.rows(view, _summary),
    filters=True,
    detail_title="At a glance",
)
WAITING = Pane(
    waiting.title,
    "What is unfinished, newest first: open rolls, offers and hold. None of it blocks play. On a roll, "
    "a digit picks that option, Enter asks for the picks and then settles it, and Delete drops it. On hold, "
    "a digit spends it on that option.",
    waiting.rows,
)
LOG = Pane(
    lambda view: "Log",
    "The whole campaign, an entry a line, by session and scene. Type to search, with who=NAME, session=N or "
    "kind=roll among the words. Enter or a click shows an entry's arithmetic and what it changed, and "
    "corrects it.",
    log.rows,
    filters=True,
    from_end=True,
    detail_title="The entry in full",
)

_ROOM_FOR_THE_GAME = 100
"""From this width on, the top line names the game."""
_PHASES = {
    "between": "after session {}",
    "start": "session {} starting",
    "play": "session {}",
    "end": "session {} ending",
}


def status(view: View) -> Row:
    """Returns the top line: where play has got to on the left, and how the program stands on the right."""
    right, action = _standing(view)
    left = trimmed(_whereabouts(view), view.width - width_of(right))
    return row(*left, *right, action=action, clip=True)


def _whereabouts(view: View) -> list[Span]:
    campaign = view.world.campaign
    is_new = campaign.phase == "between" and not (campaign.session or campaign.closed)
    when = "before the first session" if is_new else _PHASES[stage(view.world)].format(campaign.session)
    spans = [Span(campaign.name, "name"), DOT, Span(when)]
    if view.table.views.in_scene(view.world):
        spans += [DOT, Span(view.table.views.scene.title(view).partition(" · ")[0], "bad")]
    if where := scenes.title(view.world):
        spans += [DOT, Span(where)]
    return spans


def _standing(view: View) -> tuple[list[Span], Go | None]:
    """Returns the right end of the top line, and the page that a click on the line opens."""
    spans: list[Span] = []
    page = None
    if notices := view.table.notices:
        spans.append(Span(f" ! {count(len(notices), 'notice')} in settings ·", "warn"))
        page = Go("settings")
    phones = to_the_mc(view.table)
    if phones.url:
        spans += requests.status(view, phones)
    elif phones.have_stopped:
        spans.append(Span(" phones: off ·", "warn"))
    if page is None and (phones.url or phones.have_stopped):
        page = Go("phones")
    if view.width >= _ROOM_FOR_THE_GAME:
        spans.append(Span(f" {view.world.game.name} ·", "dim"))
    return [*spans, Span(" saved", "dim")], page


def shortcuts(view: View) -> list[Shortcut]:
    return [
        Shortcut("f2", "Session", Go("session")),
        *view.table.views.shortcuts,
        Shortcut("f5", "Moves", Ask("moves")),
        Shortcut("f6", "Threats", Go("threats")),
        Shortcut("f7", "Log", Go("log")),
        Shortcut("f8", f"{view.world.game.mc} moves", Go("mc-moves")),
    ]
