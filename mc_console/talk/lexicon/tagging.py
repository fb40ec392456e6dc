"""Saying what each word of a line could be: a word of the vocabulary, a number, or someone."""

from collections.abc import Sequence
from itertools import islice, pairwise

from mc_console.talk.lexicon.names import indexed
from mc_console.talk.lexicon.vocabulary import Vocabulary
from mc_console.talk.lexicon.words import EXACT, FAR, NEAR, Word
from mc_rules.core.entities import Character, Named
from mc_rules.core.state import World

Group = tuple[Named, ...]

_MOST_WAYS = 12
_PRONOUNS = ("he", "she", "him", "her", "they", "them")
_ALL = frozenset({"everyon"})
_OWNING = ("his", "her", "their")
_LISTING = frozenset({",", "and", "+", "/"})
_ENDS_A_CLAUSE = frozenset({"for", "with", "to", "at", "on", "by", "from", "and"})


class Tagger:
    def __init__(self, vocabulary: Vocabulary, world: World, obvious: Sequence[Group] = ()) -> None:
        """`obvious` is whom a pronoun could mean."""
        self.vocabulary, self.world, self.obvious = vocabulary, world, obvious
        self.names = indexed(world.state.names)

    def ways(self, words: Sequence[Word]) -> list[list[Word]]:
        """Each way to take some words, with the fillers left out. Most lines have one."""
        self._numbered = any(word.sort == "number" for word in words)
        words = [self.vocabulary.exactly(word) for word in words]
        self._numbered |= any(word.sort == "number" for word in self.vocabulary.rewritten(words))
        ways: dict[int, list[list[Word]]] = {0: [[]]}
        for at in range(len(words)):
            for length, word in self._senses(words, at) if at in ways else ():
                longer = ways.setdefault(at + length, [])
                longer += islice(([*way, word] for way in ways[at]), _MOST_WAYS - len(longer))
        return [tidy for way in ways.get(len(words), []) for tidy in self._tidied(way)]

    def _person(self, name: str) -> Named:
        return self.world.get(self.names.ids[name], Named)

    def _senses(self, words: Sequence[Word], at: int) -> list[tuple[int, Word]]:
        word = words[at]

        def named(length: int, people: Group, distance: int = EXACT) -> tuple[int, Word]:
            last = words[at + length - 1]
            who = Word("people", word.text, word.start, last.end, people=people, owns=last.owns)
            return length, who._replace(distance=distance)

        if word.sort == "mark":
            return [(1, word)]
        found = [named(length, (self._person(name),)) for length, name in self.names.whole(words, at)]
        if word.sort != "word":
            return [*found, (1, word)]
        follows = at and words[at - 1].end == word.start and words[at - 1].sort == "number"
        leads = any(each.signed and each.start == word.end for each in words[at + 1 : at + 2])
        if len(word.text) == 1 and (follows or leads):
            units = self.vocabulary.units.get(word.text, frozenset())  # As in `2k`, `+1f` or `k+2`.
            if units and not word.means - self.vocabulary.fillers:
                return [(1, word._replace(means=units, distance=NEAR))]
        if word.text in _PRONOUNS:
            found += [named(1, group) for group in self.obvious]
        small = word.means & (self.vocabulary.fillers | self.vocabulary.before_dice)
        if not found and (not word.means or (self.names.is_word(word.text) and not small)):
            length, names, distance = self.names.partly(words, at)
            found = [named(length, (self._person(name),), distance) for name in names]
        if word.means:
            return [*found, (1, word)]
        if found and (self.names.starts(word) or any(person.distance == EXACT for _, person in found)):
            return found  # The start of a name is that name, and no slip of another word.
        # A capital in mid-line marks a name, perhaps of someone who has not been added yet.
        rough = word if word.capital and at else self.vocabulary.roughly(word, self._numbered)
        senses = [*found, *([(1, rough)] if rough.means or not found else [])]
        best = min(each.distance for _, each in senses)
        return [(length, each) for length, each in senses if each.distance == best]

    def _tidied(self, words: list[Word]) -> list[list[Word]]:
        # Whoever is paying pays, but whoever is paid does not.
        doing = {at - 1 for at, word in enumerate(words) if self._is_an_act(word)}
        words = [word for at, word in enumerate(words) if at not in doing or word.text not in ("is", "are")]
        words = self._with_owned(self.vocabulary.rewritten(words))
        kept = [word for at, word in enumerate(words) if not self._is_filler(words, at)]
        while len(kept) > 1 and self._only_opens(kept[0]):
            kept = kept[1:]
        found = [self._grouped(self._with_everyone(kept))]
        # In `rue heals all wounds`, "all" is how much and not who.
        pairs = pairwise(kept[1:])
        if any(word.means == _ALL and following.sort == "word" for word, following in pairs):
            found.append(self._grouped(self._with_everyone(kept[:1]) + kept[1:]))
        return found

    def _only_opens(self, word: Word) -> bool:
        return word.sort == "mark" or bool(word.distance < FAR and word.means & self.vocabulary.openings)

    def _is_an_act(self, word: Word) -> bool:
        """A word in -ing that the packs leave unstemmed names a state instead."""
        return word.text.endswith("ing") and (word.text == "going" or word.text not in word.means)

    def _is_filler(self, words: list[Word], at: int) -> bool:
        word, following = words[at], words[at + 1 : at + 2]
        if word.text == "her" and word.sort == "word":  # Her sword, and not: harms her for 2.
            return any(each.sort == "word" and not each.means & _ENDS_A_CLAUSE for each in following)
        return bool(word.means) and word.distance < FAR and word.means <= self.vocabulary.fillers

    def _with_owned(self, words: list[Word]) -> list[Word]:
        """Finds "Brunt's war-band" in `brunt's gang`, or in `his gang` after his name."""
        owner: Word | None = None
        for at, word in enumerate(words):
            owner = word if word.people and (word.owns or not owner) else owner
            if not owner or not (word is owner or (word.sort == "word" and word.text in _OWNING)):
                continue
            for name, rest in self.names.owned_by(owner.people[0].name):
                stems = self.vocabulary.stems_of(" ".join(rest))
                said = words[at + 1 : at + 1 + len(stems)]
                same = [stem in each.means or each.people == (self._person(name),)
                        for stem, each in zip(stems, said, strict=False)]  # fmt: skip
                if stems and len(same) == len(stems) and all(same):
                    owned = Word("people", name, word.start, said[-1].end, people=(self._person(name),))
                    return [*words[:at], owned, *self._with_owned(words[at + 1 + len(stems) :])]
        return words

    def _with_everyone(self, words: list[Word]) -> list[Word]:
        at = next((at for at, word in enumerate(words) if word.means == _ALL), None)
        party = tuple(self.world.here(Character)) if at is not None else ()
        if at is None or not party:
            return words
        after, end = self._grouped(words[at + 1 :]), words[at].end
        if len(after) > 1 and "except" in after[0].means and after[1].people:
            party, end = tuple(who for who in party if who not in after[1].people), after[1].end
            after = after[2:]
        everyone = words[at]._replace(sort="people", means=frozenset(), people=party, end=end)
        return [*words[:at], everyone, *after] if party else words

    @staticmethod
    def _grouped(words: list[Word]) -> list[Word]:
        """Makes one word of people who are listed with commas or "and"."""
        done: list[Word] = []
        for word in words:
            between = 0
            while between < min(len(done), 2) and done[-1 - between].means & _LISTING:
                between += 1
            first = done[-1 - between] if word.people and 0 < between < len(done) else None
            if first and first.people and not any(who in first.people for who in word.people):
                distance = max(first.distance, word.distance)
                group = first._replace(people=first.people + word.people, end=word.end, distance=distance)
                done[-1 - between :] = [group]
            else:
                done.append(word)
        return done
