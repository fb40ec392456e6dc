"""A session retold to be read aloud: scene by scene, with no dice. It knows only what the players do."""

import re
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from mc_console.store.changes import FieldChange
from mc_console.view.common.projection import Projection
from mc_console.view.common.retelling import HEALTH, Clause, Retelling
from mc_console.view.fields import brief
from mc_console.view.recap.deeds import as_picked, deed, move_named, worded
from mc_console.view.recap.fights import Fight
from mc_console.view.recap.passages import Company, Note, Outcome, Passage
from mc_rules.core.business import Business, Clash
from mc_rules.core.entities import Character, Someone, Threat
from mc_rules.core.pack_format import Move
from mc_rules.core.play import Event
from mc_rules.core.state import World
from mc_rules.core.story import Place
from mc_rules.story import clues, scenes

CLOSING = "Where that leaves us"
_LEARNS_OF = re.compile(r"(?P<who>.*?) learn(?P<s>s?) of (?P<name>.*?)(?P<rest>: .*|)", re.DOTALL)
_LEARNS = re.compile(r"^([^:]*?) learn(s?): ")


class Chapter(NamedTuple):
    title: str
    """Blank for what comes before the first scene."""
    paragraphs: list[str]


class Recap(NamedTuple):
    cast: list[str]
    chapters: list[Chapter]


class _Rolled(NamedTuple):
    passage: Passage
    move: Move
    who: Someone
    target: Someone | None


