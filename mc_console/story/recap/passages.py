"""One scene of the recap: what is to be told of it, in order, and then as sentences and paragraphs."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from mc_console.story.recap.fights import Fight, roll_call
from mc_console.view.common.retelling import Clause
from mc_rules.core.entities import Someone
from mc_rules.core.state import World
from mc_rules.core.story import Rewording

_SENTENCES = 5
"""A paragraph has about as many as can be read out in one go."""
_STOPS = (".", "?", "!", "…", "。", "？", "！")


class OwnWords(NamedTuple):
    """The MC's own words, which begin a paragraph."""

    text: str
    is_private: bool = False


class FightEnd(NamedTuple):
    fight: Fight


class Company(NamedTuple):
    """Who is in a scene: any PCs who were named, those whom they meet, and those whom they already know."""

    pcs: list[int]
    new: list[int]
    known: list[int]
    is_resumed: bool = False
    """Whether they were all there when the last session closed."""

    def words(self, world: World) -> str:
        pcs, new, known = (roll_call(world, ids) for ids in (self.pcs, self.new, self.known))
        if self.is_resumed and pcs and not new:
            still_there = f"{pcs} {'are' if len(self.pcs) > 1 else 'is'} still there"
            return f"{still_there}, with {known}" if known else still_there
        party, ending = pcs or "The party", "" if len(self.pcs) > 1 else "s"
        if new and known:
            return f"{party} find{ending} {known} there, and meet{ending} {new}"
        if new or known:
            return f"{party} meet{ending} {new}" if new else f"{party} find{ending} {known} there"
        return f"{pcs} {'are' if len(self.pcs) > 1 else 'is'} there" if pcs else ""


Part = Clause | OwnWords | Company | Fight | FightEnd


class RecapLine(NamedTuple):
    """One sentence of a recap."""

    label: str
    """What a line calls it. It begins with the number of the entry that it tells of."""
    text: str
    """Blank if the MC has dropped it."""
    original: str
    opens: bool = False
    """Whether it would begin a paragraph."""
    is_private: bool = False


def _as_a_sentence(words: str) -> str:
    words = words.strip()
    return words + ("" if words.rstrip("\"”'’)").endswith(_STOPS) else ".")


def _words(world: World, part: Part) -> str:
    if isinstance(part, OwnWords):
        return part.text
    if isinstance(part, Fight):
        return part.opening(world)
    if isinstance(part, FightEnd):
        return part.fight.outcome(world)
    if isinstance(part, Company):
        return part.words(world)
    if part.who is None:
        return part.words
    who = world.find(part.who, Someone)
    if who is None or not part.words:
        return ""
    return who.does(f"is {part.words}" if part.role == "state" else part.words)


class Passage:
    def __init__(self, title: str = "") -> None:
        self.title = title
        self._parts: dict[Hashable, tuple[str, Part]] = {}

    def add(self, label: str, part: Part, key: Hashable = None) -> None:
        """What was added earlier under the same key is forgotten."""
        self.forget(key)
        self._parts[key or label] = label, part

    def forget(self, key: Hashable) -> None:
        self._parts.pop(key, None)

    def revise(self, key: Hashable, part: Part) -> None:
        """Changes a part, and leaves it where it is."""
        if key in self._parts:
            self._parts[key] = self._parts[key][0], part

    def meet(self, label: str, who: int, pcs: list[int]) -> None:
        """Tells that some PCs, or with none the party, meet someone. Meetings in a row share a sentence."""
        _, last = next(reversed(self._parts.values()), ("", None))
        if not isinstance(last, Company):
            self.add(label, last := Company(pcs, [], []))
        last.new.append(who)
        last.known[:] = [id_ for id_ in last.known if id_ != who]

    def lines(self, world: World) -> list[RecapLine]:
        """Returns its sentences, with the MC's own words in place of any that were reworded."""
        reworded = {each.sentence: each.text for each in world.all(Rewording)}
        lines = []
        for label, part in self._parts.values():
            if not (words := _words(world, part)):
                continue
            original = _as_a_sentence(words)
            own = reworded.get(label, original)
            opens = isinstance(part, OwnWords | Fight)
            is_private = isinstance(part, OwnWords) and part.is_private
            lines.append(RecapLine(label, _as_a_sentence(own) if own else "", original, opens, is_private))
        return lines


def paragraphs(lines: Iterable[RecapLine]) -> list[str]:
    found: list[list[str]] = [[]]
    for line in lines:
        if line.is_private or not line.text:
            continue
        if (line.opens and len(found[-1]) > 1) or len(found[-1]) >= _SENTENCES:
            found.append([])
        found[-1].append(line.text)
    return [" ".join(each) for each in found if each]
