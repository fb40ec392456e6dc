"""The log as rows, and its search. Only the entries in sight are read."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from rich.cells import cell_len

from mc_console.line.kinds import ANYTHING, Scope
from mc_console.line.tokens import quote, tokenize
from mc_console.store.log import LogEntry
from mc_console.store.search import Wanted
from mc_console.view.common.context import View
from mc_console.view.common.events import DOT, short_text
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import (
    NEWLINE,
    Ask,
    Button,
    Fill,
    Go,
    Lazy,
    Menu,
    MenuItem,
    Row,
    Span,
    hint,
    row,
    spaced,
    width_of,
)
from mc_console.view.common.wording import event_text
from mc_console.view.logbook import detail, headlines
from mc_console.view.moves.picking import everyone
from mc_rules.core.entities import Named
from mc_rules.core.refusals import Refusal
from mc_rules.core.story import Thing
from mc_rules.core.words import count, fold, starting

_LOOK_BACK = 200
_MOST = 100
"""A search stops at this many entries, and offers the ones before them."""
_READ_TOGETHER = 24
_FILTERS = ("who", "session", "kind")


class LogSearch(NamedTuple):
    """A search of the log: filters such as `who=ama session=3 kind=roll`, and other words as text to find."""

    who: str = ""
    session: str = ""
    kind: str = ""
    before: str = ""
    text: str = ""

    @classmethod
    def read(cls, query: str) -> LogSearch:
        tokens = tokenize(query)
        keys = cls._fields[:-1]
        words = [f"{t.key}={t.text}" if t.key else t.text for t in tokens if t.key not in keys]
        return cls(**{t.key: t.text for t in tokens if t.key in keys}, text=" ".join(words))

    def __str__(self) -> str:
        keyed = [
            f"{key}={quote(value)}" for key, value in zip(self._fields[:-1], self, strict=False) if value
        ]
        return " ".join([*keyed, *map(quote, self.text.split())])


def _found_in(entry: LogEntry, words: Sequence[str]) -> list[Span]:
    """The first sentence that has any of the words."""
    holding = (e for e in entry.events if "imported" not in e.data and any(w in fold(e.text) for w in words))
    return [span for event in islice(holding, 1) for span in (DOT, Span(event_text(event), "dim"))]


def _said(view: View, entry: LogEntry, room: int) -> list[Span]:
    if entry.undone:
        was = short_text(entry.events[0]) if entry.events else entry.line
        said = [Span("undone ", "dim"), Span(was, "struck")]
    else:
        said = [] if entry.struck else headlines.headline(view.world, entry, room)
    if first := entry.original:
        was = short_text(first.events[0]) if first.events else first.line
        said += [Span("struck " if entry.struck else " · amended from ", "dim"), Span(was, "struck")]
    return said


def entry_row(view: View, entry: LogEntry, words: Sequence[str] = (), is_headed: bool = False) -> Row:
    """Returns an entry's row. If its headline lacks the `words` searched for, it adds a sentence with them.

    With `is_headed`, the heading of its session stands above it.
    """
    digits = len(str(len(view.table.log)))
    plain = _entry_row(view, entry, digits, is_headed)
    shown = fold(plain.text.rpartition("\n")[2]) if words else ""
    missing = [word for word in words if word not in shown]
    return _entry_row(view, entry, digits, is_headed, *missing) if missing else plain


def _entry_row(view: View, entry: LogEntry, digits: int, is_headed: bool, *words: str) -> Row:
    room = view.width - digits - 1
    said = None if entry.undone or entry.original else headlines.heading_of(view.world, entry, room)
    if said is None:
        said = _said_and_marked(view, entry, room, words)
    above = [*headlines.session_heading(entry.session, view.width), NEWLINE] if is_headed else []
    return row(
        *above,
        Span(f"{entry.number:>{digits}} ", "dim"),
        *said,
        action=Go("entry", entry.number),
        hang=digits + 1,
        detail=partial(detail.rows, number=entry.number),
    )


def _said_and_marked(view: View, entry: LogEntry, room: int, words: Sequence[str]) -> list[Span]:
    """Returns the headline, any sentence with the `words`, and any mark, which goes at the right edge."""
    mark = headlines.mark_of(view.world, entry)
    if mark:
        room -= cell_len(mark.text) + 2
    said = _said(view, entry, room)
    if words:
        said += _found_in(entry, words)
    if mark and room < width_of(said) <= room + cell_len(mark.text) + 2:
        # The words fill their line, so the mark has the next one and is not broken in two.
        said += [NEWLINE, Span(" " * (view.width - cell_len(mark.text))), mark]
    elif mark:
        said += [Span(" " * (max(room - width_of(said), 0) + 2)), mark]
    return said


def _kinds(view: View) -> list[str]:
    """The kinds of event that recent entries hold."""
    log = view.table.log
    recent = log.entries(range(max(len(log) - _LOOK_BACK, 0) + 1, len(log) + 1))
    return sorted({"roll", "note", "secret", *(event.kind for entry in recent for event in entry.events)})


def _number(text: str, refusal: str) -> int | None:
    if text and not (text.isdecimal() and len(text) < 10):
        raise Refusal(refusal)
    return int(text) if text else None


def _wanted(view: View, search: LogSearch) -> Wanted:
    kind = search.kind.lower()
    cut = starting(kind, _kinds(view)) if kind else []
    wanted = Wanted(
        session=_number(search.session, "A session goes by its number: session=2."),
        who=ANYTHING.read(search.who, Scope(view.world)).id if search.who else None,
        kind=(cut[0] if len(cut) == 1 else kind) or None,
        text=search.text or None,
        before=_number(search.before, "An entry goes by its number: before=120."),
    )
    return view.table.log.while_typing(wanted) if view.query else wanted


def filter_menu(view: View, about: About) -> Menu | None:
    """Returns the menu of one filter. `about` is the filter's name, and then the search as it stands."""
    key, _, query = str(about).partition(" ")
    search = LogSearch.read(query)
    world = view.world
    if key == "who":
        values = [who.name for who in (*everyone(view), *world.all(Thing))]
    elif key == "session":
        values = [str(session) for session in range(world.campaign.session, -1, -1)]
    else:
        values = _kinds(view)
    others = (value for value in ("", *values) if value != getattr(search, key))
    items = [MenuItem(value or "any", Go("log", str(search._replace(**{key: value})))) for value in others]
    return Menu(f"Filter the log by {key}", items)


