"""The readings of one clause: each match that no veto forbids, as strict lines and with its cost."""

from collections.abc import Iterable, Iterator
from itertools import islice, product
from typing import NamedTuple

from mc_console.talk.lexicon.tagging import Group
from mc_console.talk.lexicon.words import FAR, Word
from mc_console.talk.matching import text
from mc_console.talk.matching.match import Clause, Match
from mc_console.talk.matching.matcher import is_story, matches
from mc_console.talk.phrases import Phrase
from mc_console.talk.vetoes import anchors, rolls, shape
from mc_console.talk.vetoes.matches import VETOES
from mc_console.talk.vetoes.veto import Objection, Severity, first_objection
from mc_rules.core import limits

_MOST_WAYS = 6
NUMBER_COST = 10.0
_PROSE_COST, _SLIP_COST, _SMALL_WORD_COST = 0.4, 0.08, 0.2
_DOUBT_COST, _UNLIKELY_COST, _NO_DICE_COST, _CALLED_TOTAL_COST = 0.3, 3.0, 0.5, 0.05
_ONLOOKER_COST = 0.04
"""A reading that gives someone a part beats one that merely lets them be named."""
_RUN_ON_COST = 0.01
"""Story beside an answer is better read as a clause of its own, which the sentence's vetoes can weigh."""
_OUT_OF_ORDER_COST = 0.03
"""A listed word before a subject likelier ends the clause before."""
_MENU_COST = 0.04
_AWAITED_GAIN, _OWN_NAME_GAIN, _WORD_GAIN = 0.3, 0.1, 0.02


class Reading(NamedTuple):
    lines: tuple[str, ...]
    """Strict lines: one for each person, where it is about several."""
    cost: float
    """How much of the clause it leaves unexplained. The cheapest reading is the likeliest."""
    objection: Objection | None
    match: Match
    total: int | None = None
    """The total that its faces were said to make."""

    @property
    def left(self) -> list[Word]:
        return [self.match.words[at] for at in self.match.left]

    @property
    def subjects(self) -> Group:
        return self.match.subjects

    @property
    def others(self) -> Group:
        return self.match.others

    @property
    def is_a_roll(self) -> bool:
        return rolls.is_a_roll(self.match)

    @property
    def is_anchored(self) -> bool:
        return anchors.is_anchored(self.match)

    @property
    def has_a_number(self) -> bool:
        return any(is_counted(word) for word in self.match.clause.words)

    @property
    def explained(self) -> set[int]:
        """Where each word starts that it took for more than free text."""
        unexplained = self.match.prose.union(self.match.left)
        return {
            word.start
            for at, word in enumerate(self.match.words)
            if at not in unexplained and word.sort != "mark"
        }


def is_counted(word: Word) -> bool:
    """Whether a word is a number that a reading ought to explain. The "one" of "no one" is not."""
    is_a_pronoun = word.value == 1 and word.end - word.start > 1 and not word.sign
    return word.sort == "number" and word.is_spoken and not is_a_pronoun and word.distance < FAR


def cost_of(words: Iterable[Word]) -> float:
    """Weighs words that nothing explains."""
    cost = 0.0
    for word in words:
        if is_counted(word):
            cost += NUMBER_COST
        elif word.is_someone:
            cost += 2
        elif is_story(word):
            cost += 1
        elif word.sort == "word":
            cost += _SMALL_WORD_COST
    return cost


def _is_awaited(match: Match) -> bool:
    """Whoever names a stat rolls just that, though a move with the same stat is awaited."""
    button = match.phrase.button
    return (button.is_waiting if button else not match.phrase.parts) and "stat" not in match.filled


def _cost_of_its_words(match: Match) -> float:
    words = match.words
    prose_cost = 0.0 if match.phrase.has("rest") or text.makes_something(match) else _PROSE_COST
    cost = cost_of(words[at] for at in match.left) + prose_cost * sum(
        is_story(words[at]) for at in match.prose
    )
    cost += _SLIP_COST * sum(words[at].distance for at in match.used - match.prose)
    cost -= _WORD_GAIN * (len(match.spoken) + match.evidence)
    cost += _ONLOOKER_COST * len(list(match.free("people")))
    if match.subject_at and not match.evidence and any(at < match.subject_at for at in match.listed):
        cost += _OUT_OF_ORDER_COST
    if match.evidence and match.left and any(word.text == "," for word in words):
        cost += _RUN_ON_COST
    return cost


def _cost(match: Match, objection: Objection | None) -> float:
    phrase, cost = match.phrase, _cost_of_its_words(match)
    if _is_awaited(match) and not objection:
        cost -= _AWAITED_GAIN
    if phrase.button and phrase.button.is_in_a_menu:
        cost += _MENU_COST
    if phrase.own_name and phrase.move and match.left:
        cost -= _OWN_NAME_GAIN
    if phrase.is_part or shape.is_anothers_move(match):
        cost += _DOUBT_COST
    if objection and objection.name != "offered phrase":
        cost += _UNLIKELY_COST if objection.severity == Severity.UNLIKELY else _DOUBT_COST
    return cost + _NO_DICE_COST if rolls.has_no_dice(match) else cost


def written(match: Match) -> Iterator[tuple[str, ...]]:
    """Yields each way to write a match as strict lines."""
    verb, name, button = match.phrase.verb, match.clause.grammar.name, match.phrase.button
    heads = [button.line] if button else [f"{name(who)} {verb.word}" for who in match.subjects] or [verb.word]
    params = [param.name for param in verb.params if param.name in match.filled]
    for chosen in islice(product(*match.values.values()), _MOST_WAYS):
        values = {key: [value] for key, value in zip(match.values, chosen, strict=True)} | match.each
        each = islice(product(heads, *(values[param] for param in params)), limits.AT_ONCE + 1)
        yield (*(" ".join(filter(None, parts)) for parts in each), *match.then)


def readings(clause: Clause, phrases: Iterable[Phrase]) -> Iterator[Reading]:
    for match in matches(clause, phrases):
        objection = first_objection(VETOES, match)
        if objection and objection.severity == Severity.NEVER:
            continue
        cost, throw = _cost(match, objection), match.throw
        has_faces_and_total = throw.total is not None and len(throw.values) > 1
        for place, lines in enumerate(written(match)):
            if has_faces_and_total and place == 0:
                yield Reading(lines, cost, objection, match, throw.total)
            else:
                yield Reading(
                    lines, cost + _CALLED_TOTAL_COST if has_faces_and_total else cost, objection, match
                )
