"""The log as rows, and its search. Only the entries in sight are read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from mc_console.line.kinds import ANYONE, Scope
from mc_console.line.tokens import quote, tokenize
from mc_console.store.log import LogEntry
from mc_console.view.common.context import View
from mc_console.view.common.events import run_on
from mc_console.view.common.rows import Button, Choose, Fill, Go, Item, Lazy, Row, Span, hint, row, spaced
from mc_console.view.common.wording import event_text
from mc_console.view.moves.picking import everyone
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import count, starting

PRIVATE = "◆"
_LOOK_BACK = 200


class Search(NamedTuple):
    """A search of the log: filters such as `who=ama session=3 kind=roll`, and other words as text to find."""

    who: str = ""
    session: str = ""
    kind: str = ""
    text: str = ""

    @classmethod
    def read(cls, query: str) -> Search:
        tokens, keys = tokenize(query), cls._fields[:-1]
        words = [f"{t.key}={t.text}" if t.key else t.text for t in tokens if t.key not in keys]
        return cls(**{t.key: t.text for t in tokens if t.key in keys}, text=" ".join(words))

    def __str__(self) -> str:
        keyed = [
            f"{key}={quote(value)}" for key, value in zip(self._fields[:-1], self, strict=False) if value
        ]
        return " ".join([*keyed, *map(quote, self.text.split())])


def entry_row(entry: LogEntry, digits: int) -> Row:
    number = [Span(f"{entry.number:>{digits}}", "dim"), Span(PRIVATE if entry.private else " ", "secret")]
    if entry.undone:
        said = [
            Span("undone ", "dim"),
            Span(event_text(entry.events[0]) if entry.events else entry.line, "struck"),
        ]
    elif entry.struck:
        said = []
    else:
        # A forecast was for that moment. The entry's own page still has it.
        said = run_on(event for event in entry.events if event.kind != "forecast") or [
            Span(entry.line, "dim")
        ]
    if first := entry.original:
        was = event_text(first.events[0]) if first.events else first.line
        said += [Span("struck " if entry.struck else " · amended from ", "dim"), Span(was, "struck")]
    return row(*number, *said, action=Go("entry", entry.number), hang=digits + 1)


def _kinds(view: View) -> list[str]:
    """The kinds of event that recent entries hold."""
    log = view.table.log
    recent = log.entries(range(max(len(log) - _LOOK_BACK, 0) + 1, len(log) + 1))
    return sorted({"roll", "note", "secret", *(event.kind for entry in recent for event in entry.events)})


def _numbers(view: View, search: Search) -> Sequence[int]:
    log = view.table.log
    if not any(search):
        return range(1, len(log) + 1)
    if search.session and not (search.session.isdecimal() and len(search.session) < 10):
        raise Refusal("A session goes by its number: session=2.")
    kind = search.kind.lower()
    cut = starting(kind, _kinds(view)) if kind else []
    return log.find(
        session=int(search.session) if search.session else None,
        who=ANYONE.read(search.who, Scope(view.world)).id if search.who else None,
        kind=(cut[0] if len(cut) == 1 else kind) or None,
        text=search.text or None,
    )


def _filters(view: View, search: Search) -> list[Button]:
    choices = {
        "who": [who.name for who in everyone(view)],
        "session": [str(number) for number in range(view.world.campaign.session, -1, -1)],
        "kind": _kinds(view),
    }
    buttons = []
    for key, values in choices.items():
        others = (value for value in ("", *values) if value != getattr(search, key))
        items = (Item(value or "any", Go("log", str(search._replace(**{key: value})))) for value in others)
        label = f"{key}: {getattr(search, key) or 'any'}"
        if (menu := Choose(f"Filter the log by {key}", tuple(items))).items:
            buttons.append(Button(label, menu))
    return [*buttons, *([Button("clear", Go("log", ""))] if any(search) else [])]


def rows(view: View, first: str = "", buttons: bool = False) -> Sequence[Row]:
    """The log's rows, filtered by the search `first` and by what is typed."""
    log, search = view.table.log, Search.read(f"{first} {view.query}")
    last: list[Row] = []
    try:
        numbers = _numbers(view, search)
    except Refusal as refusal:
        numbers, last = [], [hint(str(refusal))]
    if not len(log):
        last = [hint("Every roll and change lands here, numbered. Try: note It begins.", Fill("note"))]
    elif any(search) and not last:
        last = [hint(f"{count(len(numbers), 'entry', 'entries')} for {search}")]
    if buttons:
        writing = [Button("note", Fill("note")), Button("secret", Fill("secret"))]
        last.append(row(*spaced([*_filters(view, search), *writing])))
    digits = len(str(len(log)))
    return Lazy(len(numbers), lambda place: entry_row(log.entry(numbers[place]), digits), last)
