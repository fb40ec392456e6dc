"""Words from a parameter's list, such as a stat or a possession; and parameters that have a keyword."""

from collections.abc import Sequence

from mc_console.line.kinds import Suggestion
from mc_console.line.tokens import quote
from mc_console.line.verbs import Param
from mc_console.talk.lexicon import slips
from mc_console.talk.lexicon.words import FAR, cut
from mc_console.talk.matching.match import Match
from mc_console.talk.matching.people import accepts
from mc_rules.campaign.mentions import is_everyday

_LINKS = frozenset({"is", "to", "at", "level", "rate"})
_MOST_CHOICES = 200


def could_be(match: Match, at: int, stem: str) -> bool:
    """Whether a free word is a listed word's stem, its start, or a slip of it."""
    word = match.words[at]
    if at in match.used or word.sort in ("mark", "people") or word.sign:
        return False
    typed = match.vocabulary.stem(word.text.lower())
    if typed == stem:
        return True
    if stem.startswith(typed) and word.distance and match.word_before(at) in ("a", "an"):
        return False  # Nobody who takes a breath takes Breathtaking.
    if stem in word.means and word.distance < FAR:
        return True
    is_known = word.means and not word.distance
    if word.sort != "word" or is_known or len(word.text) < 4 or is_everyday(word.text):
        return False
    return stem.startswith(typed) or (
        bool(slips.nearest(typed, [stem])) and slips.likeness(typed, stem)[0] < FAR
    )


def _spelled(match: Match, at: int, stems: tuple[str, ...]) -> int:
    """Counts the words from here that spell these stems, apart or run together. 0 if they do not."""
    run = range(at, min(at + len(stems), len(match.words)))
    if len(run) == len(stems) and all(could_be(match, p, s) for p, s in zip(run, stems, strict=True)):
        return len(run)
    for length in (1, 2):
        words = match.words[at : at + length]
        joined = match.vocabulary.stem("".join(word.text for word in words))
        if (
            match.used.isdisjoint(range(at, at + length))
            and len(words) == length
            and joined == "".join(stems)
        ):
            return length
    return 0


def choice_at(match: Match, at: int, param: Param, choices: Sequence[Suggestion]) -> tuple[int, list[str]]:
    """Returns the listed words that start here, and how many typed words they take."""
    stems_of, word = match.vocabulary.stems_of, match.words[at]
    if word.sort == "quoted":
        return 1, [each.word for each in choices if stems_of(each.word) == stems_of(word.text)]
    initials = {word.text[:1], *(stem[:1] for stem in word.means)}
    likely = [each.word for each in choices if (stems := stems_of(each.word)) and stems[0][0] in initials]
    lengths = {choice: _spelled(match, at, stems_of(choice)) for choice in likely}
    if longest := max(lengths.values(), default=0):
        return longest, [choice for choice, length in lengths.items() if length == longest]
    if param.kind.naming or not (param.kind.takes == "text" or param.many):
        return 0, []
    # Part of its name will do for something that they have: the ankle, for "Sprained ankle".
    partly = (each.word for each in choices if word.stem in stems_of(each.word) and not word.is_in("small"))
    return 1, list(partly)


def choices_of(match: Match, param: Param) -> Sequence[Suggestion]:
    return param.kind.suggest(match.scope)[:_MOST_CHOICES]


def _take_listed(match: Match, at: int, length: int) -> None:
    match.take(*range(at, at + length))
    match.listed.update(range(at, at + length))


def _fill_cued(match: Match) -> None:
    """Cues and values come in the same order, as in `nerve down, heart up` or `from nerve to heart`."""
    cued = [param for param in match.unfilled("word") if param.cues]
    cues = [(at, p) for at in match.free("word") for p in cued if match.words[at].text in p.cues]
    if not cues:
        return
    match.take(*(at for at, _ in cues))
    said = []
    for at in match.free("word", "quoted"):
        length, words = choice_at(match, at, cued[0], choices_of(match, cued[0]))
        if words:
            said.append(words)
            _take_listed(match, at, length)
    if len(said) == len(cues) == len({param.name for _, param in cues}) == len(cued):
        for (_, param), words in zip(cues, said, strict=True):
            match.give(param, *map(quote, words))


