"""What a clause takes over from those before it in the sentence: their people, or their verb."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from mc_console.talk.lexicon.tagging import Antecedents, Group
from mc_console.talk.lexicon.words import UNSPOKEN, Word
from mc_console.talk.readings import Reading
from mc_rules.core.entities import Character, Someone

_LIKEWISE = re.compile(r"(so|as) (do|does|is) |same for |.* (too|also|as well)\W*$", re.IGNORECASE)
_ALIKE = frozenset({"so", "as", "do", "is", "same", "for", "well"})


def _unspoken(people: Group) -> Word:
    return Word("people", "", UNSPOKEN, UNSPOKEN, people=people)


def _is_a_name_and_a_number(words: list[Word]) -> bool:
    return (
        len(words) == 2 and words[1].sort == "number" and bool(words[0].people or "other" in words[0].means)
    )


def _is_an_amount_of_something(words: list[Word]) -> bool:
    if [word.sort for word in words[:2]] != ["number", "word"] or words[0].sign:
        return False
    return bool(words[1].means) and not words[1].distance


class Before(NamedTuple):
    """What has been said so far."""

    doer: Group = ()
    """Whoever the last clause began with."""
    done_to: Group = ()
    """Whoever else it named last."""
    reading: Reading | None = None
    """None where the last clause was story."""
    story: tuple[Word, ...] = ()
    """Its words, where it was."""

    @classmethod
    def after_story(cls, words: list[Word], earlier: "Before") -> "Before":
        named = [word for word in words if word.people and isinstance(word.people[0], Someone)]
        if not named:
            has_its_own_subject = words and not words[0].text.endswith(("s", "ed", "ing"))
            return cls() if has_its_own_subject else earlier._replace(reading=None)
        if named[0] is not words[0] or named[0].owns:
            return cls((), named[-1].people)
        return cls(named[0].people, named[-1].people if len(named) > 1 else ())

    @classmethod
    def after_reading(cls, reading: Reading, earlier: "Before") -> "Before":
        doer = reading.match.agent or reading.subjects
        done_to = reading.others if doer == reading.subjects else reading.subjects
        return cls(doer or earlier.doer, done_to, reading)

    def antecedents(self, outer: Antecedents) -> Antecedents:
        """Within a sentence, its own people come before those of the line before."""
        if not (self.doer or self.done_to):
            return outer
        doers = tuple(group for group in (self.doer, self.done_to) if group)
        if self.done_to:
            outer = outer._replace(last_named=(self.done_to,))
        if self.reading is None:
            # After story, "she" is the PC who did it. Whatever a threat does is likelier to befall the other.
            doers_next = doers[:1] if isinstance(doers[0][0], Character) else doers[::-1]
            return outer._replace(doers=doers_next, objects=doers[-1:])
        return outer._replace(doers=doers, objects=doers[-1:])

    def completed(self, words: list[Word], joint: str) -> Iterator[list[Word]]:
        """Yields the clause with whatever it leaves unsaid put back in, in each way that it could be."""
        yield from self._with_verb(words)
        yield from self._with_move(words, joint)
        if not words or words[0].people:
            return
        yield from self._with_has(words)
        starts_with_a_verb = words[0].sort == "word"
        if self.reading is None:
            goes_on = starts_with_a_verb and (joint == "and" or words[0].text.endswith(("s", "ed", "ing")))
            subjects = [self.doer] if goes_on else [self.done_to or self.doer]
        elif joint == "and" or (starts_with_a_verb and self.reading.is_a_roll):
            subjects = [self.doer]
        else:
            subjects = [self.doer, self.done_to]
        yield from ([_unspoken(each), *words] for each in subjects if each)

    def _with_has(self, words: list[Word]) -> Iterator[list[Word]]:
        """Reads `rue has trust +1 with ama and trust -1 with tam`, where "has" goes for both."""
        said = self.reading.match.clause.words[:2] if self.reading and not self.reading.is_a_roll else []
        if not (self.reading and said[1:] and said[0].people and "has" in said[1].means):
            return
        match = self.reading.match
        carried = [said[1]]
        if words[0].sort == "number":  # As in `and -1 with tam`.
            carried += [match.words[at] for at in sorted(match.spoken) if at > 1]
        unsaid = [word._replace(start=UNSPOKEN, end=UNSPOKEN) for word in carried]
        yield [_unspoken(said[0].people), *unsaid, *words]

    def _with_move(self, words: list[Word], joint: str) -> Iterator[list[Word]]:
        """Reads `everyone rolls grit: rue 8, ama 11`, where one move goes for each name and total."""
        if not (_is_a_name_and_a_number(words) and words[0].people and not words[1].signed):
            return
        last = self.reading
        if last and last.is_a_roll and not last.others and last.subjects != words[0].people:
            said = [last.match.words[at] for at in sorted({*last.match.spoken, *last.match.listed})]
        elif not last and joint == ":" and self.story and len(self.story[0].people) > 1:
            said = [word for word in self.story[1:] if word.means and word.text != "will"]
        else:
            return
        yield [words[0], *(word._replace(start=UNSPOKEN, end=UNSPOKEN) for word in said), words[1]]

    def _with_verb(self, words: list[Word]) -> Iterator[list[Word]]:
        """Reads `rue 2 xp, ama 1`, `ama trust rue +2, tam +1` and `rue loses 1 hold and 2 xp`."""
        last = self.reading
        if last is None or last.is_a_roll or not last.subjects:
            return
        match = last.match
        spoken = [match.words[at]._replace(start=UNSPOKEN, end=UNSPOKEN) for at in sorted(match.spoken)]
        if _is_a_name_and_a_number(words):
            if not last.others:
                yield [words[0], *spoken, words[1]]
            elif match.agent in ((), last.subjects):
                yield [_unspoken(last.subjects), *spoken, *words]
        elif _is_an_amount_of_something(words) and not last.others:
            verbs = [word for word in spoken if word.stem != match.words[match.head].stem]
            units = match.clause.phrases.units
            if words[1].means & units:  # It has a unit of its own, so the last one is not carried over.
                verbs = [word for word in verbs if not word.means & units]
            if verbs:
                yield [_unspoken(last.subjects), *verbs, *words]

    def likewise(self, words: list[Word], typed: str) -> list[Reading]:
        """Reads `rue takes +1 forward, ama too` and `and so does ama`."""
        last, named = self.reading, [word for word in words if word.text not in _ALIKE]
        if not last or last.is_a_roll or last.others or not last.subjects or not _LIKEWISE.match(typed):
            return []
        if len(named) != 1 or not (people := named[0].people) or any(who in last.subjects for who in people):
            return []
        name = last.match.clause.grammar.name
        done = last.lines[0].removeprefix(name(last.subjects[0]))
        match = replace(last.match, subjects=people, agent=people, left=[])
        return [last._replace(lines=tuple(name(who) + done for who in people), cost=0, match=match)]
