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


class _Sentence(NamedTuple):
    words: str
    subject: str = ""
    target: str = ""
    """The name of whoever it is done to."""

    def joined(self, later: "_Sentence") -> "_Sentence | None":
        """Two simple sentences that share a name become one, so that the name is said once."""
        if any(mark in self.words + later.words for mark in (" and ", " but ", ":", ",")):
            return None
        same_target = self.target and self.target == later.target
        words = "them".join(later.words.rsplit(later.target, 1)) if same_target else later.words
        if self.subject and self.subject == later.subject:
            return _Sentence(f"{self.words} and{words.removeprefix(later.subject)}")
        return _Sentence(f"{self.words}, and {words}") if same_target else None


def _drafts(world: World, told: Told) -> Iterator[_Sentence | None]:
    if isinstance(told, Note):
        yield from (None, _Sentence(told.text))
    elif isinstance(told, Fight):
        yield from (None, *map(_Sentence, told.opening(world)))
    elif isinstance(told, Outcome):
        yield from map(_Sentence, told.fight.outcome(world))
    elif isinstance(told, Company):
        yield _Sentence(told.words(world), target=roll_call(world, [*told.new, *told.known]))
    elif told.who is None:
        yield _Sentence(told.words)
    elif told.words and (who := world.find(told.who, Someone)):
        target = world.find(told.target, Someone)
        named = target.name if target and target.name in told.words else ""
        yield _Sentence(f"{who.name} {'is ' * (told.role == 'state')}{told.words}", who.name, named)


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
        last = _Sentence("")
        for told in self._told.values():
            for each in _drafts(world, told):
                if each and (joined := last.joined(each)):
                    last = joined
                    continue
                yield from [last.words] if each else [last.words, None]
                last = each or _Sentence("")
        yield last.words

    def paragraphs(self, world: World) -> list[str]:
        found: list[list[str]] = [[]]
        for words in self._sentences(world):
            if (words is None and len(found[-1]) > 1) or len(found[-1]) >= _SENTENCES:
                found.append([])
            if words:
                found[-1].append(sentence(words))
        return [" ".join(each) for each in found if each]
