"""Working out the table as if one entry had been another line, or had never been.

Two timelines run side by side from that entry: `old` as the log has it, and `new` as it would have gone.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress

from mc_console.amend import REACH, meaning
from mc_console.amend.timeline import NOTHING, Played, Rewinding, Rulebooks, Timeline, homebrew_of
from mc_console.store import versions
from mc_console.store.changes import between
from mc_console.store.errors import damaged
from mc_console.store.log import Original
from mc_console.store.schema import RULES
from mc_console.store.versions import Version
from mc_console.table.dice import DiceAgain, NoSuchDice, RecordedDice, recovered
from mc_console.table.table import Table
from mc_console.talk.refusals import Narration, Readings
from mc_rules.core.dice import Dice, DiceNeeded, Die
from mc_rules.core.entities import Entity, Someone
from mc_rules.core.events import Event, with_facts
from mc_rules.core.facts import Learned
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import RECENT, Change
from mc_rules.core.story import Rewording
from mc_rules.core.words import clean
from mc_rules.story import notes
from mc_rules.story.rewording import label_of_private

_PAGE = 25
_INSTEAD = "Correct it with `fix` instead."


class Past:
    """The table just before one entry, and the play since. It is read a page at a time."""

    def __init__(self, table: Table, number: int) -> None:
        self.table, self.number = table, number
        standing = versions.standing(table.log, table.world.state.number, REACH)
        if number not in standing:
            raise Refusal(
                f"Entry {number} is out of reach: it is more than {REACH:,} entries back. {_INSTEAD}"
            )
        self.played = versions.played(table.log, table.world.state.number, REACH + RECENT)
        self.rulebooks: Rulebooks = {
            homebrew_of(table.world.campaign): (table.game, table.world.content, table.grammar)
        }
        self.story: list[Version] = []
        self.entities: list[Entity] = []
        self._unread = [each for each in standing if each >= number]
        self._rewinding = Rewinding(table.world.state.entities, table.game.stored)

    def read(self) -> Iterator[None]:
        while not self.entities:
            page = versions.story(self.table.log, self._unread[-_PAGE:])
            if lost := [each.number for each in page if each.changes is None]:
                raise Refusal(f"Entry {lost[-1]} is from an older save format, and out of reach. {_INSTEAD}")
            try:
                for each in reversed(page):
                    self._rewinding.take_back(each.changes or ())
                if len(self._unread) <= _PAGE:
                    self.entities = self._rewinding.entities()
            except (ValueError, LookupError, TypeError) as error:
                raise damaged(self.table.path, "what its entries changed does not fit") from error
            self.story[:0] = page
            del self._unread[-_PAGE:]
            yield


def _recent(played: Sequence[int], number: int) -> tuple[int, ...]:
    place = bisect_left(played, number)
    return tuple(played[max(place - RECENT, 0) : place])


class Replay:
    """One revision being worked out. An empty `line` strikes the entry.

    `dice` are the ones to play `line` with, where not the entry's own. Failing those, `fresh` are thrown.
    """

    def __init__(
        self, past: Past, line: str, dice: Sequence[Die] | None = None, fresh: Dice | None = None
    ) -> None:
        self.past, self.line, self._dice, self._fresh = past, line, dice, fresh
        self.rewritten: list[tuple[Version, Version]] = []
        """Each entry that now goes differently, before and after. The revised one is first."""
        self._differing: set[int] = set()
        self._steps = self._work()
        self._stopped: Exception | None = None

    def advance(self, most: int | None = None) -> bool:
        """Does at most that many steps of the work, each about one entry's worth. True once it is done."""
        if self._stopped:
            raise self._stopped.with_traceback(None)
        try:
            return all(done != most for done, _ in enumerate(self._steps, 1))
        except Exception as error:
            self._stopped = error
            raise

    def changes(self) -> list[Change]:
        """From the table as it stands to the table as it would have."""
        return between(self.past.table.world.state.entities, self.new.state.entities, sorted(self._differing))

    def _work(self) -> Iterator[None]:
        past = self.past
        yield from past.read()
        self.old, self.new = (Timeline(past.table, past.entities, past.rulebooks) for _ in range(2))
        revised = sorted({*past.played, past.number} if self.line else {*past.played} - {past.number})
        for entry in past.story:
            for timeline, played in ((self.old, past.played), (self.new, revised)):
                timeline.state.number, timeline.state.recent = entry.number, _recent(played, entry.number)
                timeline.state.precedent = () if entry.number == past.number else entry.events
                timeline.is_from_a_phone = entry.sender is not None and entry.number != past.number
                timeline.recorded = (*entry.events, *(entry.original.events if entry.original else ()))
            if entry.number == past.number:
                self._revise(entry)
            elif not self._differing and self.old.state.recent == self.new.state.recent:
                return  # The two have come together again, so the rest goes as it did.
            elif entry.line:
                yield
                self._play_again(entry)
            else:
                self._take(entry, NOTHING)  # A struck entry may still move to another session.

    def _revise(self, entry: Version) -> None:
        # The screen offers to enter a reading or a note, which must then amend the entry and not follow it.
        try:
            self._play_instead(entry)
        except Readings as several:
            raise several.within(f"amend {entry.number}") from None
        except Narration as prose:
            raise Refusal(str(prose)) from None

    def _play_instead(self, entry: Version) -> None:
        dice = self._thrown_by_program(entry) if self._dice is None else self._dice
        now = NOTHING
        if self.line:
            try:
                now = self.new.play(self.line, DiceAgain(dice))
            except NoSuchDice:
                fresh = RecordedDice(self._fresh) if self._fresh else None
                now = self.new.play(self.line, fresh)
                dice = fresh.collect() if fresh else ()
            if not any(now.outcome):
                raise Refusal(f"That line would have done nothing. To do without it: strike {entry.number}")
        self._require_what_was_revealed(entry, now)
        first = entry.original or Original(line=entry.line, events=entry.events)
        original = None if now.line == first.line else first
        self._take(entry, now, line=now.line, dice=tuple(dice), original=original, rules=RULES)

    def _require_what_was_revealed(self, entry: Version, now: Played) -> None:
        """Refuses to take something private from under a later entry that revealed it."""
        if _writes_a_note(entry.events) and _writes_a_note(now.outcome.events):
            return
        for later in self.past.story:
            if _reveals(later, entry.number):
                raise Refusal(f"{_named(later)} revealed that. Strike it first.")

    def _thrown_by_program(self, entry: Version) -> Sequence[Die]:
        """Format 1 kept typed faces and the program's alike, so the line itself has to tell which."""
        if entry.dice is not None:
            return entry.dice
        try:
            with suppress(Refusal):
                self.old.play(entry.line, None)
        except DiceNeeded:
            return recovered(entry.changes or ())
        return ()

    def _play_again(self, entry: Version) -> None:
        recorded = entry.changes or []
        dice = recovered(recorded) if entry.dice is None else entry.dice
        now = self.new.attempt(entry.line, DiceAgain(dice))
        if now.does(recorded, entry.events) or self._differs_only_in_its_sums(entry, now):
            return self._take(entry, now)
        # The revision may not be the cause: the rules or a pack may have changed since the line was played.
        then = self.old.attempt(entry.line, DiceAgain(dice))
        if then.fields != recorded and not then.refusal and now.does(then.fields, then.outcome.events):
            return self._keep(entry, is_unaffected=True)
        if then.refusal or not meaning.reproduces(then.fields, recorded):
            return self._keep(entry, is_unaffected=False)
        if now.refusal:
            raise Refusal(f"{_named(entry)} could no longer happen. {now.refusal}")
        if shift := meaning.shift(self.old.world, then, self.new.world, now):
            raise Refusal(f"{_named(entry)} would now {shift}. Amend or strike it first.")
        return self._take(entry, now, then)

    def _differs_only_in_its_sums(self, entry: Version, now: Played) -> bool:
        """The usual case, which needs no second look: the same people and things, some of them revised."""
        touched = {each.id for each in now.fields}
        campaign = self.old.world.campaign
        has_todays_rules = entry.rules == RULES and not (campaign.packs or campaign.game_file)
        return (
            has_todays_rules
            and now.line == entry.line
            and now.tells_of(entry.events)
            and touched == {each.id for each in entry.changes or ()}
            and not touched.isdisjoint(self._differing)
        )

    def _keep(self, entry: Version, is_unaffected: bool) -> None:
        """An entry that would come out differently even with no revision stays as it was recorded.

        That is safe if the revision is known not to affect it, or has touched nobody in it.
        """
        recorded, old, new = entry.changes or [], self.old.state.entities, self.new.state.entities
        involved = {*(who for event in entry.events for who in event.who), *(each.id for each in recorded)}
        touched = set() if is_unaffected else involved & self._differing
        if any(isinstance(old.get(id_), Someone) for id_ in touched) or not meaning.fits(recorded, new):
            raise Refusal(
                f"{_named(entry)} cannot be played again as it was, since the rules or a pack have changed. "
                f"So entry {self.past.number} is out of reach. {_INSTEAD}"
            )
        self.old.apply(recorded)
        self.new.apply(recorded)
        self._compare(involved)

    def _take(self, entry: Version, now: Played, then: Played | None = None, **revised: object) -> None:
        """Moves both timelines past an entry, and notes how it now goes."""
        recorded = entry.changes or []
        touched = {each.id for each in (*recorded, *now.fields)}
        # Entities that a step has just built are quicker to use than ones rebuilt from the record.
        ready = then if touched & self._differing or now.fields != recorded else now
        if ready and ready.fields == recorded:
            self.old.state.apply(ready.outcome.changes)
        else:
            self.old.apply(recorded)
        self.new.state.apply(now.outcome.changes)
        self._compare(touched)
        session, events = self.new.world.campaign.session, tuple(now.outcome.events)
        told = {"session": session, "events": events, "changes": now.fields}
        if revised or any(getattr(entry, name) != value for name, value in told.items()):
            self.rewritten.append((entry, entry.model_copy(update=told | revised)))

    def _compare(self, ids: set[int]) -> None:
        old, new = self.old.state.entities, self.new.state.entities
        self._differing -= ids
        self._differing |= {i for i in ids if old.get(i) is not new.get(i) and old.get(i) != new.get(i)}


def _writes_a_note(events: Sequence[Event]) -> bool:
    return any(event.kind in (*notes.IN_THE_LOG, "memo") and event.private for event in events)


def _reveals(later: Version, number: int) -> bool:
    """Whether an entry reveals the note that an earlier one wrote, or adds what it told to the recap."""
    if any(learned.secret == number for _, learned in with_facts(later.events, Learned)):
        return True
    label = label_of_private(number)
    made = (each.after for each in later.changes or () if each.stored_as == Rewording.stored_as)
    return any(isinstance(each, dict) and each.get("sentence") == label for each in made)


def _named(entry: Version) -> str:
    line = clean(entry.line)
    return f"Entry {entry.number} ({line if len(line) <= 60 else line[:59] + '…'})"
