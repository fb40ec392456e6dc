"""Every way to read one statement. A word that is left over means that it was not understood."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product
from typing import NamedTuple

from mc_console.talk.lexicon.words import FAR, UNSPOKEN, Word
from mc_console.talk.statements import listed, numbers, prose, roles
from mc_console.talk.statements.attempt import SEPARATORS, Attempt, DoesNotFit, Statement
from mc_console.talk.statements.phrases import Phrase
from mc_rules.core import limits
from mc_rules.core.dice import BANDS
from mc_rules.core.entities import Character, Named
from mc_rules.moves import rolls

_SILENT = SEPARATORS | {":", "(", ")", "-", "+", "=", "->", "/", "now"}
_MOST_WAYS = 6
_MOST_REPEATS = 2
"""Words that say one thing more often than this are several statements, or none."""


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
    awaited: bool


def readings(statement: Statement) -> Iterator[Reading]:
    said = Counter(word.text for word in statement.words if word.sort == "word" and word.means - _SILENT)
    if any(times > _MOST_REPEATS for times in said.values()):
        return
    for phrase in (*statement.phrases.among(statement.words), *_bare_picks(statement), *_awaited(statement)):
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


def _awaited(statement: Statement) -> list[Phrase]:
    """A name and a number need no verb while the table is waiting for one from that person."""
    first, phrases = statement.words[:1], statement.phrases
    party = [who for word in first for who in word.people if isinstance(who, Character)]
    if not party or not any(word.sort == "number" or word.text in BANDS for word in statement.words):
        return []
    world, lines = statement.world, statement.grammar.lines
    due = {word for who in party for word in lines.awaited(world, who)}
    # An offer can be left waiting all evening, so its move is never played unasked.
    offered = {m.id for who in party for m in world.moves_of(who) if who.id in roles.waiting_for(world, m)}
    return [
        Phrase(verb, (), offered=word not in due, awaited=True, beside=phrases.beside(verb))
        for word in sorted(due | offered)
        for verb in phrases.verbs(word)
        if verb.subject
    ]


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
    if phrase.move and next(attempt.free("people"), None) is not None and not phrase.verb.takes_text:
        raise DoesNotFit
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
    if _lacks_its_object(attempt) or _lacks_its_amount(attempt):
        raise DoesNotFit
    if _is_shared(attempt):
        attempt.doubt = "Is that for each of them?"
    if _has_it_already(attempt):
        attempt.doubt = "Is that another one?"
    if _may_be_one_of_them(attempt):
        attempt.doubt = f"Is that {attempt.subjects[0].name}, or one of several?"
    may_be_picks = not (phrase.parts or phrase.awaited) and attempt.subjects and _only_numbers(attempt)
    if phrase.offered or may_be_picks:
        attempt.doubt = attempt.doubt or "Did you mean this?"
    as_typed = attempt.prose | attempt.listed
    meant = (word for at, word in enumerate(attempt.words) if at not in as_typed)
    if any(word.distance == FAR for word in meant) and not prose.makes_someone(attempt):
        attempt.doubt, attempt.last_resort = "Did you mean this?", True


def _lacks_its_object(attempt: Attempt) -> bool:
    """`rue hit for 3` happens to her, but `rue hits for 3` happens to somebody who is not named."""
    head, acts = attempt.words[attempt.head], attempt.statement.phrases.acts
    if any(param.cues for param in attempt.phrase.verb.params):  # The words that they go with are its object.
        return False
    spoken = [at for at in attempt.spoken if "for" not in attempt.words[at].means]
    active = head.text.endswith("s") and len(spoken) == 1 and attempt.agent == attempt.subjects
    return active and not attempt.others and any((attempt.phrase.verb.word, s) in acts for s in head.means)


def _lacks_its_amount(attempt: Attempt) -> bool:
    """Where a reason may stand in for an amount, a unit with no number is neither."""
    has_a_reason = any(param.form == "rest" for param in attempt.phrase.verb.params)
    return bool(has_a_reason and attempt.echoes and attempt.unfilled("count") and attempt.others)


def _is_shared(attempt: Attempt) -> bool:
    """One amount that passes between several people may be a sum for them all."""
    params = attempt.phrase.verb.params
    passes = any(p.kind.takes == "person" and p.required for p in params)
    counted = any(p.kind.takes == "count" and p.name in attempt.values for p in params)
    several = len(attempt.subjects) > 1 or len(attempt.others) > 1
    line = attempt.statement.line.lower()
    is_pooled = "party" in line and any(p.form == "rest" for p in params)  # Money has a reason; xp has none.
    return ((passes and counted) or is_pooled) and several and "each" not in line


def _may_be_one_of_them(attempt: Attempt) -> bool:
    """`a raider dies` is not the end of the Raiders."""
    starts = (word.start for word in attempt.words if word.people and word.people == attempt.subjects)
    before = attempt.statement.line[: max(next(starts, 0), 0)].lower().split()
    return before[-1:] in (["a"], ["an"], ["another"])


def _has_it_already(attempt: Attempt) -> bool:
    """`rue grabs her dagger` may add nothing to what she carries."""
    adds = any(param.kind.naming and param.kind.listed for param in attempt.phrase.verb.params)
    starts = (attempt.words[at].start for at in attempt.listed) if adds else ()
    return any(attempt.statement.line[:at].lower().endswith((" his ", " her ", " their ")) for at in starts)


def _only_numbers(attempt: Attempt) -> bool:
    return all(word.sort != "word" for word in attempt.words)


def _left_over(attempt: Attempt) -> list[int]:
    move, vocabulary = attempt.phrase.move, attempt.statement.phrases.vocabulary
    silent = _SILENT | attempt.phrase.beside | (vocabulary.rolling if move and move.stat else set())
    adds_a_thing = any(param.kind.naming and param.kind.listed for param in attempt.phrase.verb.params)
    left = []
    for at in attempt.free():
        word, following = attempt.words[at], attempt.words[at + 1 : at + 2]
        perfect = "has" in word.means and any(each.sort == "word" for each in following)
        if word.text == "-" and at == attempt.head + 1 and adds_a_thing:
            raise DoesNotFit  # It may be a minus, which would take the thing away.
        if word.text == "and" and at == 1 and attempt.words[0].people:
            raise DoesNotFit  # In `rue and her horse take 2 harm`, it happens to both.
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
            bool(attempt.phrase.move), verb.word, attempt.phrase.awaited,
        )  # fmt: skip


def best(found: list[Reading]) -> list[Reading]:
    """Without any reading that explains only some of the words that another does."""
    found = [each for each in found if not each.last_resort] or found
    if not any(each.doubt for each in found):  # What the table is waiting for wins.
        found = [each for each in found if each.awaited] or found
    kept: dict[tuple[str, ...], Reading] = {}
    for each in sorted(found, key=lambda reading: bool(reading.doubt)):
        if not any(_explains_less(each, other) for other in found):
            kept.setdefault(each.lines, each)
    return list(kept.values())


def _explains_less(one: Reading, other: Reading) -> bool:
    """Of two that explain the same words, the longer phrase is the one that was said."""
    same = one.explained == other.explained
    return one.explained < other.explained or (same and set(one.spoken) < set(other.spoken))
