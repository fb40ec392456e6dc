"""A session retold to be read aloud: scene by scene, with no dice. It knows only what the players do."""

import math
import re
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from string import ascii_lowercase
from typing import Any, NamedTuple

from mc_console.fields import brief
from mc_console.store.changes import FieldChange
from mc_console.store.log import LogEntry
from mc_console.story.recap import deeds, standing
from mc_console.story.recap.fights import Fight
from mc_console.story.recap.passages import (
    Company,
    Latecomer,
    OwnWords,
    Passage,
    Quoted,
    RecapLine,
    paragraphs,
)
from mc_console.story.recap.threads import ELSEWHERE, Thread, Threads
from mc_console.view.common.projection import Projection
from mc_console.view.common.retelling import HEALTH, Clause, Retelling
from mc_rules.campaign.gaps import GAP, has_a_gap
from mc_rules.core.dice import Band
from mc_rules.core.entities import Character, Someone, Threat
from mc_rules.core.events import APART, MET_BY, Event, Facts, with_facts
from mc_rules.core.facts import (
    Deed,
    Dropped,
    Fought,
    Learned,
    Moved,
    Picked,
    Rolled,
    SceneBegan,
    Scored,
    SessionClosed,
    SessionEnding,
    Spent,
    Used,
)
from mc_rules.core.pack_format import Move
from mc_rules.core.state import NOT_LOADED, World
from mc_rules.core.story import Place, Rewording
from mc_rules.moves.moment import LAST_CHANCE
from mc_rules.story import clues, scenes

OPENING = "To begin with"
"""The title of what comes before the first scene, in a session that has scenes."""
CLOSING = "Where that leaves us"
AFTERWARDS = "Afterwards"
"""The title of whatever is done once a session has closed."""
_LEAD_IN = 30
"""How many entries before a session are read for a scene that it begins in."""


class Chapter(NamedTuple):
    title: str
    """Blank for a session that has no scene."""
    lines: list[RecapLine]

    @property
    def paragraphs(self) -> list[str]:
        return paragraphs(self.lines)


class Recap(NamedTuple):
    cast: list[str]
    chapters: list[Chapter]


class Aside(NamedTuple):
    """A note or a clue that was private when it came up, to be put in its place among the entries."""

    entry: int
    label: str
    written: OwnWords


def entry_of_label(label: str) -> int:
    """Returns the number that a sentence's label begins with, or 0."""
    return int(digits[0]) if (digits := re.match(r"\d{1,9}", label)) else 0


@dataclass
class _Made:
    """A move as it is told so far. Late help and picks change that."""

    passage: Passage
    key: Hashable
    move: Move
    who: int
    target: Someone | None
    band: Band | None = None
    """None for a move with no dice."""
    picked: Picked | None = None
    has_turned_a_roll: bool = False
    """Whether it is help or interference that put another roll in a different band."""
    turned_by: tuple[int, ...] = ()
    is_moot: bool = False

    def clause(self) -> Clause:
        if self.has_turned_a_roll:
            words = deeds.turning_aid(self.move, self.target)
        elif self.is_moot:
            words = deeds.attempt(self.move, self.target)
        elif self.band:
            words = deeds.result(self.move, self.band, self.target, self.picked)
        else:
            chosen = deeds.picks(self.move, self.picked.options if self.picked else (), self.target)
            words = chosen or ("" if self.move.group == "follow-up" else deeds.use(self.move, self.target))
        return Clause(self.who, words)


def _in_telling_order(events: Sequence[Event]) -> list[Event]:
    """Puts each arrival and meeting after the scene that it is in, and before anything that is done there."""
    keyed, scene = [], 0
    for event in events:
        if event.kind == scenes.SCENE:
            scene += 1
        rank = {scenes.SCENE: 0, scenes.ARRIVAL: 1, scenes.MEETING: 2}.get(event.kind, 3)
        keyed.append(((scene, rank), event))
    return [event for _, event in sorted(keyed, key=lambda each: each[0])]


