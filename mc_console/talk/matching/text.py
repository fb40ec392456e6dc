"""Free text in a clause: a new name, a description or a reason."""

import re

from mc_console.line.parsing.everyday import word_list
from mc_console.line.tokens import quote
from mc_console.line.verbs import Param
from mc_console.talk.lexicon.words import Word
from mc_console.talk.matching.match import SEPARATORS, Match
from mc_console.talk.matching.values import choice_at, choices_of

_MARKS = frozenset({":", "(", "-", "="})
_NAMING = frozenset({"call", "name"})
_REASONS = frozenset({"for", "on", "from", "as"})
_ARTICLE = re.compile(r"(?<=\S )(the|an?) $", re.IGNORECASE)
_LONGEST_NAME = 4


def take_as_text(match: Match, first: int, last: int) -> None:
    match.prose.update(at for at in range(first, last + 1) if at not in match.used)
    match.take(*range(first, last + 1))


def as_typed(match: Match, first: int, last: int, with_any_article: bool = False) -> str:
    """Articles are fillers, but one may be part of a name or a description."""
    if first == last and match.words[first].sort == "quoted":
        return match.words[first].text
    before = match.clause.line[: match.words[first].start]
    if before.endswith((" '", " ’")):  # The apostrophe of a name such as 'Ndrala.
        return before[-1] + match.typed(first, last)
    article = _ARTICLE.search(before)
    is_kept = article and (with_any_article or article[1] == "The")
    return (article[0] if article and is_kept else "") + match.typed(first, last)


def makes_something(match: Match) -> bool:
    first = next(iter(match.params), None)
    is_a_new_name = first and first.kind.naming and first.required and first.form == "word"
    return bool(is_a_new_name) and not match.phrase.verb.subject


def _has_a_place(match: Match, at: int) -> bool:
    """Whether a word is one of the verb's own keywords or listed words."""
    word = match.words[at]
    for param in match.params[1:]:
        if param.key and not word.distance and word.means & set(match.vocabulary.stems_of(param.key)):
            return True
        is_listed = param.kind.takes == "word" and (param.form == "word" or param.alone)
        if is_listed and choice_at(match, at, param, choices_of(match, param))[1]:
            return True
    return False


def _starts_a_name(match: Match, at: int) -> bool:
    word = match.words[at]
    if word.sort == "quoted":
        return True
    opens_the_sentence = at == 0 and ((word.means and not word.distance) or word.is_in("small"))
    return match.is_capitalised(at) and not opens_the_sentence and not _has_a_place(match, at)


def _runs_on(match: Match, at: int) -> bool:
    """Whether a word goes on with the capitalised name before it."""
    if at >= len(match.clause.words) or at in match.used:
        return False
    word = match.words[at]
    if word.text == ".":
        return at + 1 < len(match.words) and match.words[at - 1].text in word_list("short_titles")
    return word.sort in ("word", "people") and match.is_capitalised(at) and not _has_a_place(match, at)


def _start_of_the_name(match: Match) -> int | None:
    naming = [at for at in match.free("word") if match.words[at].text in ("called", "named")]
    starts = [at for at in match.free("word", "quoted", "people") if _starts_a_name(match, at)]
    if naming and naming[0] < min(starts, default=len(match.words)):
        match.take(naming[0])
        return match.beside(naming[0], 1)
    if starts and not (match.phrase.verb.first_look and starts[0] > max(match.spoken) + 2):
        return starts[0]
    match.guesses.add("name in lower case")
    return _after_its_verb(match)


def _after_its_verb(match: Match) -> int | None:
    """Finds the word after a phrase's own, passing over the "is" of `the new clue is a wet boot`."""
    at = match.beside(max(match.spoken), 1)
    if at is not None and match.words[at].text == "is" and match.phrase.verb.first_look:
        match.take(at)
        match.spoken.append(at)
        return match.beside(at, 1)
    return at


def _may_be_a_phrase(match: Match, first: int) -> bool:
    """Whether a name is announced for something like a clue, which may be called by a whole phrase."""
    is_announced = not match.phrase.own_name or match.clause.to_a_bot
    return bool(is_announced and match.phrase.verb.first_look) and first == match.beside(max(match.spoken), 1)


