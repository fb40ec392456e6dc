"""Line in; step, save, and only then tell the listeners."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar

from mc_console import games
from mc_console.line.grammar import Grammar
from mc_console.line.verbs import Verb
from mc_console.store import backups
from mc_console.store.homebrew import HeldEdit, InUse
from mc_console.store.log import LogEntry
from mc_console.store.save import Save
from mc_console.store.schema import RULES
from mc_console.store.versions import Version
from mc_console.table import faults, undoing
from mc_console.table.backing_up import AutomaticBackups
from mc_console.table.dice import RecordedDice
from mc_console.table.dice import seeded as seeded
from mc_console.table.homebrew.packs import Packs
from mc_console.table.homebrew.shelf import Shelf
from mc_console.talk.meaning import Context
from mc_console.talk.reading import Understood, understand
from mc_console.talk.teaching import stray_talk
from mc_console.view.common.game_views import GameViews
from mc_console.view.common.replies import Preview, Reply
from mc_rules import Refusal
from mc_rules.core import limits
from mc_rules.core.dice import Dice, DiceNeeded
from mc_rules.core.entities import Campaign, Named
from mc_rules.core.events import with_facts
from mc_rules.core.facts import Learned
from mc_rules.core.game import Game
from mc_rules.core.pack_format import Content
from mc_rules.core.play import Outcome
from mc_rules.core.state import RECENT, Change, World
from mc_rules.core.words import clean_lines, count

if TYPE_CHECKING:
    from mc_console.talk.phrases import Phrase

_REMEMBERED = 200
"""How many of its own entries a table can name, should another program write over them."""


T = TypeVar("T")


class Features(NamedTuple):
    """What the rest of the program gives a table."""

    verbs: Callable[[Table], list[Verb]]
    """Makes the verbs that it has besides its game's: those about the table itself."""
    on_offer: Callable[[Table, Sequence[Named]], Sequence[Phrase]]
    """Lists the buttons on the screen, and those in the menus of some people."""


