"""A question, read as whom it names and the words that say what is wanted."""

from typing import NamedTuple

from mc_console.table import Table
from mc_console.talk.learning import phrases_for
from mc_console.talk.lexicon.tagging import Antecedents, Tagger
from mc_console.talk.lexicon.words import FAR, Word, cut
from mc_console.talk.phrases import Phrases
from mc_console.view.common.context import View
from mc_rules.core.entities import Named

_MOST_WORDS = 40


class Question(NamedTuple):
    table: Table
    text: str
    words: list[Word]
    phrases: Phrases

    @classmethod
    def read(cls, table: Table, text: str) -> "Question":
        world, phrases = table.world, phrases_for(table.grammar, table.world)
        named = (world.find(id_, Named) for id_ in table.just_named[-1:])
        last = tuple((who,) for who in named if who)
        ways = Tagger(phrases.vocabulary, world, Antecedents(last)).ways(cut(text)[:_MOST_WORDS])
        # A loose likeness to a name or a game's word is likelier some other word.
        ways.sort(key=lambda way: sum(word.distance == FAR and bool(word.people) for word in way))
        return cls(table, text, [word for word in ways[0] if word.sort != "mark"] if ways else [], phrases)

    @property
    def view(self) -> View:
        return View(self.table)

    @property
    def people(self) -> list[Named]:
        return list({who.id: who for word in self.words for who in word.people}.values())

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

    def says(self, *texts: str) -> bool:
        return any(word.text in texts for word in self.words if not word.people)

    def has(self, list_name: str) -> bool:
        return any(word.is_in(list_name) for word in self.words)

    def is_about_a_doer(self, verb_list: str) -> bool:
        """Whether its name comes before the verb, as in "whom did Rue kill?" and not "who killed Rue?"."""
        kinds = [bool(word.people) for word in self.words if word.people or word.is_in(verb_list)]
        return kinds[:2] == [True, False]
