"""The lines `amend` and `strike`: what they ask for, their entry and their preview."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from mc_console.amend import fixing
from mc_console.amend.replay import Past, Replay
from mc_console.line.kinds import ENTRY, TEXT
from mc_console.line.parsing import names
from mc_console.line.verbs import Verb, rest, word
from mc_console.store import versions
from mc_console.store.changes import by_field
from mc_console.store.log import REVISION
from mc_console.table.table import Table
from mc_console.view.common.replies import Preview, Reply
from mc_console.view.common.wording import event_text
from mc_console.view.logbook import differences
from mc_rules.core.business import Offer
from mc_rules.core.dice import Die
from mc_rules.core.events import SHOWS, Event
from mc_rules.core.play import Outcome
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import count
from mc_rules.moves import rolls

_STEPS_A_PREVIEW = 16
_MOST_DIFFERENCES = 20
_MOST_ROLLS = 5
_MOST_WARNINGS = 3


class Revision(NamedTuple):
    """The entry to revise, the line that it becomes (none, to strike it), and any dice other than its own."""

    number: int
    line: str
    dice: tuple[Die, ...] | None = None


def _request(table: Table, number: int, line: str) -> Revision:
    """To amend a revision is to amend its entry again, and to strike one is to take it back."""
    entry = table.entry_at(number)
    if entry.undone:
        raise Refusal(f"Entry {number} is undone, so there is nothing to change.")
    if entry.revises is None:
        if entry.struck and not line:
            raise Refusal(f"Entry {number} is struck already.")
        return Revision(number, line)
    if line:
        return Revision(entry.revises, line)
    later = [n for n in table.log.find(kind=REVISION) if n > number]
    if again := [each.number for each in table.log.entries(later) if each.revises == entry.revises]:
        raise Refusal(
            f"Entry {entry.revises} was changed again by entry {again[-1]}. Strike that, or amend it."
        )
    was = next(each for each in versions.replaced_by(table.log, number) if each.number == entry.revises)
    return Revision(was.number, was.line, was.dice)


def revise(table: Table, number: int, line: str = "") -> Reply:
    request = _request(table, number, line)
    replay = Replay(Past(table, request.number), request.line, request.dice, table.dice)
    replay.advance()
    typed = f"amend {number} {line}" if line else f"strike {number}"
    return table.record(typed, _outcome(replay), [now for _, now in replay.rewritten])


class Previews:
    """Previews of revisions. Each call does a little of the work, and the next for the same line goes on."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._moment: object = None
        self._past: Past | None = None
        self._working: tuple[Revision, Replay] | None = None

    def of(self, number: int, line: str = "") -> Preview:
        table, request = self._table, _request(self._table, number, line)
        moment = table.world.state.number, table.world.state.latest, table.grammar, request.number
        if self._past is None or moment != self._moment:
            self._past, self._working, self._moment = Past(table, request.number), None, moment
        if self._working is None or self._working[0] != request:
            self._working = request, Replay(self._past, request.line, request.dice)
        replay = self._working[1]
        if replay.advance(_STEPS_A_PREVIEW):
            outcome = _outcome(replay)
            return Preview(outcome.events, message="" if outcome.events else "That changes nothing.")
        so_far = [event.text for event in _headline(replay)] if replay.rewritten else []
        later = count(len(table.log) - request.number, "later entry", "later entries")
        return Preview(message=" · ".join([*so_far, f"Working through {later}…"]), unfinished=True)


def _said(text: str, **data: int) -> Event:
    """Private, since it may tell of a secret. Players simply see the story as it now goes."""
    return Event(kind=REVISION, text=text, private=True, data={**data})


def _headline(replay: Replay) -> Iterator[Event]:
    now = replay.rewritten[0][1]
    headline = _said(f"Entry {now.number} is {'amended' if now.line else 'struck'}", revises=now.number)
    if any(not event.private for version in replay.rewritten[0] for event in version.events):
        headline.data[SHOWS] = 1
    yield headline
    if now.events:
        yield _said(f"It now reads: {event_text(now.events[0])}")


def _outcome(replay: Replay) -> Outcome:
    (was, now), changes = replay.rewritten[0], replay.changes()
    if (was.line, was.events, was.changes) == (now.line, now.events, now.changes):
        return Outcome([], [])
    world = replay.past.table.world
    found = (
        [*differences.sentences(world, by_field(changes)), *_waiting(world, replay.new.world)]
        if changes
        else []
    )
    told = _at_most(_MOST_DIFFERENCES, found, "difference") or ["This changes nobody's sheet"]
    told += _at_most(_MOST_ROLLS, list(_other_results(replay)), "roll")
    warnings = [
        f"Entry {now.number}: {event.text}"
        for was, now in replay.rewritten
        for event in now.events
        if event.kind == "warning" and event not in was.events
    ]
    warned = [
        Event(kind="warning", text=t, private=True) for t in _at_most(_MOST_WARNINGS, warnings, "warning")
    ]
    return Outcome(changes, [*_headline(replay), *map(_said, told), *warned])


def _at_most(most: int, texts: list[str], what: str) -> list[str]:
    return [*texts[:most], count(len(texts) - most, f"more {what}")] if len(texts) > most else texts


def _other_results(replay: Replay) -> Iterator[str]:
    """Later rolls that land in another band, since what was told of them may no longer fit."""
    for was, now in replay.rewritten[1:]:
        rolled = ([event for event in each.events if event.kind == "roll"] for each in (was, now))
        for before, after in zip(*rolled, strict=False):
            if (band := before.data.get("band")) != after.data.get("band"):
                yield f"Entry {now.number} is no longer a {str(band).replace('-', '–')}: {event_text(after)}"


def _waiting(now: World, then: World) -> Iterator[str]:
    def business(world: World) -> list[str]:
        return [
            *(rolls.summary(world, r) for r in rolls.open_rolls(world)),
            *(o.text for o in world.all(Offer)),
        ]

    before, after = business(now), business(then)
    yield from (f"No longer waiting: {each}" for each in before if each not in after)
    yield from (f"Now waiting: {each}" for each in after if each not in before)


def preview(table: Table, number: int, line: str = "") -> Preview:
    return table.attached(Previews).of(number, line)


def verbs() -> list[Verb]:
    number, line = word("number", ENTRY, "The entry's number"), replace(TEXT, hint="LINE")
    log = partial(Verb, group="The log", at_table=True)
    return [
        log("fix", fixing.fix, "Correct an old entry",
            "Shows what an entry changed. Given a line, plays it as the correction. Nothing is recomputed.",
            "fix 3", (number, rest("line", line, "The line that corrects it", raw=True)),
            preview=fixing.preview, replay=fixing.replay),
        log("amend", revise, "Amend an old entry",
            "Works the table out as if an entry had been this line. Later entries keep their dice.",
            "amend 1 rename The Long Road",
            (number, rest("line", line, "What it should have been", required=True, raw=True)),
            first_look=names.passing_over("entry", "line"), preview=preview),
        log("strike", revise, "Strike an old entry",
            "Works the table out as if an entry had never been. The log keeps it, marked.", "strike 1",
            (number,), preview=preview),
    ]  # fmt: skip