def _end_of_the_phrase(match: Match, first: int) -> int:
    following = range(first + 1, len(match.clause.words))
    ends = (at for at in following if at in match.used or match.words[at].sort == "mark")
    return next(ends, len(match.clause.words)) - 1


def _is_a_sentence(match: Match, first: int, last: int) -> bool:
    """Whether some words say something, as "the grave is empty" does, and so need their article."""
    words = match.typed(first, last).lower().split()
    return len(words) >= _LONGEST_NAME or any(word in word_list("linking") for word in words)


def fill_new_name(match: Match) -> None:
    """Takes the name in `new gang Vorragh` or `add Old Tam as an NPC`, before anything else can."""
    first = _start_of_the_name(match)
    if first is None or first >= len(match.clause.words) or match.words[first].sort == "mark":
        return
    is_a_phrase = _may_be_a_phrase(match, first)
    if match.words[first].sort == "number" and not is_a_phrase:
        return
    keys = tuple(f"{each.key}=" for each in match.params if each.key)
    if match.clause.line[: match.words[first].start].lower().rstrip('"“').endswith(keys):
        return  # It is that key's value.
    last = first
    while match.words[first].sort != "quoted" and match.is_capitalised(first) and _runs_on(match, last + 1):
        last += 1
    is_its_own_name = match.is_capitalised(last) and not match.words[last].people
    if is_a_phrase and match.words[first].sort != "quoted" and not is_its_own_name:
        last = _end_of_the_phrase(match, first)
        match.guesses.discard("name in lower case")
    name = as_typed(match, first, last, with_any_article=is_a_phrase and _is_a_sentence(match, first, last))
    if not name.startswith('"'):
        match.give(match.params[0], quote(name, always=" " in name))
        match.subject_at = first
        match.take(*range(first, last + 1))
        match.listed.update(range(first, last + 1))


def fill_rest_as_typed(match: Match) -> None:
    """Gives all that follows the phrase to its text, as in `sarl's impulse is to rule`."""
    params = [p for p in match.params if p.name == match.phrase.key] or match.unfilled(
        "text", forms=("rest", "raw")
    )
    last = len(match.clause.words) - 1
    start = max(match.used, default=0) + 1
    while last >= start and match.words[last].text == ".":
        last -= 1
    if params and start <= last:
        text = match.clause.line[match.words[start - 1].end : match.words[last].end].strip(" :=-")
        text = match.words[last].text if start == last and match.words[last].sort == "quoted" else text
        match.give(params[0], text if params[0].form == "raw" else quote(text, always=True))
        take_as_text(match, start, last)


def ends_a_name(word: Word) -> bool:
    is_a_name = word.sort in ("word", "quoted") or (word.sort == "people" and not word.owns)
    return not is_a_name or word.text in SEPARATORS or word.is_in("prepositions")


def _end_of_the_run(match: Match, first: int, is_a_name: bool) -> int:
    """Returns the last of the free words from one on. A name ends before a comma or a preposition."""
    last = first
    while last + 1 < len(match.clause.words) and last + 1 not in match.used:
        following = match.words[last + 1]
        if following.sort in ("number", "mark") or (is_a_name and ends_a_name(following)):
            break
        last += 1
    return last


def run_from(match: Match, first: int, is_a_name: bool) -> int:
    """Returns where a text ends, without any words that only lead up to what follows it."""
    last = _end_of_the_run(match, first, is_a_name)
    while last > first and _only_trails(match, match.words[last]):
        last -= 1
    return last


def _only_trails(match: Match, word: Word) -> bool:
    is_the_verbs = bool(word.means & match.phrase.beside) and not word.distance and not makes_something(match)
    return word.text in SEPARATORS or word.is_in("prepositions") or is_the_verbs


def _after_its_lead(match: Match, param: Param, at: int) -> int | None:
    """Finds where a text starts, if the word here is the "for" or "called" that leads up to it."""
    lead, following = match.words[at], match.beside(at, 1)
    leads = _NAMING | _REASONS if param.form == "rest" else _NAMING
    if lead.distance or not lead.means & leads or following is None:
        return None
    return None if match.words[following].sort == "number" else following


