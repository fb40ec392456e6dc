"""Every way to read one statement. A word that is left over means that it was not understood."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product
from typing import NamedTuple

from mc_console.line.talk.lexicon.words import FAR, UNSPOKEN, Word
from mc_console.line.talk.statements import listed, numbers, prose, roles
from mc_console.line.talk.statements.attempt import SEPARATORS, Attempt, DoesNotFit, Statement
from mc_console.line.talk.statements.phrases import Phrase
from mc_rules.core import limits
from mc_rules.core.entities import Named
from mc_rules.moves import rolls

_SILENT = SEPARATORS | {":", "(", ")", "-", "+", "=", "->", "/", "now"}
_MOST_WAYS = 6


class Reading(NamedTuple):
    lines: tuple[str, ...]
    """Strict lines: one for each person, where it is about several."""
    explained: frozenset[int]
    """Where each word starts that it took for more than a filler or free text."""
    doubt: str
    last_resort: bool
    subjects: tuple[Named, ...]
    others: tuple[Named, ...]
    agent: tuple[Named, ...]
    spoken: tuple[Word, ...]
    """The words of its phrase, with the head first."""
    ends_in_prose: bool
    rolled: bool
    verb: str


def readings(statement: Statement) -> Iterator[Reading]:
    for phrase in (*statement.phrases.among(statement.words), *_bare_picks(statement)):
        keyed = any(param.form == "key" for param in phrase.verb.params)
        several = sum(word.sort == "number" for word in statement.words) > 1
        for values_first in (True, False) if keyed and several else (True,):
            for attempt in roles.placings(statement, phrase, values_first):
                with suppress(DoesNotFit):
                    _fill(attempt)
                    yield from _written(attempt)


def _bare_picks(statement: Statement) -> list[Phrase]:
    """Options need no verb while just one roll is open to take them."""
    world = statement.world
    waiting = sum(bool(rolls.picks_allowed(world, roll)) for roll in rolls.open_rolls(world))
    if waiting != 1 and not (waiting and statement.after_a_roll):
        return []
    return [Phrase(verb, ()) for verb in statement.phrases.verbs("pick")]


def _fill(attempt: Attempt) -> None:
    phrase = attempt.phrase
    if phrase.initials and attempt.words[attempt.head].distance:
        raise DoesNotFit
    if prose.makes_someone(attempt):
        prose.fill_new_name(attempt)
    roles.find_subject(attempt)
    if not phrase.key:
        listed.fill_keyed(attempt)
    elif not phrase.has("text"):
        numbers.fill_field(attempt)
    roles.find_others(attempt)
    listed.fill_listed(attempt)
    listed.fill_options(attempt)
    numbers.fill_dice(attempt)
    numbers.fill_amounts(attempt)
    if left := _left_over(attempt):
        prose.fill_text(attempt, left)
    params, filled = phrase.verb.params, {*attempt.values, *attempt.each}
    if any(param.required and param.name not in filled for param in params):
        raise DoesNotFit
    if any(at >= len(attempt.statement.words) for at in attempt.free()):
        raise DoesNotFit  # The line gave its own value in place of the phrase's.
    if (phrase.key or not phrase.parts) and not filled:
        raise DoesNotFit
    if phrase.own_name and not phrase.move and not filled and any(p.form in ("word", "key") for p in params):
        raise DoesNotFit  # Alone, a verb such as `highlight` erases, so it has to be typed strictly.
    if phrase.offered or (not phrase.parts and attempt.subjects and _only_numbers(attempt)):
        attempt.doubt = attempt.doubt or "Did you mean this?"
    meant = (
        attempt.words[at] for at in range(len(attempt.words)) if at not in attempt.prose | attempt.listed
    )
    if any(word.distance == FAR for word in meant) and not prose.makes_someone(attempt):
        attempt.doubt, attempt.last_resort = "Did you mean this?", True


def _only_numbers(attempt: Attempt) -> bool:
    return all(word.sort != "word" for word in attempt.words)


def _left_over(attempt: Attempt) -> list[int]:
    move, vocabulary = attempt.phrase.move, attempt.statement.phrases.vocabulary
    silent = _SILENT | attempt.phrase.beside | (vocabulary.rolling if move and move.stat else set())
    left = []
    for at in attempt.free():
        word, following = attempt.words[at], attempt.words[at + 1 : at + 2]
        perfect = "has" in word.means and any(each.sort == "word" for each in following)
        if word.distance == FAR:
            left.append(at)
        elif (word.means or {str(word.value)}) & attempt.phrase.beside and not prose.makes_someone(attempt):
            attempt.echoes.add(at)
        elif not (word.means & silent or word.means & vocabulary.fillers or perfect):
            left.append(at)
    return left


def _written(attempt: Attempt) -> Iterator[Reading]:
    verb, name, words = attempt.phrase.verb, attempt.statement.grammar.name, attempt.words
    params = [
        param.name for param in verb.params if param.name in attempt.values or param.name in attempt.each
    ]
    explained = frozenset(words[at].start for at in (attempt.used | attempt.echoes) - attempt.prose) - {
        UNSPOKEN
    }
    spoken = tuple(words[at] for at in sorted(attempt.spoken, key=lambda at: at != attempt.head))
    in_prose = bool(attempt.prose) or prose.makes_someone(attempt)
    for chosen in islice(product(*attempt.values.values()), _MOST_WAYS):
        values = {key: [value] for key, value in zip(attempt.values, chosen, strict=True)} | attempt.each
        heads = [f"{name(who)} {verb.word}" for who in attempt.subjects] or [verb.word]
        each = list(islice(product(heads, *(values[param] for param in params)), limits.AT_ONCE + 1))
        yield Reading(
            tuple(" ".join(parts) for parts in each), explained, attempt.doubt, attempt.last_resort,
            attempt.subjects, attempt.others, attempt.agent, spoken, in_prose,
            bool(attempt.phrase.move), verb.word,
        )  # fmt: skip


def best(found: list[Reading]) -> list[Reading]:
    """Without any reading that explains only some of the words that another does."""
    found = [each for each in found if not each.last_resort] or found
    kept: dict[tuple[str, ...], Reading] = {}
    for each in sorted(found, key=lambda reading: bool(reading.doubt)):
        if not any(_explains_less(each, other) for other in found):
            kept.setdefault(each.lines, each)
    return list(kept.values())


def _explains_less(one: Reading, other: Reading) -> bool:
    """Of two that explain the same words, the longer phrase is the one that was said."""
    same = one.explained == other.explained
    return one.explained < other.explained or (same and set(one.spoken) < set(other.spoken))
