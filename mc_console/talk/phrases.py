"""The ways to say each verb and move: their own names, and the phrases that packs give them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mc_console.line.parsing.everyday import word_list
from mc_console.line.verbs import Verb
from mc_console.talk.lexicon.vocabulary import Vocabulary, only
from mc_console.talk.lexicon.words import UNSPOKEN, Word, cut, english
from mc_rules.core.entities import Named
from mc_rules.core.pack_format import Move

_TRIGGER = re.compile(r"^when(?:ever)? you ([^,.]+)", re.IGNORECASE)
_VAGUE = ("someone", "something", "you", "yourself")


class Part(NamedTuple):
    """One word of a phrase, with its alternatives; or a `place` that someone or something must fill."""

    stems: frozenset[str] = frozenset()
    optional: bool = False
    place: str = ""


class Wording(NamedTuple):
    """The stems by which an option or a button can be said."""

    keys: frozenset[str]
    """Its own word, or the words of its label."""
    text: frozenset[str]
    also: frozenset[str]


class OfferedLine(NamedTuple):
    """A button on the screen, as table talk reads it."""

    line: str
    wording: Wording
    people: tuple[Named, ...]
    """Whom it is about, with its subject first."""
    is_waiting: bool
    is_in_a_menu: bool


@dataclass(frozen=True, slots=True)
class Phrase:
    verb: Verb
    parts: tuple[Part, ...]
    given: tuple[Word, ...] = ()
    """The arguments that the phrase itself supplies."""
    sign: str = ""
    """The direction that it gives to a number."""
    other: str = ""
    """The parameter that `{other}` fills. With none, the other person is only mentioned."""
    key: str = ""
    """The one field that it sets."""
    offered: bool = False
    """It is never played unasked."""
    own_name: bool = False
    """It is the verb's or the move's own name, and not from a list."""
    initials: bool = False
    """It is no word, so it has to be typed exactly."""
    is_part: bool = False
    """It is only some of a move's name."""
    awaited: bool = False
    """It has no words, since the table is waiting for this verb."""
    beside: frozenset[str] = field(default_factory=frozenset)
    button: OfferedLine | None = None
    """For a phrase that stands for a button, and has no parts."""

    @property
    def move(self) -> Move | None:
        move = self.verb.fixed.get("move")
        return move if isinstance(move, Move) else None

    @property
    def needs(self) -> list[frozenset[str]]:
        return [part.stems for part in self.parts if part.stems and not part.optional]

    def has(self, place: str) -> bool:
        return any(part.place == place for part in self.parts)


