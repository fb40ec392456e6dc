"""One scene of the recap: what is to be told of it, in order, and then as paragraphs."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from mc_console.view.common.retelling import Clause
from mc_console.view.recap.fights import Fight, roll_call
from mc_rules.core.entities import Someone
from mc_rules.core.state import World

_SENTENCES = 5
"""A paragraph has about as many as can be read out in one go."""
_STOPS = (".", "?", "!", "…", "。", "？", "！")


class Note(NamedTuple):
    """The MC's own words, which begin a paragraph."""

    text: str


class Outcome(NamedTuple):
    fight: Fight


class Company(NamedTuple):
    """Those whom the party meets for the first time, and those who are there and already known."""

    new: list[int]
    known: list[int]

    def words(self, world: World) -> str:
        new, known = (roll_call(world, ids) for ids in self)
        if new and known:
            return f"The party finds {known} there, and meets {new}"
        return f"The party meets {new}" if new else f"The party finds {known} there" if known else ""


Told = Clause | Note | Company | Fight | Outcome


def sentence(words: str) -> str:
    words = words.strip()
    return words + ("" if words.rstrip("\"”'’)").endswith(_STOPS) else ".")


class Passage:
    def __init__(self, title: str = "") -> None:
        self.title = title
        self._told: dict[Hashable, Told] = {}
        self._added = 0

    def add(self, told: Told, key: Hashable = None) -> None:
        """What was added earlier under the same key is forgotten."""
        self._added += 1
        self._told.pop(key, None)
        self._told[key or self._added] = told

    def say(self, clause: Clause) -> None:
        self.add(clause, (clause.who, clause.topic or clause.words))

    def meet(self, who: int) -> None:
        """People who are met one after another share a sentence."""
        last = next(reversed(self._told.values()), None)
        if not isinstance(last, Company):
            self.add(last := Company([], []))
        last.new.append(who)
        last.known[:] = [id_ for id_ in last.known if id_ != who]

    def revise(self, clause: Clause) -> None:
        """Changes the words of a clause, and leaves it where it is."""
        self._told[clause.who, clause.topic] = clause

    def _sentences(self, world: World) -> Iterator[str | None]:
        """None stands where a paragraph ends."""
        subject, words = None, ""
        for told in self._told.values():
            if isinstance(told, Clause) and told.who is not None:
                if not told.words or not (who := world.find(told.who, Someone)):
                    continue
                clause = f"is {told.words}" if told.role == "state" else told.words
                if who is subject and _joins(clause):
                    subject, words = None, f"{words}{',' * (',' in words + clause)} and {clause}"
                    continue
                yield words
                subject, words = who if _joins(clause) else None, f"{who.name} {clause}"
                continue
            yield words
            subject, words = None, ""
            if isinstance(told, Note):
                yield from (None, told.text)
            elif isinstance(told, Fight):
                yield from (None, *told.opening(world))
            elif isinstance(told, Company):
                yield told.words(world)
            else:
                yield from told.fight.outcome(world) if isinstance(told, Outcome) else [told.words]
        yield words

    def paragraphs(self, world: World) -> list[str]:
        found: list[list[str]] = [[]]
        for words in self._sentences(world):
            if (words is None and len(found[-1]) > 1) or len(found[-1]) >= _SENTENCES:
                found.append([])
            if words:
                found[-1].append(sentence(words))
        return [" ".join(each) for each in found if each]


def _joins(clause: str) -> bool:
    """Whether a clause is simple enough to share its subject with another."""
    return not any(mark in clause for mark in (" and ", " but ", ":"))
