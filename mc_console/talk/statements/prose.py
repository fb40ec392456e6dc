"""Free text in a hurried line: a new name, a description or a reason.

Free text can hide anything, so it is taken only where the line marks it out.
"""

import re

from mc_console.line.parsing.everyday import NO_NAMES, RETRACTIONS
from mc_console.line.tokens import quote
from mc_console.line.verbs import Param
from mc_console.talk.statements.attempt import SEPARATORS, Attempt, DoesNotFit
from mc_console.talk.statements.listed import choice_at
from mc_console.talk.statements.roles import keyed

_MARKS = frozenset({":", "(", "-", "="})
_NAMING = frozenset({"call", "name"})
_REASONS = frozenset({"for", "on", "from", "as"})
_LONGEST_NAME = 4


def makes_someone(attempt: Attempt) -> bool:
    verb = attempt.phrase.verb
    first = next(iter(verb.params), None)
    return bool(first and not verb.subject and first.kind.naming and first.required and first.form == "word")


def fill_new_name(attempt: Attempt) -> None:
    """The name in `new gang Vorragh` or `add Old Tam as an NPC`, before its words are taken for others."""
    words, param = attempt.words, attempt.phrase.verb.params[0]
    marked = next((at + 1 for at in attempt.free("word") if words[at].text in ("called", "named")), None)
    starts = [at for at in attempt.free("word", "quoted", "people") if _starts_a_name(attempt, at)]
    after_head = attempt.beside(attempt.head, 1)
    first = marked if marked is not None else next(iter(starts), after_head)
    if first is None or first >= len(words) or words[first].sort in ("number", "mark"):
        raise DoesNotFit
    if first < attempt.head and attempt.phrase.own_name:
        raise DoesNotFit
    keys = tuple(f"{each.key}=" for each in attempt.phrase.verb.params if each.key)
    if attempt.statement.line[: words[first].start].lower().rstrip('"“').endswith(keys):
        raise DoesNotFit  # It is that key's value.
    attempt.take(first - 1 if marked else None)
    last = first
    while words[first].sort != "quoted" and attempt.capitalised(first) and _runs_on(attempt, last + 1):
        last += 1
    name = words[first].text if words[first].sort == "quoted" else _as_typed(attempt, first, last)
    if name[:1] == '"':  # It was quoted, and the strict grammar has already said what is wrong with it.
        raise DoesNotFit
    if marked is None and first not in starts:
        if (words[first].means and not words[first].distance) or words[first].text in NO_NAMES:
            raise DoesNotFit
        # "New gang arrives" names nobody, but `new gang reavers 3 harm` does.
        if not attempt.statement.to_a_bot and not list(attempt.free("number")):
            attempt.doubt = f"Is “{name}” the name?"
    attempt.values[param.name] = [quote(name, always=" " in name)]
    attempt.take(*range(first, last + 1))


def _as_typed(attempt: Attempt, first: int, last: int, articles: str = "The") -> str:
    """Articles are fillers, but one may be part of a name or a description."""
    article = re.search(rf"(?<=\S )({articles}) $", attempt.statement.line[: attempt.words[first].start])
    return (article[0] if article else "") + attempt.typed(first, last)


def _starts_a_name(attempt: Attempt, at: int) -> bool:
    word = attempt.words[at]
    if word.sort == "quoted":
        return True
    sentence_start = at == 0 and bool(word.means) and not word.distance
    return attempt.capitalised(at) and not sentence_start and not _has_a_place(attempt, at)


def _runs_on(attempt: Attempt, at: int) -> bool:
    words = attempt.words
    if at + 1 < len(words) and words[at].text == "." and len(words[at - 1].text) <= 4:  # Dr. Varr
        return words[at - 1].text in ("dr", "mr", "mrs", "ms", "st", "prof", "rev", "sgt", "capt")
    free = at < len(words) and at not in attempt.used and words[at].sort in ("word", "people")
    return free and attempt.capitalised(at) and not _has_a_place(attempt, at)


def _has_a_place(attempt: Attempt, at: int) -> bool:
    """Whether a capitalised word is one of the verb's own keywords or listed words."""
    stems_of = attempt.statement.phrases.vocabulary.stems_of
    for param in attempt.phrase.verb.params[1:]:
        if (
            param.key
            and attempt.words[at].means & set(stems_of(param.key))
            and not attempt.words[at].distance
        ):
            return True
        listed = param.kind.takes == "word" and (param.form == "word" or param.alone)
        if listed and choice_at(attempt, at, param, param.kind.suggest(attempt.scope))[1]:
            return True
    return False


