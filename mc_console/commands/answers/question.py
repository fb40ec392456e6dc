"""A question, read as whom it names and the words that say what is wanted."""

import re
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import tomli

from mc_console.line.parsing.everyday import word_list
from mc_console.table import Table
from mc_console.talk.learning import phrases_for
from mc_console.talk.lexicon.tagging import Antecedents, Tagger
from mc_console.talk.lexicon.words import FAR, Word, cut, stem_of
from mc_console.talk.phrases import Phrases
from mc_console.view.common.context import View
from mc_rules.core.entities import Named

_MOST_WORDS = 40
_HOW_TO = re.compile(r"(?i)\s*(how to|(how|where) (do|can|would|should) (i|you)|can i|is there a way)\b")
_THE_PARTY = ("they", "them", "their", "everyone")


@cache
def _file() -> dict[str, Any]:
    return tomli.loads(files("mc_content").joinpath("questions.toml").read_text(encoding="utf-8"))


@cache
def words_under(*keys: str) -> frozenset[str]:
    """Returns the words of a list in `questions.toml`, and their stems. A list that is not there has none."""
    found: Any = _file()
    for key in keys:
        found = found.get(key, {})
    words = found.split() if found else []
    return frozenset((*words, *map(stem_of, words)))


def alike(stem: str) -> frozenset[str]:
    """Returns the stems that the lines and the rules may have for one of the MC's."""
    meant = (key for key in _file()["alike"] if stem in words_under("alike", key))
    return frozenset(map(stem_of, meant))


def _is_among(word: Word, words: frozenset[str]) -> bool:
    return not word.people and not words.isdisjoint((word.text, word.stem))


class Question(NamedTuple):
    table: Table
    text: str
    words: list[Word]
    phrases: Phrases
    typed: list[Word]
    """Its words before they were read, less the names. Reading rewords some, such as "been" and "best"."""

    @classmethod
    def read(cls, table: Table, text: str) -> "Question":
        world, phrases = table.world, phrases_for(table.grammar, table.world)
        named = (world.find(id_, Named) for id_ in table.just_named[-1:])
        last = tuple((who,) for who in named if who)
        typed = cut(text)[:_MOST_WORDS]
        ways = Tagger(phrases.vocabulary, world, Antecedents(last)).ways(typed)
        # A loose likeness to a name or a game's word is likelier some other word.
        ways.sort(key=lambda way: sum(word.distance == FAR and bool(word.people) for word in way))
        words = [word for word in ways[0] if word.sort != "mark"] if ways else []
        in_names = {at for word in words if word.people for at in range(word.start, word.end)}
        return cls(table, text, words, phrases, [word for word in typed if word.start not in in_names])

    @property
    def view(self) -> View:
        return View(self.table)

    @property
    def people(self) -> list[Named]:
        return list({who.id: who for word in self.words for who in word.people}.values())

    @property
    def named(self) -> list[Named]:
        """Its people, less any who are only "they" or "everyone", which mostly mean the party."""
        naming = (word for word in self.words if word.text not in _THE_PARTY)
        return list({who.id: who for word in naming for who in word.people}.values())

    @property
    def telling(self) -> list[Word]:
        """Its words, less the names and whatever only makes it a question."""
        return [word for word in self.words if not word.people and not word.is_in("questioning")]

    @property
    def stems(self) -> set[str]:
        return {
            stem
            for word in self.telling
            for stem in (word.stem, *(word.means if word.distance < FAR else ()))
        }

    @property
    def plain_stems(self) -> list[str]:
        """The stems of its telling words as they were typed, which no phrase of the game has reworded."""
        words = (word.text for word in self.typed if word.text.isalpha())
        return [stem_of(word) for word in words if word not in word_list("questioning")]

    def says(self, *texts: str) -> bool:
        return any(word.text in texts for word in self.words if not word.people)

    def has(self, list_name: str) -> bool:
        return any(word.is_in(list_name) for word in self.words)

    def has_one_of(self, *keys: str) -> bool:
        """Whether it has a word of a list in `questions.toml`, as it was typed or as it was read."""
        return any(_is_among(word, words_under(*keys)) for word in (*self.words, *self.typed))

    def is_of(self, kind: str) -> bool:
        """Whether it is of a kind in `questions.toml`, which then explains every telling word in it."""
        if not self.has_one_of("kinds", kind, "needs"):
            return False
        own = words_under("kinds", kind, "needs") | words_under("kinds", kind, "beside")
        return all(_is_among(word, own) or _is_among(word, words_under("idle")) for word in self.telling)

    @property
    def is_how_to(self) -> bool:
        """Whether it asks how something is done, and so is about nobody's sheet."""
        return bool(_HOW_TO.match(self.text))

    def opens_with(self, who: Named, kind: str) -> bool:
        """Whether a name comes before the word that makes the question of its kind, and so is its subject."""
        needed = words_under("kinds", kind, "needs")
        first = next(word for word in self.words if who in word.people or _is_among(word, needed))
        return who in first.people

    def is_about_a_doer(self, verb_list: str) -> bool:
        """Whether its name comes before the verb, as in "whom did Rue kill?" and not "who killed Rue?"."""
        kinds = [bool(word.people) for word in self.words if word.people or word.is_in(verb_list)]
        return kinds[:2] == [True, False]
