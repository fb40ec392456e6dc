"""What a statement takes over from the one before it on the same line: its people, or its verb."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mc_console.talk.lexicon.tagging import Group
from mc_console.talk.lexicon.words import UNSPOKEN, Word
from mc_console.talk.statements.readings import Reading
from mc_rules.core.entities import Named

BEFORE_PICKS, BEFORE_A_NAME = "picks", "name"
"""Two statements with nothing between them: a roll and its picks, or two that each start with a name."""
_LIKEWISE = re.compile(r"(so|as) (do|does|is) |same for |.* (too|also|as well)\W*$", re.IGNORECASE)
_ALIKE = frozenset({"so", "as", "do", "is", "same", "for", "well"})


class Before(NamedTuple):
    people: Sequence[Group]
    """Whom it was about."""
    reading: Reading | None
    """None where it was typed strictly."""
    joint: str
    """The mark or word between the two."""

    def subjects(self) -> Sequence[Group]:
        """Whom a statement that names nobody is about. After "and", it is whoever did the last thing."""
        return (
            [self.reading.agent]
            if self.reading and self.reading.agent and self.joint == "and"
            else self.people
        )

    def with_subject(self, words: list[Word]) -> list[list[Word]]:
        return [] if not words or words[0].people else [[_unspoken(each), *words] for each in self.subjects()]

    def with_verb(self, words: list[Word]) -> list[list[Word]]:
        """As in `rue 2 xp, ama 1` or `rue loses 1 hold and 2 xp`."""
        if not self.reading or self.reading.others:
            return []
        spoken = [word._replace(start=UNSPOKEN, end=UNSPOKEN) for word in self.reading.spoken]
        sorts = [word.sort for word in words]
        if sorts == ["people", "number"]:
            return [[words[0], *each, words[1]] for each in (spoken[::-1], spoken)]
        if sorts[:2] == ["number", "word"] and not words[0].sign and spoken[1:]:
            return [[_unspoken(each), *spoken[1:], *words] for each in self.subjects()]
        return []

    def likewise(self, words: list[Word], typed: str, name: Callable[[Named], str]) -> list[Reading]:
        """As in `rue takes +1 forward, ama too` or `and so does ama`."""
        last, named = self.reading, [word for word in words if word.text not in _ALIKE]
        if not last or last.rolled or last.others or not last.subjects or not _LIKEWISE.match(typed):
            return []
        if len(named) != 1 or not (people := named[0].people) or any(who in last.subjects for who in people):
            return []
        done = last.lines[0].removeprefix(name(last.subjects[0]))
        lines, explained = tuple(name(who) + done for who in people), frozenset(word.start for word in words)
        return [last._replace(lines=lines, explained=explained, subjects=people, agent=people)]

    def allows(self, words: list[Word], reading: Reading) -> bool:
        if self.joint == BEFORE_PICKS:
            return reading.verb == "pick"
        return self.joint != BEFORE_A_NAME or bool(words[0].people and words[0].start != UNSPOKEN)

    def checked(self, reading: Reading) -> Reading:
        """The same thing twice over, as in `+3 xp, +1 of it new`, is more likely one thing put two ways."""
        last = self.reading
        again = last and (last.verb, last.subjects) == (reading.verb, reading.subjects)
        distinct = last and last.others and reading.others and last.others != reading.others
        if again and not distinct and self.joint not in (";", "and") and reading.subjects:
            return reading._replace(doubt="Do both happen?")
        return reading


def _unspoken(people: Group) -> Word:
    return Word("people", "", UNSPOKEN, UNSPOKEN, people=people)