def _goes_without_its_key(match: Match, param: Param) -> bool:
    has_prose = any(each.form == "rest" for each in match.params)
    is_a_switch = param.kind.hint == "yes|no" or match.phrase.key not in ("", param.name)
    return param.alone or not (has_prose or is_a_switch)


def fill_listed(match: Match) -> None:
    _fill_cued(match)
    keyless = [
        param for param in match.unfilled("word", forms=("key",)) if _goes_without_its_key(match, param)
    ]
    for param in (*match.unfilled("word", "text"), *keyless):
        if (
            not (param.kind.naming and param.kind.listed)
            and next(match.free("word", "quoted"), None) is not None
        ):
            _fill_from_its_list(match, param)


def _fill_from_its_list(match: Match, param: Param) -> None:
    choices, found = choices_of(match, param), list[list[str]]()
    takes_several = param.many or param.kind.listed
    for at in match.free("word", "quoted"):
        if found and _is_a_but(match, at):
            break  # As in `loses her staff but keeps the knife`.
        length, words = choice_at(match, at, param, choices)
        if not words or (found and words not in found and not takes_several):
            continue
        if words not in found:
            found.append(words)
        _take_listed(match, at, length)
        match.take(match.lead(at, {"with", "to", "as", "use", "+", "is"}))
    if not found and param.required and param.kind.takes == "text" and not param.kind.naming:
        found = _described(match, choices)
    _give_listed(match, param, found)


def _is_a_but(match: Match, at: int) -> bool:
    return match.typed(at, at).lower() == "but"


def _give_listed(match: Match, param: Param, found: list[list[str]]) -> None:
    """Fills a parameter with the words found. Each is a list of those that fit equally."""
    if len(found) == 1:
        match.give(param, *map(quote, found[0]))
    elif found and param.kind.gather is list and all(len(words) == 1 for words in found):
        match.give(param, (", " if param.kind.listed else " ").join(quote(words[0]) for words in found))


def _described(match: Match, choices: Sequence[Suggestion]) -> list[list[str]]:
    """Finds something of theirs by what its note says of it, such as its level."""
    notes = {each.word: set(match.vocabulary.stems_of(each.note)) for each in choices}
    said = [at for at in match.free("word") if any(match.words[at].means & note for note in notes.values())]
    fitting = [word for word, note in notes.items() if all(match.words[at].means & note for at in said)]
    if not (said and fitting):
        return []
    match.take(*said)
    return [fitting]


def _keywords(match: Match, param: Param) -> list[list[int]]:
    """Finds a parameter's key in the clause. A count may also go by the first word of its label."""
    vocabulary = match.vocabulary
    key = vocabulary.stems_of(param.key)
    if match.unfilled("change") and match.phrase.beside.issuperset(key):
        return []  # In `tick it 2 segments`, the number is the change.
    runs = [match.find(key) or _stat_written_out(match, param)]
    if param.form == "key" and param.kind.takes == "count" and not match.phrase.key:
        small = vocabulary.doubts | vocabulary.before_dice | vocabulary.rolling
        label = tuple(set(vocabulary.stems_of(param.label.split()[0])) - small)
        if all(label != vocabulary.stems_of(each.key) for each in match.params):
            runs.append(match.find(label))
    return [run for run in runs if run]


def _stat_written_out(match: Match, param: Param) -> list[int]:
    """Finds a word that starts with a stat's key and has a number after it, as in `strong 2` for str."""
    if param.key not in match.clause.world.game.stats or match.phrase.verb.subject:
        return []
    numbers = set(match.free("number"))
    return [
        at for at in match.free("word") if at + 1 in numbers and match.words[at].text.startswith(param.key)
    ][:1]