class _Teller:
    """Takes a session's entries one at a time, and never looks back over them."""

    def __init__(self, world: World, retelling: Retelling) -> None:
        self.world, self.retelling = world, retelling
        self.threads, self.closing = Threads(), Passage(CLOSING)
        self.thread = self.threads.current
        """The thread of the entry in hand."""
        self.named: set[int] = set()
        """Everyone whom an event of play has named."""
        self.acted: set[int] = set()
        """Everyone who has made a move, died or retired."""
        self.is_founding = False
        """Whether the first session has yet to come to play, so that there is no party for a PC to join."""
        self.last_fight: Fight | None = None
        self.closed: SessionClosed | None = None
        self.afterwards: Passage | None = None
        """The first passage after the session's close."""
        self._made: dict[int, _Made] = {}
        self._entry, self._labelled = 0, 0
        self._tellers: dict[type[Facts], Callable[[Event, Any], None]] = {
            SceneBegan: self._scene,
            Moved: self._moved,
            Learned: self._learned,
            Rolled: self._rolled,
            Scored: self._scored,
            Used: self._used,
            Picked: self._picked,
            Spent: self._spent,
            Dropped: self._dropped,
            Deed: self._deed,
            Fought: self._fought,
            SessionEnding: self._session_ended,
            SessionClosed: self._session_ended,
        }

    @property
    def passage(self) -> Passage:
        return self.thread.passage

    @property
    def fight(self) -> Fight | None:
        return self.thread.fight

    def _label(self) -> str:
        """Labels an entry's sentences 41, 41b, 41c and so on."""
        place, self._labelled = self._labelled, self._labelled + 1
        return f"{self._entry}{ascii_lowercase[place] if 0 < place < 15 else f'-{place}' if place else ''}"

    def hear(self, entry: LogEntry, changes: Sequence[FieldChange]) -> None:
        self._entry, self._labelled = entry.number, 0
        self.thread = self._thread_of(entry.events)
        for event in _in_telling_order(entry.events):
            self._event(event)
        for clause in brief.clauses(self.world, changes):
            self._say(clause)
        if with_facts(entry.events, SessionClosed):
            self.threads.start_over(AFTERWARDS)
            self.afterwards = self.threads.current.passage

    def _thread_of(self, events: Sequence[Event]) -> Thread:
        apart = (id_ for event in events if APART in event.data for id_ in event.who)
        if pc := next((id_ for id_ in apart if self.world.find(id_, Character)), None):
            return self.threads.apart(pc)
        everyone = [id_ for event in events for id_ in (*event.who, *event.data.get(MET_BY, ()))]
        return self.threads.of_people(everyone)

    def _see(self, ids: Iterable[int]) -> None:
        """Notes that any threats among some people are in the scene in hand."""
        for id_ in ids:
            if self.world.find(id_, Threat):
                self.threads.place_threat(id_, self.thread)

    def _event(self, event: Event) -> None:
        if event.kind not in ("session", "note", clues.LEARNED):
            self.named.update(event.who)
        if event.kind in (scenes.MEETING, scenes.ARRIVAL):
            self._come_late(event.who[:1])
        elif self._is_a_dealing(event):
            self._see(event.who)
        facts = event.facts
        if event.kind == "note":
            self.threads.current.passage.add(self._label(), OwnWords(event.text))
        elif event.kind == scenes.MEETING and event.who:
            pcs = event.data.get(MET_BY) or self._part_of_the_party()
            self.passage.meet(self._label(), event.who[0], list(pcs))
            self._see(event.who)
        elif facts and type(facts) in self._tellers:
            self._tellers[type(facts)](event, facts)
        if facts:
            for clause in self.retelling.clauses(self.world, event):
                self._say(clause)

    def _is_a_dealing(self, event: Event) -> bool:
        """Whether an event puts whoever it names in a PC's company, and does not only speak of them."""
        is_talk = event.kind in ("note", clues.LEARNED, scenes.SCENE, *self.world.game.binding)
        return not is_talk and any(self.world.find(id_, Character) for id_ in event.who)

    def _come_late(self, ids: Iterable[int]) -> None:
        if self.fight:
            self.fight.late.update(set(ids) - self.fight.sides.keys())

    def _arrives(self, who: int) -> None:
        self._come_late([who])
        self._say(Clause(who, "arrives", topic=object()))
        self.thread.keep_outcome_last()

    def _part_of_the_party(self) -> list[int]:
        """Lists the PCs in the thread in hand, if any PC is in another."""
        pcs = [pc.id for pc in self.world.all(Character)]
        here = [id_ for id_ in pcs if self.threads.is_in(id_, self.thread)]
        is_split = any(self.threads.of_people([id_]) is not self.thread for id_ in pcs)
        return here if is_split else []

    def _scene(self, event: Event, began: SceneBegan) -> None:
        self.is_founding = False
        is_told_already = began.is_resumed and self.threads.is_known(began.scene)
        title = scenes.title_of(self.world, began) or (ELSEWHERE if began.waits else "Later")
        self.thread = self.threads.of_scene(began.scene, title)
        if not began.waits:
            self.threads.cut_to(self.thread)
        newcomers = [id_ for id_ in began.pcs if not self.threads.is_in(id_, self.thread)]
        for id_ in newcomers:
            self.threads.place(id_, self.thread)
        pcs = [id_ for id_ in event.who if self.world.find(id_, Character)]
        others = [id_ for id_ in event.who if self.world.find(id_, Threat)]
        newcomers += [id_ for id_ in others if not self.threads.is_in(id_, self.thread)]
        self._see(others)
        if is_told_already:
            for id_ in newcomers:
                self._arrives(id_)
        elif pcs or others:
            self.passage.add(self._label(), Company(pcs, [], others, began.is_resumed))

    def _moved(self, event: Event, moved: Moved) -> None:
        who, place = event.who[0], self.world.find(moved.place, Place)
        if not self.world.find(who, Character):
            self._threat_moved(who, moved)
            return
        if moved.scene is not None and self.threads.is_known(moved.scene):
            self.thread = self.threads.of_scene(moved.scene, "")
            self.threads.place(who, self.thread)
            self._arrives(who)
            return
        if self.threads.is_in(who, self.thread):  # Nobody leaves a scene that they were never in.
            self._say(Clause(who, f"goes to {place.name}" if place else "leaves", topic=object()))
        title = place.name if place else ELSEWHERE
        self.threads.place(who, None if moved.scene is None else self.threads.of_scene(moved.scene, title))

    def _threat_moved(self, who: int, moved: Moved) -> None:
        if moved.scene is None:
            self._say(Clause(who, "leaves", topic=object()))
            self.threads.place_threat(who, None)
            return
        self.thread = self.threads.current
        if self.threads.is_known(moved.scene):
            self.thread = self.threads.of_scene(moved.scene, "")
        self._see([who])
        self._arrives(who)

    def _learned(self, event: Event, learned: Learned) -> None:
        self.named.update(learned.learners)
        words = clues.in_words(self.world, learned)
        if learned.in_place or ("answer" in event.data and has_a_gap(words)):
            return
        self.passage.add(self._label(), Quoted(words), words)

    def _target(self, event: Event) -> Someone | None:
        return self.world.find(event.who[1], Someone) if len(event.who) > 1 else None

    def _tell(
        self, roll: int, move: Move, event: Event, band: Band | None = None, is_moot: bool = False
    ) -> _Made:
        """A move that is made twice on someone in one scene is told once, as it last went."""
        target = self._target(event)
        self.acted.add(event.who[0])
        key = roll if move.does("aid") else (event.who[0], move.name, target.id if target else None)
        made = self._made[roll] = _Made(self.passage, key, move, event.who[0], target, band, is_moot=is_moot)
        self.passage.add(self._label(), made.clause(), key)
        return made

    def _rolled(self, event: Event, rolled: Rolled) -> None:
        move = deeds.move_of(self.world, rolled)
        if move.trigger != "session-start":
            self.is_founding = False
        if LAST_CHANCE in move.tags:
            self._keep_the_peril(event.who)
        if self.retelling.is_fighting(move):
            self._fighting(event.who, {})
        if not deeds.is_a_bare_stat(self.world, rolled):  # That says nothing of the story.
            made = self._tell(rolled.roll, move, event, rolled.band, rolled.is_moot)
            self._credit_aid(made, rolled.turned_by)
        self.acted.add(event.who[0])

    def _keep_the_peril(self, everyone: Sequence[int]) -> None:
        """Tells how someone stood before a way back from death, where no later state can take its place."""
        for who in everyone:
            self.passage.keep((who, HEALTH))
            if self.fight and (state := self.fight.states.get(who)):
                self.passage.add(f"{self._entry}-peril-{who}", Clause(who, state, role="state"))

    def _credit_aid(self, made: _Made, turned_by: tuple[int, ...]) -> None:
        """Tells of the help or interference that has turned a roll, and no longer of any that has not."""
        for source in {*made.turned_by, *turned_by}:
            if aid := self._made.get(source):
                aid.has_turned_a_roll = source in turned_by
                aid.passage.revise(aid.key, aid.clause())
        made.turned_by = turned_by

    def _used(self, event: Event, used: Used) -> None:
        if not (move := self.world.move(used.key)).is_a_letter and NOT_LOADED not in move.tags:
            self._tell(used.roll, move, event)

    def _scored(self, event: Event, scored: Scored) -> None:
        if (made := self._made.get(scored.roll)) is None:
            return
        self._credit_aid(made, scored.turned_by)
        if made.band != scored.band:
            made.band, made.picked = scored.band, None
            made.passage.revise(made.key, made.clause())

    def _picked(self, event: Event, picked: Picked) -> None:
        made = self._made.get(picked.roll)
        if made is None and (move := self.world.content.moves.get(picked.key)):
            made = self._tell(picked.roll, move, event)
        if made:
            made.picked = picked
            made.passage.revise(made.key, made.clause())

    def _spent(self, event: Event, spent: Spent) -> None:
        self._say(
            Clause(event.who[0], deeds.picks(self.world.move(spent.key), [spent.option], self._target(event)))
        )

    def _dropped(self, event: Event, dropped: Dropped) -> None:
        if made := self._made.pop(dropped.roll, None):
            made.passage.forget(made.key)

    def _deed(self, event: Event, deed: Deed) -> None:
        if deed.deed == "joins" and self.is_founding:
            return
        if deed.deed in ("dies", "retires"):
            self.acted.update(event.who[:1])
        fallen = event.who[-1] if deed.deed in ("dies", "kills") else None
        if self.fight and fallen in self.fight.sides:
            # A killing has a sentence of its own, so the fight's outcome leaves it out.
            self._say(Clause(fallen, "dead" if deed.deed == "dies" else "", role="state"))
            if deed.deed == "dies":
                return
        if deed.deed == "kills":
            self.passage.forget((fallen, HEALTH))
        if clause := deeds.clause(self.world, self.retelling, event, deed):
            self._say(clause)

    def _fought(self, event: Event, fought: Fought) -> None:
        if fought.ended and self.fight:
            self.fight.ended, self.thread.fight = True, None
        elif not fought.ended:
            self._fighting(event.who, fought.sides)

    def _session_ended(self, event: Event, closed: SessionClosed) -> None:
        """Keeps the last record of how everyone stood. One from the close beats any from an ending."""
        if type(closed) is SessionClosed or type(self.closed) is not SessionClosed:
            self.closed = closed

    def _fighting(self, who: Sequence[int], known_sides: Mapping[int, str]) -> None:
        sides = {**dict.fromkeys(who, ""), **known_sides}
        fight = self.thread.fight
        if fight is None:
            fight = self.thread.fight = self.last_fight = Fight(label=self._label())
            self.passage.add(fight.label, fight)
        if not fight.late.isdisjoint(who):  # Whoever first fights a latecomer was not in it as it opened.
            self._come_late(who)
        self._see(sides)
        for id_, side in sides.items():
            if id_ in fight.late and id_ not in fight.sides:
                self.passage.add(f"{self._entry}-joins-{id_}", Latecomer(fight, id_))
            fight.sides[id_] = side or fight.sides.get(id_, "")
        self.thread.keep_outcome_last()

    def _has_a_state(self, who: int | None) -> bool:
        if self.fight and who in self.fight.sides:
            return who in self.fight.states
        return self.passage.has((who, HEALTH))

    def _say(self, clause: Clause) -> None:
        topic = HEALTH if clause.role == "state" else clause.topic or clause.words
        if clause.gives_way and self._has_a_state(clause.who):
            return
        if clause.is_a_toggle and self.passage.has((clause.who, topic)):
            self.passage.forget((clause.who, topic))
        elif clause.role == "closing" and not self.afterwards:
            self.closing.add(self._label(), clause, (clause.who, topic))
        elif (
            clause.role == "state"
            and self.fight
            and clause.who is not None
            and clause.who in self.fight.sides
        ):
            self.fight.states[clause.who] = clause.words
            self.thread.keep_outcome_last()
        else:
            self.passage.add(self._label(), clause, (clause.who, topic))
            if self.fight and clause.who in self.fight.sides:
                self.thread.keep_outcome_last()


