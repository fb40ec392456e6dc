"""Learning the phrases of a campaign's verbs and moves, once for all the campaigns that share them."""

from collections import deque
from typing import NamedTuple

from mc_console.line.grammar import Grammar
from mc_console.line.kinds import Scope
from mc_console.line.verbs import Verb
from mc_console.talk.lexicon.vocabulary import Vocabulary
from mc_console.talk.phrases import Phrases
from mc_rules.core.entities import CustomMove
from mc_rules.core.pack_format import Content, Move
from mc_rules.core.state import World


class _Learnt(NamedTuple):
    grammar: Grammar
    content: Content
    custom: list[Move]
    phrases: Phrases


_learnt: deque[_Learnt] = deque(maxlen=6)


def phrases_for(grammar: Grammar, world: World) -> Phrases:
    """Learning them takes a while, so campaigns with the same content and the same moves share the work."""
    custom = [each.move for each in world.state.all(CustomMove)]
    alike = [each for each in _learnt if each.content is world.content and each.custom == custom]
    if own := next((each for each in alike if each.grammar is grammar), None):
        return own.phrases
    verbs = [*grammar.verbs, *_active_moves(grammar, world, custom)]
    if other := next((each for each in alike if each.phrases.are_for(verbs)), None):
        _learnt.remove(other)
    phrases = other.phrases.moved_to(verbs) if other else Phrases(_vocabulary_for(grammar, world), verbs)
    _learnt.append(_Learnt(grammar, world.content, custom, phrases))
    return phrases


def _active_moves(grammar: Grammar, world: World, custom: list[Move]) -> list[Verb]:
    """A move that is always on is not offered, and naming it does nothing."""
    moves = [*world.content.moves.values(), *map(world.move, world.game.stats), *custom]
    own = {verb.word for verb in grammar.verbs if verb.subject}
    made = [grammar.move_verb(move) for move in moves if move.group != "follow-up"]
    return [v for v in made if v.word not in own and (not v.offered or v.offered(Scope(world)))]


def _vocabulary_for(grammar: Grammar, world: World) -> Vocabulary:
    vocabulary, empty = Vocabulary(world.content.talk), Scope(World.new(world.game, world.content, "-"))
    kinds = [p.kind for verb in grammar.verbs if not verb.at_table for p in verb.params]
    for kind in {id(kind): kind for kind in kinds if kind.takes == "word"}.values():
        vocabulary.phrased(" ".join(each.word for each in kind.suggest(empty)))
    return vocabulary