def _is_another_thing(match: Match, at: int) -> bool:
    """In `a spear and 1 armor`, the keyword is not the spear's. In `a spear, 2 harm and 1 armor` it is."""
    takes_things = any(param.kind.naming and param.kind.listed for param in match.params)
    is_joined = at > 1 and match.words[at - 1].sort == "number" and match.words[at - 2].text == "and"
    return takes_things and is_joined and not match.values


def fill_keyed(match: Match) -> None:
    """Fills flags, and values on either side of their keyword: `failed`, `2-hold`, `picks 1`, `over sarl`."""
    if next(match.free("word", "mark"), None) is None:
        return
    params = [p for p in match.params if p.key and p.name != match.phrase.other and p.kind.takes != "option"]
    found = sorted(((run, p) for p in params for run in _keywords(match, p)), key=lambda each: each[0])
    # The first keyword shows whether the clause says `3 picks 1 hold` or `picks 3 hold 1`.
    steps = (-1, 1)
    for run, param in found:
        if match.used.intersection(run) or _is_another_thing(match, run[0]):
            continue
        if param.name in match.values:
            match.take(*run)
        elif param.form == "flag":
            if param.key[0].isalpha() or match.lead(run[0], {param.key[0]}):
                match.values[param.name] = [param.key]
                match.take(*run)
        else:
            sides = steps if param.form == "key" else (1,)
            if next((step for step in sides if _value_beside(match, param, run, step)), 0) > 0:
                steps = (1, -1)


def _value_beside(match: Match, param: Param, run: list[int], step: int) -> bool:
    at, link = match.beside(run[-1] if step > 0 else run[0], step), None
    if at is not None and step > 0 and match.words[at].means & _LINKS:
        link, at = at, match.beside(at, step)
    if at is None:
        return False
    length, written = 1, list[str]()
    if param.kind.takes in ("count", "number"):
        written = _as_a_number(match, param, at, is_after=step > 0, is_linked=link is not None)
    elif param.kind.takes == "word" and match.words[at].sort in ("word", "quoted"):
        length, written = choice_at(match, at, param, choices_of(match, param))
    elif param.kind.takes == "person" and step > 0:
        written = _as_people(match, param, at)
    elif param.kind.takes == "text" and step > 0:
        written = _as_text(match, at)
    if written:
        match.give(param, *written)
        match.take(*run, link, *range(at, at + length))
        match.take(match.lead(min(at, run[0]), {"with", "has", "use"}))
    return bool(written)


def _as_a_number(match: Match, param: Param, at: int, is_after: bool, is_linked: bool) -> list[str]:
    word = match.words[at]
    # With a sign, a field that already has a value is being changed and not set.
    is_relative = word.signed and not is_linked and (param.current or param.kind.takes == "count")
    if word.sort != "number" or is_relative or param.name == "number":
        return []
    return [str(word.value)] if word.sign in ("", "+", "-") or (word.sign == "=" and is_after) else []


def _as_people(match: Match, param: Param, at: int) -> list[str]:
    people = match.words[at].people
    if not people or any(who in match.subjects or not accepts(match, param, who) for who in people):
        return []
    if param.many and param.form == "key":
        return [quote(",".join(who.name for who in people))]
    is_suggested = people[0].name in (each.word for each in param.kind.suggest(match.scope))
    return [match.clause.grammar.name(people[0])] if len(people) == 1 and is_suggested else []


def _as_text(match: Match, at: int) -> list[str]:
    """Takes a text that is in quotes, or one word that is joined to its key, as in `look:grim`."""
    line, word = match.clause.line, match.words[at]
    if word.sort == "quoted":
        return [quote(word.text)]
    is_joined = line[word.start - 1] in ":=" and len(cut(line[word.start :].split()[0])) == 1
    return [quote(match.typed(at, at))] if is_joined else []