def _shared(seen: Projection, session: int) -> list[Aside]:
    """Lists what the MC has added to a recap, for as long as the players still know it."""
    added = (each for each in seen.world.all(Rewording) if each.session == session)
    return [
        Aside(entry_of_label(each.sentence), each.sentence, OwnWords(each.text or GAP))
        for each in added
        if seen.log.shows(each.number)
    ]


def _scenes_set_before(seen: Projection, retelling: Retelling, first: LogEntry) -> Threads:
    """Works out who is where as a session begins, if its first scene was set before `session start`."""
    if with_facts(first.events, SessionClosed):
        return Threads()
    earlier = seen.log.among(range(first.number - 1, max(first.number - _LEAD_IN, 0), -1))
    since_the_close = list(takewhile(lambda entry: not with_facts(entry.events, SessionClosed), earlier))
    teller = _Teller(seen.world, retelling)
    for entry in reversed(since_the_close):
        teller.hear(entry, ())
    teller.threads.forget_what_was_told()
    return teller.threads


def retell(seen: Projection, retelling: Retelling, session: int, private: Sequence[Aside] = ()) -> Recap:
    """`private` is for the MC's review, which shows what else could be told in its place."""
    world, teller = seen.world, _Teller(seen.world, retelling)
    teller.is_founding = session <= 1
    asides = deque(sorted([*_shared(seen, session), *private]))

    def add_asides(before: float) -> None:
        while asides and asides[0].entry < before:
            _, label, written = asides.popleft()
            teller.threads.current.passage.add(label, written)

    # Only a change to a PC's sheet is told. The story of anything else is in its events.
    entries = seen.log.with_changes(session, without=world.game.stored.keys() - {Character.stored_as})
    for place, (entry, changes) in enumerate(entries):
        if place == 0:
            teller.threads = _scenes_set_before(seen, retelling, entry)
        add_asides(entry.number)
        teller.hear(entry, changes)
    add_asides(math.inf)
    if (last := teller.last_fight) and not last.ended and session == world.campaign.session:
        last.unfinished = retelling.goes_on(world)
    return _finished(teller, world, retelling, session)


