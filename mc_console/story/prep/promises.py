"""Open promises. A note that speaks of a promise is open until it ends in "(kept)" or "(broken)"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mc_console.store.search import Wanted
from mc_console.view.common.actions import line_for
from mc_console.view.common.context import View
from mc_console.view.common.rows import Button, Do, Go, Row, Span, bullet, spaced
from mc_console.view.common.wording import first_line
from mc_rules.core.entities import Named
from mc_rules.core.story import Note
from mc_rules.story import notes

_READ = 50
_STEMS = ("promis", "swear", "swor", "vow", "owe", "agree")
"""What the log is searched for. `_PROMISE` then tells a promise from a sword or a tower."""
_PROMISE = re.compile(r"\b(promise[sd]?|swears?|swor[en]|vow(s|ed)?|owes?|agree[sd] to)\b", re.IGNORECASE)
_PROMPT = re.compile(r"^\[.*?\]")
"""A note that was started from the MC's moves opens with what prompted it, which is no new promise."""
_OUTCOMES = ("kept", "broken")


class Promise(NamedTuple):
    text: str
    about: Named | None
    """Whom the note is on, or None for a note in the log."""
    number: int
    """The note's place among theirs, or else its entry's number."""

    def __str__(self) -> str:
        return f"{self.about.name}: {first_line(self.text)}" if self.about else first_line(self.text)


def is_open(text: str) -> bool:
    own_words = _PROMPT.sub("", text)
    return bool(_PROMISE.search(own_words)) and not text.endswith(tuple(f"({each})" for each in _OUTCOMES))


def still_open(view: View) -> Iterator[Promise]:
    """Yields those in notes on someone, and then those in the log, each newest first."""
    world, log = view.world, view.table.log
    for note in reversed(world.all(Note)):
        if is_open(note.text) and not (who := world.get(note.about, Named)).removed:
            yield Promise(note.text, who, notes.notes_on(world, who).index(note) + 1)
    searches = (Wanted(kind=kind, text=stem) for kind in notes.IN_THE_LOG for stem in _STEMS)
    numbers = {number for wanted in searches for number in log.newest(wanted, _READ)}
    for entry in log.scattered(sorted(numbers, reverse=True)):
        first = entry.events[0]
        if first.kind in notes.IN_THE_LOG and is_open(first.text):
            yield Promise(first.text, None, entry.number)


def rows(view: View) -> Iterator[Row]:
    for text, who, number in still_open(view):
        lines = {each: line_for(view, who, "renote", str(number), f"{text} ({each})") for each in _OUTCOMES}
        ways = [Button(each, Do(line)) for each, line in lines.items()]
        if who:
            ways.append(Button("open", Go("story", who.id)))
            yield bullet(Span(who.name, "name"), f": {first_line(text)} ", *spaced(ways))
        else:
            yield bullet(first_line(text), " ", *spaced(ways))
