"""Saying what each word of a clause could be: a word of the vocabulary, a number, or someone."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from mc_console.line.parsing.making import singular_of
from mc_console.talk.lexicon.names import indexed
from mc_console.talk.lexicon.vocabulary import Vocabulary
from mc_console.talk.lexicon.words import EXACT, FAR, NEAR, Word
from mc_rules.campaign.mentions import is_everyday, named_in
from mc_rules.core.entities import Character, Named, Someone, Threat
from mc_rules.core.state import World
from mc_rules.core.words import fold

Group = tuple[Named, ...]
_MOST_WAYS = 8
_ALL = frozenset({"everyon"})
_OWNING = ("his", "her", "their", "my", "your")
_LISTING = frozenset({",", "and", "+", "/"})


class Antecedents(NamedTuple):
    """Whom each kind of pronoun could mean."""

    doers: tuple[Group, ...] = ()
    """For "he", "she" and "they"."""
    objects: tuple[Group, ...] = ()
    """For "him", "her" and "them"."""
    speakers: tuple[Group, ...] = ()
    """For "I" and "you"."""
    last_named: tuple[Group, ...] = ()
    """For a "who" that begins a later clause."""

    def of(self, pronoun: str) -> tuple[Group, ...]:
        if pronoun == "who":
            return self.last_named
        if pronoun in ("he", "she", "they", "him", "her", "them"):
            groups = self.doers if pronoun in ("he", "she", "they") else self.objects or self.doers
            return tuple(group for group in groups if len(group) == 1 or pronoun in ("they", "them"))
        return self.speakers if pronoun in ("i", "im", "me", "you", "youre") else ()


class Tagger:
    def __init__(self, vocabulary: Vocabulary, world: World, antecedents: Antecedents | None = None) -> None:
        self.vocabulary, self.world = vocabulary, world
        self.antecedents = antecedents or Antecedents()
        self.names = indexed(world.state.names)

    def ways(self, words: Sequence[Word]) -> list[list[Word]]:
        """Lists each way to take some words, with the fillers left out. Most clauses have one."""
        words = [self.vocabulary.exactly(word) for word in words]
        has_a_number = any(word.sort == "number" for word in self.vocabulary.rewritten(words))
        ways: dict[int, list[list[Word]]] = {0: [[]]}
        for at in range(len(words)):
            if at not in ways:
                continue
            for length, word in self._senses(words, at, has_a_number):
                longer = ways.setdefault(at + length, [])
                longer += islice(([*way, word] for way in ways[at]), _MOST_WAYS - len(longer))
        return [tidy for way in ways.get(len(words), []) for tidy in self._tidied(way)]

    def _named(
        self, words: Sequence[Word], at: int, length: int, people: Group, distance: int = EXACT
    ) -> tuple[int, Word]:
        first, last = words[at], words[at + length - 1]
        who = Word("people", first.text, first.start, last.end, people=people, owns=last.owns)
        return length, who._replace(distance=distance)

    def _person(self, name: str) -> Group:
        return (self.world.get(self.names.ids[name], Named),)

    def _senses(self, words: Sequence[Word], at: int, has_a_number: bool) -> list[tuple[int, Word]]:
        """Lists what a word could be, each with how many words that takes."""
        word = words[at]
        if word.sort == "mark":
            return [(1, word)]
        whole = self.names.whole(words, at)
        found = [self._named(words, at, n, self._person(name)) for n, name in whole if n == whole[0][0]]
        if found and found[0][0] > 1:
            return found
        if word.sort == "quoted":
            return [*found, (1, word._replace(namesakes=tuple(named_in(self.world, word.text))))]
        if word.sort != "word":
            return [*found, (1, word)]
        if units := self._unit_by_its_initial(words, at):
            return [(1, word._replace(means=units, distance=NEAR))]
        if found and _is_a_common_noun(words, at, found[0][1].people):
            return [(1, word._replace(means=frozenset()))]
        if found and not at and not word.means:
            return found  # A whole name that opens a clause is its subject, though it is an everyday word.
        if not (word.text == "her" and at and self.names.is_word(words[at - 1].text)):  # Pays Rue her 3.
            found += [self._named(words, at, 1, group) for group in self.antecedents.of(word.text)]
        found = found or self._by_their_plural(words, at) or self._by_part_of_a_name(words, at)
        return self._with_its_own_sense(words, at, found, has_a_number)

    def _with_its_own_sense(
        self, words: Sequence[Word], at: int, found: list[tuple[int, Word]], has_a_number: bool
    ) -> list[tuple[int, Word]]:
        """Adds what a word could mean, as it stands or as a slip, to the people that it could name."""
        word = _with_namesakes(words[at], [who for _, each in found for who in each.people])
        if word.means or (found and is_everyday(word.text) and not word.capital):
            return [*found, (1, word)]
        if found and (self.names.starts(word) or any(person.distance == EXACT for _, person in found)):
            return found  # The start of a name is that name, and no slip of another word.
        rough = self._as_a_slip(words, at, has_a_number)
        if rough.means or not found:
            found.append((1, rough))
        if any(each.distance < FAR for _, each in found):
            found = [(length, each) for length, each in found if each.distance < FAR]
        return [*found, (1, word)] if any(each.people for _, each in found) else found

    def _unit_by_its_initial(self, words: Sequence[Word], at: int) -> frozenset[str]:
        """Reads the letter of `2k`, `+1f` or `k+2`."""
        word = words[at]
        if len(word.text) > 1 or word.means - self.vocabulary.fillers:
            return frozenset()
        follows = at > 0 and words[at - 1].end == word.start and words[at - 1].sort == "number"
        leads = any(each.signed and each.start == word.end for each in words[at + 1 : at + 2])
        return self.vocabulary.units.get(word.text, frozenset()) if follows or leads else frozenset()

    def _by_their_plural(self, words: Sequence[Word], at: int) -> list[tuple[int, Word]]:
        """Takes "wolves" for all the living of Wolf 1, Wolf 2 and Wolf 3."""
        one = singular_of(words[at].text)
        if one == words[at].text or not self.names.is_word(one):
            return []
        names = (
            name for name in self.names.with_word(one) if re.fullmatch(rf"{re.escape(one)} \d+", fold(name))
        )
        alike = (self.world.find(self.names.ids[name], Threat) for name in names)
        group = tuple(who for who in alike if who and not (who.dead or who.away))
        return [self._named(words, at, 1, group)] if group else []

    def _by_part_of_a_name(self, words: Sequence[Word], at: int) -> list[tuple[int, Word]]:
        word = words[at]
        is_small = word.means & (self.vocabulary.fillers | self.vocabulary.before_dice) or word.is_in("small")
        is_ordinary = word.means or (is_everyday(word.text) and not self.names.starts(word))
        if is_small or (is_ordinary and not self.names.is_word(word.text)):
            return []
        length, names, distance = self.names.partly(words, at)
        beside = list(words[max(at - 1, 0) : at])
        if is_everyday(word.text) or word.is_in("titles"):
            beside += words[at + length : at + length + 1]
        if word.capital and not words[at + length - 1].owns and any(map(self._is_a_strange_name, beside)):
            return []  # Old Harrow is not Old Nan, and Ada Marsh is not Edith Marsh.
        return [self._named(words, at, length, self._person(name), distance) for name in names]

    def _is_a_strange_name(self, word: Word) -> bool:
        is_a_title = word.is_in("titles") or word.is_in("short_titles") or word.is_in("trades")
        is_known = word.means or is_a_title or word.is_in("small") or self.names.starts(word)
        opens_the_line = word.start == 0 and is_everyday(word.text)
        return word.sort == "word" and word.capital and not (is_known or opens_the_line)

    def _as_a_slip(self, words: Sequence[Word], at: int, has_a_number: bool) -> Word:
        """A capital in mid-line marks a name, and an ordinary English word means itself."""
        word = words[at]
        if (word.capital and at) or word.is_in("prepositions") or word.is_in("small"):
            return word
        rough = self.vocabulary.roughly(word, has_a_number)
        return rough._replace(distance=FAR) if rough.means and is_everyday(word.text) else rough

    def _tidied(self, words: list[Word]) -> list[list[Word]]:
        # Whoever is paying pays, but whoever is paid does not.
        doing = {at - 1 for at, word in enumerate(words) if self._is_an_act(word)}
        doing -= {at + 2 for at, word in enumerate(words) if word.owns}  # As in `rue's goal is finding him`.
        words = [word for at, word in enumerate(words) if at not in doing or word.text not in ("is", "are")]
        words = self._with_owned(self.vocabulary.rewritten(words))
        words = self._as_done_by_owners(words)
        kept = [word for at, word in enumerate(words) if not self._is_filler(words, at)]
        while len(kept) > 1 and self._only_opens(kept[0]):
            kept = kept[1:]
        found = [_grouped(self._with_everyone(kept))]
        # In `rue heals all wounds`, "all" is how much and not who.
        if any(word.means == _ALL and following.sort == "word" for word, following in pairwise(kept[1:])):
            found.append(_grouped(self._with_everyone(kept[:1]) + kept[1:]))
        return found

    def _only_opens(self, word: Word) -> bool:
        openings = word.means & self.vocabulary.openings if word.distance < FAR else frozenset()
        return word.sort == "mark" or any(word.text != f"{stem}s" for stem in openings)  # "Wells" is a noun.

    def _as_done_by_owners(self, words: list[Word]) -> list[Word]:
        """Takes `Sarl's knife cuts Rue` as done by Sarl."""
        for at, (owner, thing, act) in enumerate(zip(words, words[1:], words[2:], strict=False)):
            is_harmful = act.is_in("violence") or act.is_in("dealing")
            if owner.people and owner.owns and thing.stem in self.vocabulary.carried and is_harmful:
                return [*words[:at], owner._replace(owns=False), *words[at + 2 :]]
        return words

    def _is_an_act(self, word: Word) -> bool:
        """A word in -ing that the packs leave unstemmed names a state instead."""
        return word.text.endswith("ing") and (word.text == "going" or word.text not in word.means)

    def _is_filler(self, words: list[Word], at: int) -> bool:
        word, following = words[at], words[at + 1 : at + 2]
        if word.text == "her":  # Her sword, and not: harms her for 2.
            return any(each.sort == "word" and not _ends_a_noun(each) for each in following)
        return bool(word.means) and word.distance < FAR and word.means <= self.vocabulary.fillers

    def _with_owned(self, words: list[Word]) -> list[Word]:
        """Finds "Brunt's war-band" in `brunt's gang`, or in `his gang` after his name."""
        owner: Word | None = None
        for at, word in enumerate(words):
            if word.people and (word.owns or not owner) and word.text not in _OWNING:
                owner = word
            if owner and (word is owner or word.text in _OWNING):
                length, owned = self._owned_by(owner.people[0], words[at + 1 :])
                if owned:
                    last = words[at + length]
                    both = Word("people", owned[0].name, word.start, last.end, last.means, people=owned)
                    return [*words[:at], both, *self._with_owned(words[at + 1 + length :])]
        return words

    def _owned_by(self, owner: Named, words: list[Word]) -> tuple[int, Group]:
        """Finds what someone owns that these words start with, and how many words name it."""
        for name, rest in self.names.owned_by(owner.name):
            stems, owned = self.vocabulary.stems_of(" ".join(rest)), self._person(name)
            pairs = list(zip(stems, words, strict=False))
            if (
                stems
                and len(pairs) == len(stems)
                and all(s in w.means or w.people == owned for s, w in pairs)
            ):
                return len(stems), owned
        return 0, ()

    def _with_everyone(self, words: list[Word]) -> list[Word]:
        at = next((at for at, word in enumerate(words) if word.means == _ALL), None)
        if at is None or (at and words[at - 1].text in ("after", "at", "above")):  # As in `after all that`.
            return words
        if at and words[at - 1].people and not words[at - 1].owns and _is_a_list(words[:at]):
            return [*words[:at], *words[at + 1 :]]  # As in `rue, ama and tam all mark xp`.
        party = tuple(self.world.here(Character))
        everyone = words[at]._replace(sort="people", means=frozenset(), people=party)
        everyone, after = _but_for_those_excepted(everyone, _grouped(words[at + 1 :]))
        everyone = _without(everyone, _partners(after))
        return [*words[:at], everyone, *after] if everyone.people else words


def _without(group: Word, people: Sequence[Named]) -> Word:
    return group._replace(people=tuple(who for who in group.people if who not in people))


def _but_for_those_excepted(everyone: Word, after: list[Word]) -> tuple[Word, list[Word]]:
    """Takes "except Rue" out of the words after "everyone", where it begins or ends them, and Rue too."""
    for place, (one, other) in enumerate(pairwise(after)):
        if "except" in one.means and other.people and (place == 0 or other is after[-1]):
            end = everyone.end if place else other.end
            return _without(everyone, other.people)._replace(end=end), after[:place] + after[place + 2 :]
    return everyone, after


def _partners(after: list[Word]) -> list[Named]:
    """Finds the Rue of `everyone has +1 with Rue`, since nobody has a tie with themselves."""
    if not after or "has" not in after[0].means:
        return []
    return [who for one, other in pairwise(after) if one.text == "with" for who in other.people]


def _is_a_common_noun(words: Sequence[Word], at: int, people: Group) -> bool:
    """Whether a PC's name is in lower case after an article, as in `reads the will`."""
    has_an_article = at > 0 and words[at - 1].text in ("the", "a", "an") and not words[at].capital
    return has_an_article and isinstance(people[0], Character)