class Phrases:
    def __init__(self, vocabulary: Vocabulary, verbs: Sequence[Verb]) -> None:
        self.vocabulary = vocabulary
        self._learnt_from = verbs
        self._in_use = {id(verb): verb for verb in verbs}
        """The verb that stands in for each of those."""
        self._by_stem: dict[str, list[tuple[Phrase, list[frozenset[str]]]]] = {}
        self._verbs: dict[str, list[Verb]] = {}
        self._beside: dict[int, frozenset[str]] = {}
        self._parsed: dict[str, tuple[Part, ...]] = {}
        for verb in verbs:
            self._index(verb)
        phrases = [*self._own(), *self._fields(), *self._listed()]
        phrases += [*self._shortened(phrases), *self._by_their_triggers(phrases)]
        self.acts = _acts(phrases)
        """By verb, the words for what somebody else does to its subject."""
        self.units = english("units").union(*vocabulary.units.values())
        """The stems of what is counted on a sheet."""
        directed = [each for phrase in phrases for each in self._directed(phrase)]
        for phrase in (*phrases, *directed):
            needs = phrase.needs
            for stem in next(iter(needs), ()):
                self._by_stem.setdefault(stem, []).append((phrase, needs))

    def _index(self, verb: Verb) -> None:
        word, move = verb.word.strip('"'), verb.fixed.get("move")
        for each in {word, move.id} if isinstance(move, Move) else {word}:
            self._verbs.setdefault(each, []).append(verb)
        if verb.subject and [p.kind.takes for p in verb.params if p.required] == ["change"]:
            units = self.vocabulary.units
            units[word[0]] = units.get(word[0], frozenset()).union(self.vocabulary.phrased(word))

    def are_for(self, verbs: Sequence[Verb]) -> bool:
        return [verb.word for verb in verbs] == [verb.word for verb in self._learnt_from]

    def moved_to(self, verbs: Sequence[Verb]) -> "Phrases":
        """The same phrases for the same verbs in another campaign, since some verbs read their own table."""
        moved = copy(self)
        moved._in_use = dict(zip(map(id, self._learnt_from), verbs, strict=True))
        return moved

    def among(self, words: Iterable[Word]) -> list[Phrase]:
        """The phrases that have all their words here."""
        stems = {stem for word in words for stem in word.means}
        found = (each for stem in sorted(stems) for each in self._by_stem.get(stem, ()))
        whole = {id(phrase): phrase for phrase, needs in found if all(each & stems for each in needs)}
        in_use = (replace(phrase, verb=self._in_use[id(phrase.verb)]) for phrase in whole.values())
        return sorted(in_use, key=lambda phrase: bool(phrase.sign))

    def verbs(self, word: str) -> list[Verb]:
        return [self._in_use[id(verb)] for verb in self._verbs.get(word, ())]

    def _parts(self, text: str) -> tuple[Part, ...]:
        if text not in self._parsed:
            self._parsed[text] = tuple(part for piece in text.split() for part in self._piece(piece))
        return self._parsed[text]

    def _piece(self, piece: str) -> list[Part]:
        if piece.startswith("{"):
            return [Part(place=piece.strip("{}"))]
        if piece in ("+", "-", "->"):
            return [Part(frozenset({piece}))]
        words = [word for said in piece.strip("[]").split("|") for word in _spelled_out(said)]
        each = [self.vocabulary.phrased(word) for word in words]
        optional = piece.startswith("[")
        if len(each) == 1:
            return [Part(only(stem), optional) for stem in each[0]]
        return [Part(frozenset(stems[-1] for stems in each if stems), optional)]

    def _name(self, text: str) -> tuple[Part, ...]:
        vague = {self.vocabulary.stem(word) for word in _VAGUE}
        return tuple(Part(only(stem)) for stem in self.vocabulary.phrased(text) if stem not in vague)

    def _shared_beside(self, verb: Verb) -> frozenset[str]:
        if id(verb) not in self._beside:
            self._beside[id(verb)] = self.beside(verb)
        return self._beside[id(verb)]

    def beside(self, verb: Verb) -> frozenset[str]:
        """A move may be said with any more of its own name and wording."""
        move, word = verb.fixed.get("move"), verb.word.strip('"')
        texts = [*self.vocabulary.beside.get(word, ())]
        texts += [move.id, move.name, move.says] if isinstance(move, Move) else []
        for param in verb.params:
            self.vocabulary.phrased(f"{param.key} {param.label.split()[0]}")
        return frozenset(stem for text in texts for stem in self.vocabulary.phrased(text))

    def _own(self) -> Iterator[Phrase]:
        for verb in {id(verb): verb for verbs in self._verbs.values() for verb in verbs}.values():
            if verb.at_table and verb.takes_text:
                continue
            names, move = [verb.word], verb.fixed.get("move")
            if isinstance(move, Move):
                names += [move.name, move.public_name, re.sub(r"\[.*?\]|\{\}", "", move.says)]
                words = re.findall(r"[^\W\d_]+", move.name)
                if len(words) > 2:
                    initials = self._name("".join(word[0] for word in words))
                    yield Phrase(
                        verb, initials, own_name=True, initials=True, beside=self._shared_beside(verb)
                    )
            for parts in dict.fromkeys(map(self._name, names)):
                yield Phrase(verb, parts, own_name=True, beside=self._shared_beside(verb))

    def _shortened(self, known: list[Phrase]) -> list[Phrase]:
        """A move with no listed phrases goes by a word of its name, or the first few, if only it fits."""
        listed = {id(phrase.verb) for phrase in known if not phrase.own_name}
        names = [p for p in known if p.move and p.own_name and not p.initials and id(p.verb) not in listed]
        holders, found = _holders(known), {}
        for name in names:
            starts = [name.parts[:length] for length in range(2, len(name.parts))]
            for parts in (*((part,) for part in name.parts), *starts):
                stems = [stem for part in parts for stem in part.stems]
                is_its_own = len(set.intersection(*(holders[stem] for stem in stems))) == 1
                if is_its_own and parts != name.parts and any(map(self._is_telling, stems)):
                    found[id(name.verb), parts] = replace(name, parts=parts, own_name=False, is_part=True)
        return list(found.values())

    def _by_their_triggers(self, known: list[Phrase]) -> list[Phrase]:
        """A move with no listed phrases is offered for the first two telling words after its "when you"."""
        listed = {id(phrase.verb) for phrase in known if not phrase.own_name}
        found = {}
        for name in known:
            trigger = _TRIGGER.search(name.move.text) if name.move and name.move.stat else None
            if trigger and id(name.verb) not in listed:
                stems = self.vocabulary.phrased(trigger[1])
                telling = [stem for stem in stems if self._is_telling(stem) and stem not in english("small")]
                parts = tuple(Part(only(stem)) for stem in telling[:2])
                if len(parts) == 2:
                    beside = name.beside | set(stems)
                    found[id(name.verb)] = Phrase(name.verb, parts, offered=True, beside=beside)
        return list(found.values())

    def _is_telling(self, stem: str) -> bool:
        vocabulary = self.vocabulary
        common = (vocabulary.doubts, vocabulary.rolling, vocabulary.openings, vocabulary.before_dice)
        return len(stem) > 2 and not any(stem in each for each in (*common, english("prepositions")))

    def _fields(self) -> Iterator[Phrase]:
        """A field that shows its present value can be named alone: `rue +1 hard`. Any can be said to be."""
        for verb in self.verbs("set"):
            for param in verb.params:
                shared = any(not each.fixed.get("move") for each in self.verbs(param.key))
                if not param.key or param.many or (shared and param.kind.takes != "text"):
                    continue
                phrase = Phrase(verb, self._name(param.key), key=param.name, beside=self._shared_beside(verb))
                if param.current and param.kind.takes in ("count", "number"):
                    yield phrase
                elif param.kind.takes == "text":
                    yield replace(phrase, parts=self._parts(f"{{who}} {param.key} is {{text}}"))
                elif param.kind.takes == "word" and param.kind.hint != "yes|no":
                    yield replace(phrase, parts=self._parts(f"{{who}} has|cause|is {param.key}"))

    def _listed(self) -> Iterator[Phrase]:
        for meaning, texts in self.vocabulary.phrases.items():
            words = meaning.split()
            length = 2 if " ".join(words[:2]) in self._verbs else 1
            for verb in self.verbs(" ".join(words[:length])):
                meant = self._meant(verb, words[length:])
                for text in texts:
                    yield replace(meant, parts=self._parts(text.lstrip("?")), offered=text.startswith("?"))
        for verb in {id(verb): verb for verbs in self._verbs.values() for verb in verbs}.values():
            for meaning, texts in verb.phrases.items():
                meant = self._meant(verb, meaning.split())
                yield from (replace(meant, parts=self._parts(text)) for text in texts)

    def _meant(self, verb: Verb, words: list[str]) -> Phrase:
        """What follows the verb in a key of `phrases`."""
        phrase = Phrase(verb, (), beside=self._shared_beside(verb))
        people = [param for param in verb.params if param.kind.takes == "person"]
        if phrase.move and people and people[0].form == "word":
            phrase = replace(phrase, other=people[0].name)
        if "{other}" in words:
            at = words.index("{other}")
            keyed = [param for param in people if at and param.key == words[at - 1]]
            phrase = replace(phrase, other=next((param.name for param in keyed or people), ""))
            words = words[: at - len(keyed)] + words[at + 1 :]
        for word in words:
            if word in ("+", "-", "="):
                phrase = replace(phrase, sign=word)
            elif word.endswith("="):
                phrase = replace(phrase, key=next((p.name for p in verb.params if p.key == word[:-1]), word))
            else:
                given = (
                    self.vocabulary.known(each)._replace(start=UNSPOKEN, end=UNSPOKEN) for each in cut(word)
                )
                phrase = replace(phrase, given=(*phrase.given, *given))
        return phrase

    def _directed(self, phrase: Phrase) -> Iterator[Phrase]:
        """Whatever takes a change can be gained, lost or set, in all the packs' words for those."""
        changes = any(param.kind.takes == "change" for param in phrase.verb.params) or phrase.key
        if changes and not (phrase.given or phrase.sign or any(part.place for part in phrase.parts)):
            barred = {stem for word in phrase.verb.not_changed_by for stem in self.vocabulary.phrased(word)}
            for sign, texts in self.vocabulary.changes.items():
                for text in texts:
                    parts = (*phrase.parts, Part(place="then"), *_without(self._parts(text), barred))
                    yield replace(phrase, parts=parts, sign=sign, own_name=False)


def _without(parts: Sequence[Part], stems: set[str]) -> Sequence[Part]:
    """Takes some stems from among each part's alternatives. A part that has no others keeps its own."""
    if not stems:
        return parts
    return [part._replace(stems=part.stems - stems or part.stems) for part in parts]


def _spelled_out(word: str) -> list[str]:
    """`@violence` stands for each word of that list."""
    return sorted(word_list(word[1:])) if word.startswith("@") else [word]


def _acts(phrases: Iterable[Phrase]) -> set[tuple[str, str]]:
    return {
        (phrase.verb.word, stem)
        for phrase in phrases
        if [part.place for part in phrase.parts[:3]] == ["other", "", "who"] and not phrase.offered
        for stem in phrase.parts[1].stems
    }


def _holders(phrases: Iterable[Phrase]) -> dict[str, set[int]]:
    """For each stem, finds the moves that it is a word of, and the verbs that it names by itself."""
    holders: dict[str, set[int]] = {}
    for phrase in phrases:
        if phrase.move or len(phrase.needs) == 1:
            for stem in frozenset[str]().union(*phrase.needs):
                holders.setdefault(stem, set()).add(id(phrase.verb))
    return holders