def _finished(teller: _Teller, world: World, retelling: Retelling, session: int) -> Recap:
    """Puts what was heard into chapters, with the cast and how things stand at the close."""
    passages = teller.threads.passages
    chapters = [Chapter(each.title, each.lines(world)) for each in passages]
    if not passages[0].title and any(each.lines and each.title != AFTERWARDS for each in chapters[1:]):
        chapters[0] = chapters[0]._replace(title=OPENING)
    party = standing.party_at_the_end(world, session, teller.closed)
    # An older save has no record of who was there, so whoever is named must have been.
    took_part = teller.acted if any(who.here for who in party) else teller.named
    has_a_story = any(not line.is_private for each in chapters for line in each.lines)
    is_told = has_a_story or teller.closing.lines(world) or passages[0].bare_states(world)
    if is_told:
        for clause in standing.clauses(world, retelling, party, took_part):
            teller.closing.add(f"s{session}-{clause.who}", clause)
    # It tells how things stood at the close, so whatever has happened since comes after it.
    end = passages.index(teller.afterwards) if teller.afterwards else len(chapters)
    chapters.insert(end, Chapter(CLOSING, teller.closing.lines(world)))
    cast = standing.cast(world, party, took_part) if is_told or teller.named else []
    return Recap(cast, [chapter for chapter in chapters if chapter.lines])