def _with_namesakes(word: Word, people: list[Named]) -> Word:
    """The first word of a name, such as "old" or "red", is too common to be noted."""
    is_a_pronoun = word.text in ("him", "her", "them", "i", "me", "you")
    named = (who for who in people if is_a_pronoun or fold(who.name).split()[-1] == word.text)
    return word._replace(namesakes=tuple(named))


def _is_a_list(words: list[Word]) -> bool:
    return len(_grouped(words)[-1].people) > 1


def _ends_a_noun(word: Word) -> bool:
    return word.text == "and" or word.is_in("prepositions")


def _grouped(words: list[Word]) -> list[Word]:
    """Makes one word of people who are listed with commas or "and"."""
    done: list[Word] = []
    for word in words:
        between = 0
        while between < min(len(done), 2) and done[-1 - between].means & _LISTING:
            between += 1
        first = done[-1 - between] if word.people and 0 < between < len(done) else None
        if first and _can_be_listed(first, word):
            distance = max(first.distance, word.distance)
            group = first._replace(people=first.people + word.people, end=word.end, distance=distance)
            done[-1 - between :] = [group]
        else:
            done.append(word)
    return done


def _can_be_listed(one: Word, other: Word) -> bool:
    are_alike = one.people and isinstance(one.people[0], Someone) == isinstance(other.people[0], Someone)
    begins_a_clause = other.text in ("he", "she", "they")
    return bool(are_alike) and not begins_a_clause and not any(who in one.people for who in other.people)