class Table:
    """An open campaign. `commands.opening` makes one with all its verbs."""

    def __init__(self, save: Save, features: Features, dice: Dice | None = None) -> None:
        self.save, self.path, self.log = save, save.path, save.log
        self.folder = save.path.absolute().parent
        """Where `switch`, `copy` and `campaign` look for campaigns by name."""
        self.features = features
        self.dice = dice or seeded(None)
        self.shelf = Shelf(save)
        self.listeners: list[Callable[[], None]] = []
        self.on_close: list[Callable[[], None]] = []
        self.just_named: list[int] = []
        """The people of the last line, whom "he" or "she" may mean in the next."""
        self._attached: dict[object, Any] = {}
        self._backups = AutomaticBackups(save)
        self._bookmarks = save.bookmarks()
        self._foreseen: tuple[object, Understood] | None = None
        """The last line that was understood with no dice, and what it was read against."""
        self._played_here: deque[LogEntry] = deque(maxlen=_REMEMBERED)
        self._overwritten = ""
        """What to tell the MC, once another program has written a different log over the save."""
        self._load()

    def _load(self) -> None:
        campaign = self.save.campaign()
        self._use(Packs(campaign, self.shelf, lambda game: self.save.load(game.stored)), campaign)
        self.world = World(self.save.load(self.game.stored), self.packs.rulebook.content, self.game)

    @classmethod
    def open(cls, path: Path, features: Features, dice: Dice | None = None, read_only: bool = False) -> Self:
        with backups.offered(path):
            save = Save(path, read_only)
            try:
                return cls(save, features, dice)
            except BaseException:
                save.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.close()

    def close(self) -> None:
        for closing in self.on_close:
            closing()
        self.save.close()

    def attached(self, make: Callable[[Table], T]) -> T:
        """Returns what a feature keeps for as long as this table is open. The first call makes it."""
        if make not in self._attached:
            self._attached[make] = make(self)
        kept: T = self._attached[make]
        return kept

    def remember(self, key: str, text: str) -> None:
        """Keeps a bookmark, outside undo. One that cannot be saved still lasts until the table closes."""
        text = text.encode(errors="replace").decode()
        if self.recall(key) != text:
            self._bookmarks[key] = text
            with suppress(Refusal):
                self.save.bookmark(key, text)

    def recall(self, key: str) -> str:
        return self._bookmarks.get(key, "")

    def entry_at(self, number: int) -> LogEntry:
        """Returns the entry that a line names, or raises `Refusal`."""
        if not 1 <= number <= len(self.log):
            raise Refusal(
                f"There is no entry {number}. The log has {count(len(self.log), 'entry', 'entries')}."
            )
        return self.log.entry(number)

    @cached_property
    def views(self) -> GameViews:
        return games.views(self.game)

    @property
    def dice(self) -> Dice:
        """Whatever these throw during a line is kept in that line's entry."""
        return self._dice

    @dice.setter
    def dice(self, source: Dice) -> None:
        self._dice = RecordedDice(source)

    @property
    def notices(self) -> list[str]:
        return [*filter(None, [self._overwritten]), *self.packs.notices, *self._stray_talk()]

    @property
    def held_edit(self) -> HeldEdit | None:
        return self.packs.held

    @property
    def homebrew(self) -> dict[str, InUse]:
        copies = self.packs.rulebook.copies(self.world.campaign.editions)
        return {copy.path: InUse(copy, self.packs.places.get(copy.path)) for copy in copies}

    def _use(self, packs: Packs, campaign: Campaign) -> None:
        self._stray_talk = cache(lambda: stray_talk(self.grammar, self.world))
        self.game = packs.rulebook.game
        self.lines = games.lines(self.game)
        self.grammar, self.packs = self.grammar_for(packs.rulebook.content), packs
        self.shelf.keep(packs.rulebook.copies(campaign.editions))

    def grammar_for(self, content: Content, game: Game | None = None) -> Grammar:
        lines = games.lines(game) if game else self.lines
        own = self.features.verbs(self)
        # A pack's pool may have any id, but must not take the word of a verb such as `undo`.
        taken = {verb.word for verb in own}
        games_own = [verb for verb in lines.kept_verbs(content) if verb.subject or verb.word not in taken]
        return Grammar([*games_own, *own], lines, lines.on_rolls(content))

    def reload_packs(self) -> bool:
        if self.packs.current(self.world.campaign):
            return False
        campaign = self.world.campaign
        self._use(Packs(campaign, self.shelf, lambda game: self.world.state), campaign)
        self.world.content, self.world.game = self.packs.rulebook.content, self.game
        return True

    def _catch_up(self) -> bool:
        """Reads the save again if another program has written over it. Returns whether play in it differs."""
        if self.save.read_only or not self.save.file.was_overwritten():
            return False
        was = self.world.state
        self.save.read_afresh()
        self.shelf, self._bookmarks = Shelf(self.save), self.save.bookmarks()
        self._load()
        now = self.world.state
        lost = [each for each in self._played_here if not self._holds(each)]
        if not lost and (now.number, now.latest, now.entities) == (was.number, was.latest, was.entities):
            return False
        self._played_here.clear()
        self._overwritten = _overwritten(lost)
        self._tell()
        return True

    def _holds(self, entry: LogEntry) -> bool:
        if entry.number > len(self.log):
            return False
        saved = self.log.entry(entry.number)
        return entry.line in (saved.line, saved.original and saved.original.line)

    def refresh(self) -> bool:
        """Catches up with changed packs and, for a viewer, with the save. True if anything changed."""
        changed = False
        # A viewer that cannot read just now keeps what it has, and is asked again.
        with suppress(Refusal):
            changed = self._catch_up()
            if self.save.read_only and self.save.changed_elsewhere():
                self.world.state, changed = self.save.load(self.game.stored), True
        if changed := self.reload_packs() or changed:
            self._tell()
        return changed

    def preview(self, line: str) -> Preview:
        """What `enter` would do. It never raises and never rolls."""
        try:
            if not (line := _cleaned(line)):
                return Preview()
            read = self.understand(line)
            return self._preview_of(read)._replace(strict=read.read_as)
        except DiceNeeded as needed:
            return Preview(dice=needed)
        except Refusal as refusal:
            return Preview(refusal=refusal)
        except Exception as error:
            return Preview(refusal=faults.Fault(f"This line meets an error ({faults.described(error)})."))

    def _preview_of(self, read: Understood) -> Preview:
        call = read.at_table
        if call is None:
            events = read.outcome.events
            if read.has_story:
                events = [event for event in events if event.kind != "note" or not event.private]
            shown = Preview(events, read.needs, keeps_story=read.has_story, changes=read.outcome.changes)
            if not with_facts(events, Learned):
                return shown
            from mc_console.table import giveaways  # It would slow the launch.

            return shown._replace(question=giveaways.doubt(self.world, self.grammar, read.line, events))
        if call.verb.preview is None:
            return Preview(message=call.verb.help)
        preview: Preview = call.verb.preview(self, **call.arguments)
        return preview

    def enter(self, line: str) -> Reply:
        """Plays a line whole, or raises `Refusal` with nothing changed."""
        try:
            if not (line := _cleaned(line)):
                return Reply()
            if self._catch_up():
                raise Refusal(f"{self._overwritten} This line was not played: look, and enter it again.")
            if self.reload_packs():
                self._tell()
            read = self.understand(line, self.dice)
            if call := read.at_table:
                reply: Reply = call.verb.rule(self, **call.arguments)
            else:
                reply = self.record(read.line, read.outcome)
        except Refusal:
            raise
        except Exception as error:
            where = faults.record(self.path.parent, line, error)
            self.world.state = self.save.load(self.game.stored)
            what = faults.described(error)
            raise faults.Fault(f"That line met an error ({what}) and was not played. {where}") from error
        finally:
            self._dice.collect()
        if not read.calls[-1].verb.is_aside:
            self.just_named = read.people
        # A sentence that is kept beside its reading is not what the line did.
        deeds = [call for call in read.calls if call.verb.word != "note"] or read.calls
        return reply._replace(verb=deeds[-1].verb.word, strict=read.read_as)

    def understand(self, line: str, dice: Dice | None = None) -> Understood:
        """A line that has just been previewed is not worked out again, unless it wants dice."""
        asked = line, self.grammar, self.world.state, self.just_named
        if self._foreseen and self._foreseen[0] == asked:
            return self._foreseen[1]
        read = understand(
            self.grammar,
            self.world,
            line,
            dice,
            Context(self.just_named, partial(self.features.on_offer, self), self._last_line),
        )
        self._foreseen = (asked, read) if dice is None and read.is_final else None
        return read

    def _last_line(self) -> str:
        latest = self.world.state.latest
        return self.log.entry(latest).line if latest else ""

    @contextmanager
    def throwing(self) -> Iterator[None]:
        """For playing outside `enter`. Dice that come to nothing are kept out of the next entry."""
        try:
            yield
        finally:
            self._dice.collect()

    def record(
        self,
        line: str,
        outcome: Outcome,
        rewritten: Sequence[Version] = (),
        sender: str | None = None,
        bookmarks: Mapping[str, str] | None = None,
    ) -> Reply:
        """Makes a step's outcome the next entry.

        The same transaction saves any earlier entries that it has `rewritten`, and any `bookmarks`.
        """
        changes, events = outcome
        if not changes and not events:
            return Reply(message="Nothing changed.")
        self._must_write()
        state = self.world.state
        campaign = next((c.after for c in changes if isinstance(c.after, Campaign)), self.world.campaign)
        entry = LogEntry(state.number, campaign.session, line, tuple(events), dice=self._dice.collect())
        entry = entry._replace(sender=sender, rules=RULES)
        said = [self._backups.before_ending_redo(), self._backups.before_a_change()]
        self.save.append(entry, changes, rewritten, bookmarks)
        self._played_here.append(entry)
        self._bookmarks |= bookmarks or {}
        state.number += 1
        recent = self.save.last_entries()[0] if rewritten else (*state.recent, entry.number)[-RECENT:]
        trouble = self._apply(changes, recent, entry.number)
        return Reply(
            entry=entry, message=" ".join(filter(None, (*said, self._backups.after(events), trouble)))
        )

    def turn(self, wanted: int = 1, redo: bool = False) -> Reply:
        """Undoes the last entries, or redoes them: all that are wanted, or none."""
        numbers = undoing.to_turn(self.save, wanted, redo)
        self._must_write()
        entries = list(self.log.entries(numbers))
        said = "\n".join(undoing.listing(self.log, "Redid" if redo else "Undid", numbers))
        changes = undoing.changes_of(self.log, entries, self.world.state, self.game.stored)
        warning = self._backups.before_a_change()
        last = self.save.mark([entry._replace(undone=not redo) for entry in entries], changes)
        return Reply(message=" ".join(filter(None, (said, warning, self._apply(changes, *last)))))

    def _apply(self, changes: Sequence[Change], recent: tuple[int, ...], latest: int) -> str:
        """Follows a commit, so a failure here is reported and is no refusal: the line was played."""
        self._foreseen = None
        self.world.state.apply(changes)
        self.world.state.recent, self.world.state.latest = recent, latest
        self.log.follow(self.world.campaign)
        try:
            if any(isinstance(change.after, Campaign) for change in changes):
                self.reload_packs()
        except Exception as error:
            return self._trouble("loading packs", error) + self._tell()
        return self._tell()

    def _must_write(self) -> None:
        if self.save.read_only:
            raise Refusal("This table is only being watched, so it cannot be changed.")

    def _tell(self) -> str:
        """Calls the listeners, and returns what went wrong in any of them."""
        trouble = ""
        for listener in list(self.listeners):
            try:
                listener()
            except Exception as error:
                trouble = self._trouble("showing the table", error)
        return trouble

    def _trouble(self, doing: str, error: Exception) -> str:
        where = faults.record(self.path.parent, doing, error)
        return f"It is saved, but {doing} met an error ({faults.described(error)}). {where}"


def _overwritten(lost: Sequence[LogEntry]) -> str:
    said = "Another program, such as a sync tool, has written over this save. You now see its version."
    if not lost:
        return said
    return f"{said} It lacks these lines, which were played here: {' · '.join(each.line for each in lost)}."


def _cleaned(line: str) -> str:
    """Blank for a line that is skipped."""
    if len(line) > limits.LINE * 4 and not line.lstrip().startswith("#"):
        raise Refusal(f"A line has at most {limits.LINE:,} characters, and this has {len(line):,}.")
    line = clean_lines(line[: limits.LINE * 4]).strip()
    return "" if line.startswith("#") else line