def _text_param(match: Match) -> Param | None:
    params = [p for p in match.unfilled("text", forms=("word", "rest")) if p.kind.naming or p.form == "rest"]
    return params[0] if params and not params[0].kind.listed else None


def fill_text(match: Match, left: list[int]) -> None:
    """Gives a run of the words that are left to a parameter that takes text, if the clause marks it out."""
    param, is_new = _text_param(match), makes_something(match)
    after = max(match.head, match.subject_at or 0) if is_new else match.head
    first = next((at for at in left if at > after and match.words[at].is_spoken), None)
    if param is None or first is None or match.words[first].sort == "number":
        return
    if first - 1 not in match.used and _after_its_lead(match, param, first - 1) == first:
        first -= 1  # A "for" that the verb passes over in silence still leads up to its text.
    led = _after_its_lead(match, param, first)
    if led is not None:
        match.take(first)
        first = led
    elif not _is_marked_out(match, param, first):
        return
    if is_new:
        first = _after_who_is(match, first)
        if first in match.used:
            return
    is_marked = bool(match.words[first - 1].means & _MARKS)
    last = run_from(match, first, is_a_name=param.kind.naming and not is_marked)
    if is_new:
        last = _before_what_they_carry(match, first, last)
    is_prose = param.form == "rest" and (led is not None or is_new) and not is_marked
    match.give(param, quote(as_typed(match, first, last, with_any_article=is_prose), always=True))
    take_as_text(match, first, last)


def _after_who_is(match: Match, first: int) -> int:
    """Passes over the "she is" of `new npc Ilka, she is a midwife`."""
    at = first + (match.words[first].text in ("he", "she", "who"))
    if at + 1 < len(match.clause.words) and match.words[at].text == "is":
        match.take(first, at)
        return at + 1
    return first


def _before_what_they_carry(match: Match, first: int, last: int) -> int:
    """Gives a new person the "poleaxe" of `a mercenary with a poleaxe`, and returns where the rest ends."""
    carrying, name = match.clause.grammar.lines.carrying, match.values.get(match.params[0].name)
    is_a_thing = match.words[last].stem in match.vocabulary.carried
    if not (carrying and name and is_a_thing) or last - first < 2 or match.phrase.verb.first_look:
        return last
    if match.words[last - 1].text != "with":
        return last
    match.then.append(f"{name[0]} {carrying} {quote(match.typed(last, last))}")
    match.take(last - 1, last)
    return last - 2


def _could_name_it(match: Match, first: int) -> bool:
    """Whether the words after a comma are a name, as in `a minor hurt, bitten hand`, and not more story."""
    word = match.words[first]
    is_short = len(match.clause.words) - first <= _LONGEST_NAME
    if word.capital or not is_short or word.is_in("small"):
        return word.capital
    if word.text.endswith(("ing", "s")):
        match.guesses.add("perhaps a name")
    return True


def _begins_something_else(match: Match, param: Param, first: int) -> bool:
    """Whether a word begins a place, a person or a clause, and so hardly the verb's text."""
    word, is_alone = match.words[first], first == len(match.clause.words) - 1
    if (is_alone and word.is_in("no_names")) or word.is_in("prepositions") or word.people:
        return True
    return param.kind.naming and (word.is_in("asking") or word.is_in("conditions"))


def _is_marked_out(match: Match, param: Param, first: int) -> bool:
    """Whether words with no "for" or "called" before them are still plainly the verb's text."""
    word, before = match.words[first], match.words[first - 1]
    if word.sort == "quoted" or (before.means & _MARKS and first - 1 not in match.used):
        return True
    if makes_something(match):
        return before.text == "," or first - 1 in match.used
    if _begins_something_else(match, param, first):
        return False
    if param.kind.naming and before.text == ",":
        return _could_name_it(match, first)
    if param.form == "rest" and match.phrase.own_name and match.words[max(first - 2, 0)].signed:
        return first == match.head + 1  # As in `+3 coins loot`.
    is_asked_for = match.phrase.has("text") or (match.phrase.own_name and param.required)
    return is_asked_for or (param.kind.naming and first - 1 in match.used)
