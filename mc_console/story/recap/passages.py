"""One scene of the recap: what is to be told of it, in order, and then as sentences and paragraphs."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from mc_console.story.recap.fights import Fight, roll_call
from mc_console.view.common.retelling import Clause
from mc_rules.campaign.gaps import has_a_gap
from mc_rules.core.entities import Character, Someone
from mc_rules.core.state import World
from mc_rules.core.story import Rewording
from mc_rules.story import rewording

_SENTENCES = 5
"""A paragraph has about as many as can be read out in one go."""
_STOPS = (".", "?", "!", "…", "。", "？", "！")


class OwnWords(NamedTuple):
    """The MC's own words, which begin a paragraph."""

    text: str
    is_private: bool = False


class Quoted(NamedTuple):
    """A sentence that holds what the MC said outright, and so is told even if it has dots in it."""

    text: str


class FightEnd(NamedTuple):
    fight: Fight


class Latecomer(NamedTuple):
    fight: Fight
    who: int


class Company(NamedTuple):
    """Who is in a scene: any PCs who were named, those whom they meet, and those whom they already know."""

    pcs: list[int]
    new: list[int]
    known: list[int]
    is_resumed: bool = False
    """Whether they were all there when the last session closed."""

    def words(self, world: World) -> str:
        pcs, new, known = (roll_call(world, ids) for ids in (self.pcs, self.new, self.known))
        party = pcs or "The party"
        be, meet = ("are", "meet") if len(self.pcs) > 1 else ("is", "meets")
        # The record does not say who came first, so nobody "finds" anyone.
        there = f"{party} {be} {'still there' if self.is_resumed else 'there'}"
        if known:
            return f"{there}, with {known}" + (f", and {meet} {new}" if new else "")
        if new:
            return f"{party} {meet} {new}"
        return there if pcs or self.is_resumed else ""


Telling = Clause | OwnWords | Quoted | Company | Fight | FightEnd | Latecomer
"""Anything that becomes one sentence."""


class RecapLine(NamedTuple):
    """One sentence of a recap."""

    label: str
    """What a line calls it. It begins with the number of the entry that it tells of."""
    text: str
    """What is read out. It is blank if the MC has dropped the sentence."""
    original: str
    opens: bool = False
    """Whether it would begin a paragraph."""
    is_private: bool = False
    lapsed: str = ""
    """The MC's rewording of what this sentence said before, which is no longer told."""


def _as_a_sentence(words: str) -> str:
    words = words.strip()
    return words if words.rstrip("\"”'’)").endswith(_STOPS) else f"{words}."


def _clause_words(world: World, clause: Clause) -> str:
    """Words a clause with its subject. One with a gap in it cannot be read aloud, and is left out."""
    if has_a_gap(clause.words):
        return ""
    if clause.who is None:
        return clause.words
    who = world.find(clause.who, Someone)
    if who is None or not clause.words:
        return ""
    return who.does(f"is {clause.words}" if clause.role == "state" else clause.words)


def _words(world: World, part: Telling) -> str:
    if isinstance(part, OwnWords | Quoted):
        return part.text
    if isinstance(part, Fight):
        return part.opening(world)
    if isinstance(part, FightEnd):
        return part.fight.outcome(world)
    if isinstance(part, Latecomer):
        return _clause_words(world, Clause(part.who, part.fight.joining(world, part.who)))
    if isinstance(part, Company):
        return part.words(world)
    return _clause_words(world, part)


def _as_reworded(world: World, line: RecapLine, own: Rewording | None) -> RecapLine:
    if own is None:
        return line
    if rewording.has_lapsed(world, own, line.original):
        return line._replace(lapsed=own.text)
    return line._replace(text=_as_a_sentence(own.text) if own.text else "")


class Passage:
    """What is to be told under one title. Each part has a label, and a key by which it can be changed."""

    def __init__(self, title: str = "") -> None:
        self.title = title
        self._parts: dict[Hashable, tuple[str, Telling]] = {}

    def add(self, label: str, part: Telling, key: Hashable = None) -> None:
        """Adds a part at the end, in place of any earlier one with the same key."""
        self.forget(key)
        self._parts[key or label] = label, part

    def forget(self, key: Hashable) -> None:
        self._parts.pop(key, None)

    def has(self, key: Hashable) -> bool:
        return key in self._parts

    def keep(self, key: Hashable) -> None:
        """Leaves a part where it is for good, so that a later one with its key is told as well."""
        self._parts = {(object() if each == key else each): part for each, part in self._parts.items()}

    def revise(self, key: Hashable, part: Telling) -> None:
        """Changes a part, and leaves it where it is."""
        if key in self._parts:
            self._parts[key] = self._parts[key][0], part

    def meet(self, label: str, who: int, pcs: list[int]) -> None:
        """Tells that some PCs, or with none the party, meet someone. Meetings in a row share a sentence."""
        _, last = next(reversed(self._parts.values()), ("", None))
        if not isinstance(last, Company):
            last = Company(pcs, [], [])
            self.add(label, last)
        last.new.append(who)
        if who in last.known:
            last.known.remove(who)

    def bare_states(self, world: World) -> list[str]:
        """Lists the labels of any PC's states that open a passage with no title.

        With no scene and no cause before them they say nothing that the recap's closing does not.
        """
        if self.title:
            return []
        labels = []
        for label, part in self._parts.values():
            if isinstance(part, Clause) and part.role == "state" and world.find(part.who, Character):
                labels.append(label)
            elif _words(world, part) and not (isinstance(part, OwnWords) and part.is_private):
                break
        return labels

    def lines(self, world: World) -> list[RecapLine]:
        """Returns its sentences, with the MC's own words in place of any that were reworded."""
        reworded = {each.sentence: each for each in world.all(Rewording)}
        left_out = set(self.bare_states(world)) - reworded.keys()
        lines = []
        for label, part in self._parts.values():
            if label not in left_out and (words := _words(world, part)):
                sentence, opens = _as_a_sentence(words), isinstance(part, OwnWords | Fight)
                line = RecapLine(
                    label, sentence, sentence, opens, isinstance(part, OwnWords) and part.is_private
                )
                lines.append(_as_reworded(world, line, reworded.get(label)))
        return lines


def paragraphs(lines: Iterable[RecapLine]) -> list[str]:
    """Joins the sentences that the players hear into paragraphs."""
    found: list[list[str]] = [[]]
    for line in lines:
        if line.is_private or not line.text:
            continue
        if (line.opens and len(found[-1]) > 1) or len(found[-1]) >= _SENTENCES:
            found.append([])
        found[-1].append(line.text)
    return [" ".join(each) for each in found if each]
