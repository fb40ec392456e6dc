"""The page that searches everything as you type."""

from mc_console.store.log import LogEntry
from mc_console.story.memory import finding
from mc_console.story.memory.finding import Match
from mc_console.story.memory.naming import session_called, sort_of
from mc_console.view.common.context import Pane, View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import BLANK, Button, Go, Row, Span, heading, hint, row
from mc_console.view.common.wording import event_text, first_line
from mc_console.view.logbook import log
from mc_console.view.logbook.headlines import audience_mark
from mc_rules.core.entities import Prepared
from mc_rules.core.words import fold


def _match_row(match: Match) -> Row:
    who = match.who
    about = [sort_of(who), match.why, who.description if isinstance(who, Prepared) else ""]
    said = " · ".join(map(first_line, filter(None, about)))
    return row(Span(who.name, "name"), Span(f"  {said}", "dim"), action=Go("story", who.id), clip=True)


def _entry_row(view: View, entry: LogEntry, words: list[str]) -> Row:
    """An entry by the event that holds most of the words."""
    texts = [event_text(event) for event in entry.events] or [entry.line]
    best = max(texts, key=lambda text: sum(word in fold(text) for word in words))
    mark = f" · {audience_mark(view.world, entry.events[0]).text}" if entry.private and entry.events else ""
    when = Span(f"  {session_called(entry.session)}{mark}", "dim")
    return row(
        Span(f"{entry.number} ", "dim"),
        first_line(best),
        when,
        action=Go("entry", entry.number),
        clip=True,
    )


def _rows(view: View, first: str) -> list[Row]:
    if not view.query:
        finding.cards(view.world)  # So that the first keystroke does not pay for them.
        return [hint("Type to find people, places, fronts, clues, notes and the log.")]
    words, matches, entries = finding.find(view.table, view.query, typing=view.query != first)
    found = [_match_row(match) for match in matches]
    if entries:
        every = Button("all of them", Go("log", str(log.LogSearch(text=" ".join(words)))))
        title = row(*heading("In the log", "newest first").parts, " ", every)
        found += [*([BLANK] if found else []), title, *(_entry_row(view, entry, words) for entry in entries)]
    return found or [hint(f"Nothing mentions “{view.query}”.")]


def page(view: View, about: About) -> Pane:
    """`about` is what it opens by searching for: some words, or someone's id."""
    first = (view.world.name(about) if isinstance(about, int) else about or "").strip()
    return Pane(
        lambda view: "Find",
        "Searches names, notes, prep, where people were met, and the log, best first. Every word must be "
        "there, in any order. Enter opens what is under the cursor.",
        lambda view: _rows(view, first),
        filters=True,
        query=first,
    )
