"""Reading a move as the books write it: "When you…, roll+stat. On a 10+… On a 7–9… On a miss…".

    reading = move_prose.read("Salt well", text, Vocabulary.of(world))

`reading.move` is the move, with its stat, bands, picks, options, hold, forward and other effects.
Only set phrases are acted on, and only where nothing hedges them. Every word stays in the move's texts, and
`reading.unread` names each sentence that seems to hold a rule which did not become bookkeeping.
"""

from mc_rules.move_prose.reading import Reading, effects_of, is_a_move, read
from mc_rules.move_prose.vocabulary import Vocabulary

__all__ = ["Reading", "Vocabulary", "effects_of", "is_a_move", "read"]
