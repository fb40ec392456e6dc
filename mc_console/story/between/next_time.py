"""The page for next time: how last time went, where everyone was left, and what is looming.

`sections` gives it as plain text, for paper. The start of a session shows the same under the whole recap.
"""

from mc_console.story.between import reminders
from mc_console.story.between.reminders import Group
from mc_console.story.recap import reading
from mc_console.story.recap.telling import CLOSING, retell
from mc_console.view.common.context import Pane, View
from mc_console.view.common.game_views import Section
from mc_console.view.common.projection import project
from mc_console.view.common.rows import BLANK, Button, Do, Go, Row, Span, bullet, heading, hint, row, spaced
from mc_rules.campaign import sessions
from mc_rules.campaign.secrecy import TABLE
from mc_rules.core.state import World
from mc_rules.core.words import listed

LAST_TIME = "Last time"
_MOST = 6
_RECAP_LINES = 4
_RECAP_LETTERS = 600
"""About as much of the recap as leaves room for the rest: on screen, and on paper."""


def _session_told(world: World) -> int:
    """Returns the session that was played last, whether or not it was closed."""
    return sessions.last_session(world) if sessions.stage(world) == "start" else world.campaign.session


def last_time(view: View, room: int = _RECAP_LETTERS) -> list[str]:
    """Returns the end of the recap, a paragraph a scene, after a line that names any earlier scenes."""
    if not (session := _session_told(view.world)):
        return []
    recap = retell(project(view.table, TABLE), view.table.views.retelling, session)
    chapters = [chapter for chapter in recap.chapters if chapter.title != CLOSING]
    told: list[str] = []
    while chapters and room > 0:
        chapter, kept = chapters.pop(), list[str]()
        sentences = [line.text for line in chapter.lines if line.text]
        while sentences and room > 0:
            kept.insert(0, sentences.pop())
            room -= len(kept[0])
        opening = [f"{chapter.title}:"] if chapter.title else []
        if kept:
            told.insert(0, " ".join([*opening, "…", *kept] if sentences else [*opening, *kept]))
    if earlier := dict.fromkeys(chapter.title for chapter in chapters if chapter.title):
        told.insert(0, f"Earlier scenes: {listed(earlier)}.")
    return told


def _shortened(group: Group) -> list[str]:
    lines = [each.text for each in group.reminders]
    return [*lines[:_MOST], f"and {len(lines) - _MOST} more"] if len(lines) > _MOST + 1 else lines


def sections(view: View) -> list[Section]:
    """Returns the page as headings with lines of plain text. Those under `LAST_TIME` are paragraphs."""
    told = last_time(view)
    found = [(group.title, _shortened(group)) for group in reminders.groups(view, with_shared=False)]
    return [(LAST_TIME, told), *found] if told else [*found]


def _reminder_rows(view: View) -> list[Row]:
    groups = reminders.groups(view, with_shared=False)
    found: list[Row] = []
    for group in groups:
        if group.is_story:
            found += [BLANK, heading(group.title)]
            found += [bullet(each.text, action=each.page) for each in group.reminders[:_MOST]]
            if more := group.reminders[_MOST:]:
                found.append(hint(f"   and {len(more)} more, all in the prep export"))
    if books := [group for group in groups if not group.is_story]:
        found += [BLANK, heading("On the books")]
        found += [bullet(Span(f"{each.title}: ", "dim"), "; ".join(_shortened(each))) for each in books]
    return found


def _ways_on(view: View) -> Row:
    campaign = view.world.campaign
    if campaign.phase == "between":
        first = Button(f"Start session {campaign.session + 1}", Do("session start"))
    else:
        first = Button("Back to the table", Go(""))
    recap = Button("the whole recap", Go("recap")) if campaign.session else None
    return row(*spaced([first._replace(tone="main"), recap, Button("time passes", Go("time-passes"))]))


def story_rows(view: View) -> list[Row]:
    told = (
        [BLANK, heading(LAST_TIME), *map(row, paragraphs)]
        if (paragraphs := last_time(view, _RECAP_LINES * view.width))
        else []
    )
    return [*told, *_reminder_rows(view)] or [
        BLANK,
        hint("Nothing yet. Scenes, clocks, stakes, promises and love letters will gather here."),
    ]


def under_the_recap(view: View) -> list[Row]:
    """Returns the whole recap, to read aloud, and after it the MC's own reminders."""
    told = reading.rows(view, session) if (session := sessions.last_session(view.world)) else []
    private = _reminder_rows(view)[1:]
    if private:
        private.insert(0, row(Span(f"For the {view.world.game.mc} only", "secret")))
    return [*told, *([BLANK] if told and private else []), *private] or [hint("Nothing is outstanding.")]


def title(view: View) -> str:
    campaign = view.world.campaign
    if campaign.phase == "between":
        return f"Next time: session {campaign.session + 1}"
    return f"Where session {campaign.session} stands"


PAGE = Pane(
    title,
    "How last time ended, where everyone was left, and what is looming. It is for your eyes only. Enter on a "
    "line opens what it is about.",
    lambda view: [_ways_on(view), *story_rows(view)],
    alone=True,
)