def _filters(view: View, search: LogSearch) -> list[Button]:
    buttons = [
        Button(f"{key}: {getattr(search, key) or 'any'}", Ask("log-filter", f"{key} {search}"))
        for key in _FILTERS
        if key != "who" or view.world.all(Named)
    ]
    if any(search):
        buttons.append(Button("clear", Go("log", "")))
    return buttons


def _tally(search: LogSearch, wanted: Wanted, newest: list[int]) -> Row:
    said = f"{count(min(len(newest), _MOST), 'entry', 'entries')} for {search}"
    if len(newest) > _MOST:
        stopped_at = newest[_MOST - 1]
    elif wanted.after:
        stopped_at = wanted.after + 1
    else:
        return hint(said)
    earlier = Go("log", str(search._replace(before=str(stopped_at))))
    return row(Span(f"{said}, back to entry {stopped_at} ", "dim"), Button("earlier", earlier))


def rows(view: View, first: str = "", buttons: bool = False) -> Sequence[Row]:
    """The log's rows, filtered by the search `first` and by what is typed."""
    log = view.table.log
    search = LogSearch.read(f"{first} {view.query}")
    newest: list[int] = []
    last: list[Row] = []
    if not len(log):
        last = [hint("Every roll and change lands here, numbered. Try: note It begins.", Fill("note"))]
    elif any(search):
        try:
            wanted = _wanted(view, search)
            newest = log.newest(wanted, _MOST + 1)
            last = [_tally(search, wanted, newest)]
        except Refusal as refusal:
            last = [hint(str(refusal))]
    if buttons:
        writing = [Button("note", Fill("note")), Button("secret", Fill("secret"))]
        last.append(row(*spaced([*_filters(view, search), *writing, Button("find anything", Go("find"))])))
    if not any(search):
        return _every_entry(view, last)
    return _found_entries(view, newest[:_MOST], fold(search.text).split(), last)


def _found_entries(view: View, newest: list[int], words: list[str], last: Sequence[Row]) -> Sequence[Row]:
    """Returns a row for each of the `newest` entries, oldest first. They are read a few at a time."""

    @cache
    def batch(number: int) -> list[LogEntry]:
        start = number * _READ_TOGETHER
        return view.table.log.scattered(newest[start : start + _READ_TOGETHER])

    def found(place: int) -> LogEntry:
        number, at = divmod(len(newest) - 1 - place, _READ_TOGETHER)
        return batch(number)[at]

    def found_row(place: int) -> Row:
        entry = found(place)
        opens_a_session = place == 0 or found(place - 1).session != entry.session
        is_itself_a_heading = any("began" in event.data for event in entry.events)
        return entry_row(view, entry, words, is_headed=opens_a_session and not is_itself_a_heading)

    return Lazy(len(newest), found_row, last)


def _every_entry(view: View, last: Sequence[Row]) -> Sequence[Row]:
    """A row for each entry, so that any can be made without reading those before it."""
    log = view.table.log

    def made(place: int) -> Row:
        entry = log.entry(place + 1)
        return entry_row(view, entry, is_headed=place == 0 and entry.session == 0)

    return Lazy(len(log), made, last)