def fill_text(attempt: Attempt, left: list[int]) -> None:
    """Gives the words that are left to a parameter that takes text, where they are plainly meant for it."""
    params = [
        p for p in attempt.unfilled("text", forms=("word", "rest")) if p.kind.naming or p.form == "rest"
    ]
    params = [p for p in attempt.phrase.verb.params if p.name == attempt.phrase.key] or params
    first, last = left[0], left[-1]
    if not params or attempt.used.intersection(range(first, last)) or attempt.words[first].start < 0:
        raise DoesNotFit
    param, words = params[0], attempt.words
    before = words[first - 1].means if first and first - 1 not in attempt.used else frozenset()
    marked = bool(before & _MARKS)
    lead = words[first].means if first < last and not words[first].distance else frozenset()
    reason = param.form == "rest" and bool(lead & _REASONS)
    if lead & _NAMING or reason:
        first, marked = first + 1, marked or not reason
        first += first < last and words[first].sort == "mark"
    if first == last and words[first].sort == "quoted":
        text = words[first].text
    else:
        _check(attempt, param, first, last, marked, reason or (makes_someone(attempt) and "," in before))
        text = _as_typed(
            attempt,
            first,
            last,
            "The|An?|the|an?" if makes_someone(attempt) and param.form == "rest" else "The",
        )
    attempt.values[param.name] = [keyed(param.form, param.key, quote(text, always=True))]
    attempt.prose.update(range(left[0], last + 1))
    attempt.take(*range(left[0], last + 1))


def _check(attempt: Attempt, param: Param, first: int, last: int, marked: bool, led: bool) -> None:
    phrase, phrases = attempt.phrase, attempt.statement.phrases
    words = attempt.words[first : last + 1]
    exact = [word for word in words if not word.distance and (word.means or word.people)]
    if any(word.sort == "number" for word in words):
        raise DoesNotFit
    if makes_someone(attempt):
        # Someone's name and then a number is a statement of its own, and no description.
        numbers = any(word.sort == "number" for word in attempt.words[last:])
        # In a sentence, such as "A new gang called Rooks rides in", what is left is no description.
        unmarked = not (marked or led) and not (phrase.own_name and attempt.head == 0)
        if first < attempt.head or unmarked or (numbers and any(word.people for word in exact)):
            raise DoesNotFit
        return
    if any(word.means & (phrases.vocabulary.doubts | SEPARATORS) for word in exact):
        raise DoesNotFit
    if marked and first > attempt.head:
        return
    if len(words) == 1 and words[0].text in NO_NAMES:
        raise DoesNotFit
    if any(word.people for word in exact) and not phrase.key:
        raise DoesNotFit
    if led and not any(phrases.verbs(word.text) for word in exact):  # Not so in `2 keep for lifestyle`.
        return
    if param.form == "rest" and phrase.own_name and _is_a_tag(attempt, first, last):
        return
    asked_for = phrase.has("text") or (phrase.own_name and param.required and param.form == "word")
    line = attempt.statement.line
    capital = attempt.capitalised(first) and not line.isupper() and not (line.istitle() and attempt.head)
    unknown = not exact and not words[-1].text.endswith(("ed", "s"))
    owned = any(word.owns for word in attempt.words[: attempt.head])
    if first < attempt.head or len(words) > _LONGEST_NAME or (owned and not phrase.key):
        raise DoesNotFit
    if asked_for and (capital or not exact):
        return
    is_carried = phrases.vocabulary.stem(words[-1].text) in phrases.vocabulary.carried
    if param.kind.listed and is_carried and len(words) <= 2 and all(word is words[-1] for word in exact):
        return
    if not (param.kind.naming and (capital or (param.many and unknown))):
        raise DoesNotFit
    has_an_article = line[: words[0].start].lower().endswith((" a ", " an ", " the "))
    if param.kind.listed and not (has_an_article or phrase.own_name or attempt.statement.to_a_bot):
        attempt.doubt = "Is that something to carry?"  # It may be someone who has not been added.


def _is_a_tag(attempt: Attempt, first: int, last: int) -> bool:
    """One unknown word straight after a signed change and its verb: `+3 coins loot`."""
    word, before = attempt.words[first], attempt.words[max(first - 2, 0)]
    unknown = word.sort == "word" and not word.means and word.text not in RETRACTIONS | NO_NAMES
    return first == last == attempt.head + 1 and before.signed and unknown
