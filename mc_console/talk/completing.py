"""A reading to offer first, where someone in a sentence's story may be its event's target or cause."""

from collections.abc import Iterator
from dataclasses import replace

from mc_console.line.draft import JOINER
from mc_console.line.tokens import quote
from mc_console.line.verbs import Param
from mc_console.talk.lexicon.words import Word
from mc_console.talk.matching.match import keyed
from mc_console.talk.meaning import highest
from mc_console.talk.plans import Plan
from mc_console.talk.readings import Reading, written
from mc_console.talk.search import Search
from mc_console.talk.sentence_vetoes.people import parts_to_give
from mc_console.talk.sentence_vetoes.rolls import pronoun_at_nobody
from mc_rules.core.entities import Named, Threat
from mc_rules.core.refusals import Refusal
from mc_rules.story import scenes

_MOST_AT_HAND = 5


def _could_be_the_cause(plan: Plan, word: Word, who: Named, reading: Reading) -> bool:
    """Whether someone is named before an event, and is a threat or is said to strike. Others look on."""
    strikes = any(each.is_in("violence") or each.is_in("dealing") for each in plan.unexplained)
    is_first = word.start < reading.match.words[reading.match.head].start
    is_all_the_story = plan.story == [word]
    return (is_first or is_all_the_story) and (isinstance(who, Threat) or strikes)


def _from_the_story(search: Search, plan: Plan) -> Iterator[tuple[Reading, Param, str]]:
    for word, who, reading, param in parts_to_give(plan):
        if param.form == "key":
            yield reading, param, quote(",".join(each.name for each in word.people or (who,)))
        elif reading.match.phrase.move or _could_be_the_cause(plan, word, who, reading):
            yield reading, param, search.grammar.name(who)


def _from_the_scene(search: Search, plan: Plan) -> Iterator[tuple[Reading, Param, str]]:
    """Yields the threats at hand, for a roll at a "him" or an "it" that could be anyone."""
    for reading in (each for each in plan.readings if pronoun_at_nobody(each.match)):
        at_hand = [who for who in scenes.present(search.world) if not who.dead]
        for who in at_hand[:_MOST_AT_HAND]:
            yield reading, reading.match.unfilled("person")[0], search.grammar.name(who)


def with_everyone_named(search: Search, plan: Plan) -> list[str]:
    """Lists the plan's line again for each way to give a part to someone who has none."""
    found = []
    for reading, param, name in (*_from_the_story(search, plan), *_from_the_scene(search, plan)):
        values = reading.match.values | {param.name: [keyed(param, name)]}
        whole = next(written(replace(reading.match, values=values)))
        lines = [line for each in plan.readings for line in (whole if each is reading else each.lines)]
        try:
            draft = search.start.then(search.grammar, lines, highest)
        except Refusal:
            continue
        found.append(JOINER.join(draft.lines[len(search.start.lines) :]))
    return found
