"""Cutting a line into the words that are read, with its shorthand written out."""

from mc_console.talk.lexicon.aliases import Aliases
from mc_console.talk.lexicon.names import indexed
from mc_console.talk.lexicon.tagging import Tagger
from mc_console.talk.lexicon.vocabulary import Vocabulary
from mc_console.talk.lexicon.words import Word, cut
from mc_console.talk.meaning import BOT
from mc_rules.core.state import World

_A_NAME = 3
"""The most words of a name that is looked for before "you" or "who"."""


def _mark(text: str, at: int) -> Word:
    return Word("mark", text, at, at, frozenset(text))


def _unquoted(word: Word, world: World) -> list[Word]:
    """Takes a move's name out of the quotes that a chat bot's command puts round it."""
    moves = world.content.moves.values() if word.sort == "quoted" else ()
    if not any(move.name.lower() == word.text.lower() for move in moves):
        return [word]
    inside = word.start + 1
    return [each._replace(start=each.start + inside, end=each.end + inside) for each in cut(word.text)]


def _with_a_colon_before_you(words: list[Word], tagger: Tagger) -> list[Word]:
    """Puts in the colon that `Rue you lose 2 keep` leaves out."""
    at = next((at for at, word in enumerate(words[: _A_NAME + 1]) if word.text == "you"), 0)
    if not at or words[at - 1].sort == "mark":
        return words
    is_a_name = any(len(way) == 1 and way[0].is_someone for way in tagger.ways(words[:at]))
    return [*words[:at], _mark(":", words[at - 1].end), *words[at:]] if is_a_name else words


def _with_the_exception_named_again(words: list[Word], world: World) -> list[Word]:
    """Makes two clauses of `everyone pays 1 except Rue, who pays 2`."""
    texts = [word.text for word in words]
    start = next((at + 1 for at, text in enumerate(texts) if text in ("except", "but")), len(texts))
    if "who" not in texts[start + 1 : start + _A_NAME + 1]:
        return words
    at = texts.index("who", start)
    name, who = [word for word in words[start:at] if word.sort != "mark"], words[at]
    if not (name and indexed(world.state.names).starts(name[0])):
        return words
    again = [word._replace(start=who.start, end=who.end) for word in name]
    return [*words[:start], *name, _mark(",", who.start), *again, *words[at + 1 :]]


def words_of(line: str, vocabulary: Vocabulary, world: World) -> list[Word]:
    words = [part for word in cut(line) for part in _unquoted(word, world)]
    if line[0] in BOT and words[1:]:
        words[1:2] = vocabulary.run_together(words[1])
    if world.campaign.aliases:
        words = Aliases(vocabulary, world.campaign.aliases).applied(words, indexed(world.state.names))
    words = _with_a_colon_before_you(words, Tagger(vocabulary, world))
    return _with_the_exception_named_again(words, world)