class _Teller:
    """Takes a session's entries one at a time, and never looks back over them."""

    def __init__(self, world: World, retelling: Retelling) -> None:
        self.world, self.retelling = world, retelling
        self.passages, self.closing = [Passage()], Passage(CLOSING)
        self.present: set[int] = set()
        self.fight: Fight | None = None
        self.last_fight: Fight | None = None
        self._moves = cache(partial(move_named, world))
        self._rolled: dict[int, _Rolled] = {}
        self._deeds: dict[tuple[str, str, int, int | None], str] = {}

    @property
    def passage(self) -> Passage:
        return self.passages[-1]

    def hear(self, events: Sequence[Event], changes: Sequence[FieldChange]) -> None:
        # People are met before anything is done to them, and after the scene that they are in has begun.
        for event in sorted(
            events, key=lambda each: (each.kind != scenes.SCENE, each.kind != scenes.MEETING)
        ):
            self._event(event)
        if self.fight:
            self.fight.sides |= self.retelling.sides(changes)
        of_fields = brief.clauses(self.world, events, changes)
        for clause in (*self.retelling.clauses(self.world, events, changes), *of_fields):
            self._say(clause)
        for event in events:
            if event.kind == "death" and event.who:
                self._death(event.who[0])
            elif event.kind in self.retelling.fight_kinds and "ended" in event.data and self.fight:
                self.fight.ended, self.fight = True, None

    def _event(self, event: Event) -> None:
        if event.who and event.kind != "session":
            self.present.add(event.who[0])
        if event.kind == "note":
            self.passage.add(Note(event.text))
        elif event.kind == scenes.SCENE:
            self._scene(event)
        elif event.kind == scenes.MEETING and event.who:
            self.passage.meet(event.who[0])
        elif event.kind == clues.LEARNED:
            self._learned(event)
        elif event.kind == "roll" and event.who:
            self._roll(event)
        elif event.kind == "amend" and event.who and (rolled := self._rolled.get(event.who[0])):
            rolled.passage.revise(self._deed(rolled, event))
        elif event.kind == "pick" and event.who and (rolled := self._rolled.get(event.who[0])):
            if says := as_picked(rolled.move, event.text):
                words = worded(rolled.move, says, rolled.who, rolled.target)
                rolled.passage.revise(self._deed(rolled, event)._replace(words=words))
        elif event.kind in ("move", "threat"):
            self._as_said(event)
        elif event.kind in self.retelling.fight_kinds and (self.fight or "ended" not in event.data):
            self._fighting(event.who)

    def _as_said(self, event: Event) -> None:
        who = self.world.find(event.who[0], Someone) if event.who else None
        if who and event.text.startswith(f"{who.name} "):
            self._say(Clause(who.id, event.text.removeprefix(f"{who.name} ")))
        else:
            self._say(Clause(None, event.text))

    def _learned(self, event: Event) -> None:
        words = event.text
        if "clue" in event.data and _LEARNS.match(words):
            words = _LEARNS.sub(r"\1 uncover\2 a clue: ", words)
        elif "clue" in event.data and (told := _LEARNS_OF.fullmatch(words)):
            words = told.expand(r"\g<who> uncover\g<s> a clue, “\g<name>”\g<rest>")
        self._say(Clause(None, words))

    def _scene(self, event: Event) -> None:
        self.fight = None
        place = self.world.find(int(event.data.get("place", -1)), Place)
        there = [id_ for id_ in event.who if self.world.find(id_, Threat)]
        # A scene that is only a list of who is there has no title of its own.
        is_titled = place or "name" in event.data or not event.who
        self.passages.append(Passage((scenes.title_of(self.world, event) if is_titled else "") or "Later"))
        if there:
            self.passage.add(Company([], there))

    def _roll(self, event: Event) -> None:
        name = str(event.data.get("move", "?"))
        move = self._moves(name)
        who, target = (self.world.find(id_, Someone) for id_ in (*event.who, None)[:2])
        self._rolled.pop(event.who[0], None)
        if self.retelling.is_fighting(move):
            self._fighting(event.who)
        elif who and not name.startswith("Roll+"):  # A bare roll of a stat says nothing of the story.
            rolled = self._rolled[who.id] = _Rolled(self.passage, move, who, target)
            self.passage.say(self._deed(rolled, event))

    def _deed(self, rolled: _Rolled, event: Event) -> Clause:
        _, move, who, target = rolled
        band, aimed_at = str(event.data.get("band")), target.id if target else None
        if (key := (move.name, band, who.id, aimed_at)) not in self._deeds:
            self._deeds[key] = deed(move, band, who, target)
        return Clause(who.id, self._deeds[key], (move.name, aimed_at), target=aimed_at)

    def _fighting(self, everyone: Sequence[int]) -> None:
        if self.fight is None:
            self.fight = self.last_fight = Fight()
            self.passage.add(self.fight)
        for id_ in everyone:
            self.fight.sides.setdefault(id_, "")
        self.passage.add(Outcome(self.fight), self.fight)

    def _death(self, who: int) -> None:
        if self.fight and who in self.fight.sides:
            self._say(Clause(who, "dead", role="state"))
        else:
            self._say(Clause(who, "dies", HEALTH))

    def _say(self, clause: Clause) -> None:
        if clause.role == "closing":
            self.closing.say(clause)
        elif clause.role != "state":
            self.passage.say(clause)
        elif self.fight and clause.who in self.fight.sides and clause.who is not None:
            self.fight.states[clause.who] = clause.words
            self._fighting(())
        else:
            self.passage.say(clause._replace(topic=HEALTH))


def retell(seen: Projection, retelling: Retelling, session: int) -> Recap:
    world, teller = seen.world, _Teller(seen.world, retelling)
    # Most changes are to rolls and the like, whose story is in their events.
    business = {name for name, kind in world.game.stored.items() if issubclass(kind, Business | Clash)}
    for entry, changes in seen.log.with_changes(session, without=business):
        teller.hear(entry.events, changes)
    if (last := teller.last_fight) and not last.ended and session == world.campaign.session:
        last.unfinished = retelling.goes_on(world)
    chapters = [Chapter(each.title, each.paragraphs(world)) for each in (*teller.passages, teller.closing)]
    cast = [who.name for who in world.all(Character) if who.id in teller.present]
    return Recap(cast, [chapter for chapter in chapters if chapter.paragraphs])
