"""The threads of a session: a passage for each scene, and which of them an entry belongs in."""

from collections.abc import Sequence
from dataclasses import dataclass

from mc_console.story.recap.fights import Fight
from mc_console.story.recap.passages import FightEnd, Passage

ELSEWHERE = "Elsewhere"


@dataclass(eq=False)
class Thread:
    """One scene as it is told so far."""

    passage: Passage
    fight: Fight | None = None
    """The fight that is under way in it."""
    has_split: bool = False
    """Whether a PC has left it for another scene since its passage began."""

    def keep_outcome_last(self) -> None:
        if self.fight:
            self.passage.add(f"{self.fight.label}-end", FightEnd(self.fight), self.fight)

    def go_on_afresh(self) -> None:
        """Goes on in a new passage, to which the outcome of any fight moves."""
        self.passage.forget(self.fight)
        self.passage, self.has_split = Passage(self.passage.title), False
        self.keep_outcome_last()


class Threads:
    """Follows who is in which scene, so that a split party's stories are not told across each other."""

    def __init__(self) -> None:
        self.current = Thread(Passage())
        self.passages = [self.current.passage]
        self._by_scene: dict[int, Thread] = {}
        self._by_person: dict[int, Thread] = {}
        self._apart: dict[int, Thread] = {}
        self._by_threat: dict[int, Thread] = {}

    def is_known(self, scene: int) -> bool:
        return scene in self._by_scene

    def of_scene(self, scene: int, title: str) -> Thread:
        """Returns a scene's thread, and opens it if it is new. An older save's scenes have no ids."""
        if not scene or scene not in self._by_scene:
            self._by_scene[scene] = Thread(Passage(title))
            self.passages.append(self._by_scene[scene].passage)
        thread = self._by_scene[scene]
        thread.passage.title = title or thread.passage.title
        return thread

    def cut_to(self, thread: Thread) -> None:
        """Makes a thread current. What follows a split is told after the story of those who left."""
        self.current = thread
        if thread.has_split and thread.passage is not self.passages[-1]:
            thread.go_on_afresh()
            self.passages.append(thread.passage)

    def of_people(self, ids: Sequence[int]) -> Thread:
        """Returns the thread of the first of some people who is in one, or else the current thread.

        PCs come first, and a threat's thread counts only for as long as a PC is in it.
        """
        of_pcs = [self._by_person[id_] for id_ in ids if id_ in self._by_person]
        of_threats = [self._by_threat[id_] for id_ in ids if id_ in self._by_threat]
        still_played = [thread for thread in of_threats if thread in self._by_person.values()]
        return next(iter([*of_pcs, *still_played]), self.current)

    def apart(self, who: int) -> Thread:
        """Returns the thread of what a PC does outside every scene, and opens it if it is new."""
        self._by_person.pop(who, None)
        if who not in self._apart:
            self._apart[who] = Thread(Passage(ELSEWHERE))
            self.passages.append(self._apart[who].passage)
        return self._apart[who]

    def is_in(self, who: int, thread: Thread) -> bool:
        return thread in (self._by_person.get(who), self._by_threat.get(who))

    def place_threat(self, who: int, thread: Thread | None) -> None:
        self._by_threat.pop(who, None)
        if thread:
            self._by_threat[who] = thread

    def place(self, who: int, thread: Thread | None) -> None:
        """Moves a PC. If what they have done is told later on, their new scene goes on after that."""
        old = self._by_person.pop(who, None)
        self._apart.pop(who, None)
        if thread is None:
            return
        self._by_person[who] = thread
        if old and old is not thread:
            old.has_split = True
        if old and self.passages.index(old.passage) > self.passages.index(thread.passage):
            thread.go_on_afresh()
            self.passages.append(thread.passage)

    def forget_what_was_told(self) -> None:
        """Empties every passage, and keeps only who is in which scene."""
        threads = dict.fromkeys([self.current, *self._by_scene.values()])
        for thread in threads:
            thread.passage, thread.fight, thread.has_split = Passage(thread.passage.title), None, False
        self.passages, self._apart = [thread.passage for thread in threads], {}

    def start_over(self, title: str) -> None:
        """Leaves every scene behind, and tells what follows under a new title."""
        self.current = Thread(Passage(title))
        self.passages.append(self.current.passage)
        self._by_scene, self._by_person, self._by_threat, self._apart = {}, {}, {}, {}
