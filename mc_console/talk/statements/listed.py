"""Words from a list, such as a stat, a possession or an option; and parameters that have a keyword."""

from collections.abc import Sequence

from mc_console.line.kinds import ANYONE, Suggestion
from mc_console.line.tokens import quote
from mc_console.line.verbs import Param
from mc_console.talk.lexicon import slips
from mc_console.talk.lexicon.words import FAR, cut
from mc_console.talk.statements.attempt import Attempt, DoesNotFit
from mc_console.talk.statements.roles import keyed

_LINKS = frozenset({"is", "to", "at"})
_MOST_CHOICES = 200


def _spelled(attempt: Attempt, at: int, stems: tuple[str, ...]) -> int:
    """How many words from here spell these stems, apart or run together. 0 if they do not."""
    run = list(range(at, min(at + len(stems), len(attempt.words))))
    if len(run) == len(stems) and all(_is(attempt, p, s) for p, s in zip(run, stems, strict=True)):
        return len(run)
    stem = attempt.statement.phrases.vocabulary.stem
    for length in (1, 2):
        words = attempt.words[at : at + length]
        free = all(place not in attempt.used for place in range(at, at + length))
        if (
            free
            and len(words) == length != len(stems)
            and stem("".join(w.text for w in words)) == "".join(stems)
        ):
            return length
    return 0


def _is(attempt: Attempt, at: int, stem: str) -> bool:
    word, vocabulary = attempt.words[at], attempt.statement.phrases.vocabulary
    if at in attempt.used or word.sort in ("mark", "people") or word.sign:
        return False
    after_an_article = attempt.statement.line[: max(word.start, 0)].lower().endswith((" a ", " an "))
    if after_an_article and stem.startswith(word.text) and len(stem) > len(word.text) + 2:
        return False  # Nobody who takes a breath takes Breathtaking.
    if (stem in word.means and word.distance < FAR) or vocabulary.stem(word.text.lower()) == stem:
        return True
    if word.sort != "word" or (word.means and not word.distance) or len(word.text) < 4:
        return False
    typed = vocabulary.stem(word.text)
    return stem.startswith(typed) or bool(
        slips.nearest(typed, [stem]) and slips.likeness(typed, stem)[0] < FAR
    )


def choice_at(
    attempt: Attempt, at: int, param: Param, choices: Sequence[Suggestion]
) -> tuple[int, list[str]]:
    """The listed words that start here, and how many typed words they take."""
    stems_of, word = attempt.statement.phrases.vocabulary.stems_of, attempt.words[at]
    if word.sort == "quoted":
        return 1, [each.word for each in choices if stems_of(each.word) == stems_of(word.text)]
    initials = {word.text[:1], *(stem[:1] for stem in word.means)}
    likely = {
        each.word: stems for each in choices if (stems := stems_of(each.word)) and stems[0][0] in initials
    }
    lengths = {choice: _spelled(attempt, at, stems) for choice, stems in likely.items()}
    if longest := max(lengths.values(), default=0):
        found = [choice for choice, length in lengths.items() if length == longest]
        if longest == 1 and all(stems_of(word.text) != stems_of(each) for each in found):
            found += [each for each in lengths if each not in found and each.lower().startswith(word.text)]
        return longest, found
    if param.kind.takes != "text" or param.kind.naming:
        return 0, []
    # Part of its name will do for something that they already have: the ankle, for "Sprained ankle".
    return 1, [each.word for each in choices if any(_is(attempt, at, s) for s in stems_of(each.word))]


def _choices(attempt: Attempt, param: Param) -> Sequence[Suggestion]:
    return param.kind.suggest(attempt.scope)[:_MOST_CHOICES]


def _fill_cued(attempt: Attempt) -> None:
    """Cues and values come in the same order, as in `nerve down, heart up` or `from nerve to heart`."""
    cued = [param for param in attempt.unfilled("word") if param.cues]
    cues = [(at, p) for at in attempt.free("word") for p in cued if attempt.words[at].text in p.cues]
    if not cues:
        return
    attempt.take(*(at for at, _ in cues))
    attempt.take(*(at for at in attempt.free("people") if attempt.words[at].people == attempt.subjects))
    said = []
    for at in attempt.free("word", "quoted"):
        length, words = choice_at(attempt, at, cued[0], _choices(attempt, cued[0]))
        if words:
            said.append(words)
            attempt.take(*range(at, at + length))
            attempt.listed.update(range(at, at + length))
    if not len(said) == len(cues) == len({param.name for _, param in cues}) == len(cued):
        raise DoesNotFit
    for (_, param), words in zip(cues, said, strict=True):
        attempt.values[param.name] = list(map(quote, words))


def fill_listed(attempt: Attempt) -> None:
    _fill_cued(attempt)
    verb = attempt.phrase.verb
    prose = any(param.form == "rest" for param in verb.params)
    alone = [
        p
        for p in attempt.unfilled("word", forms=("key",))
        if p.alone or not (prose or _is_switch(attempt, p))
    ]
    for param in (*attempt.unfilled("word", "text"), *alone):
        found: list[list[str]] = []
        choices = _choices(attempt, param) if list(attempt.free("word", "quoted")) else ()
        for at in attempt.free("word", "quoted") if choices else ():
            length, words = choice_at(attempt, at, param, choices)
            if words and (words in found or not found or param.many or param.kind.listed):
                found += [words] if words not in found else []
                attempt.take(*range(at, at + length))
                attempt.listed.update(range(at, at + length))
                attempt.take(attempt.lead(at, {"with", "to", "as", "use", "+"}))
                if param.form == "key":
                    attempt.take(attempt.lead(at, {"is"}))
        if not found and param.required and param.kind.takes == "text" and not param.kind.naming:
            found = _described(attempt, choices)
        if len(found) > 1 and (param.kind.gather is not list or any(len(words) > 1 for words in found)):
            raise DoesNotFit
        if found:
            joiner = ", " if param.kind.listed else " "
            written = [joiner.join(quote(words[0]) for words in found)] if found[1:] else map(quote, found[0])
            attempt.values[param.name] = [keyed(param.form, param.key, each) for each in written]


def _described(attempt: Attempt, choices: Sequence[Suggestion]) -> list[list[str]]:
    """Something of theirs, by what its note says of it, such as its level."""
    notes = {each.word: set(attempt.statement.phrases.vocabulary.stems_of(each.note)) for each in choices}
    said = [
        at for at in attempt.free("word") if any(attempt.words[at].means & note for note in notes.values())
    ]
    fitting = [word for word, note in notes.items() if all(attempt.words[at].means & note for at in said)]
    attempt.take(*said)
    return [fitting] if said and fitting else []


def _is_switch(attempt: Attempt, param: Param) -> bool:
    return param.kind.hint == "yes|no" or attempt.phrase.key not in ("", param.name)


def fill_options(attempt: Attempt) -> None:
    """Options by number or by word, each with any more of its own text."""
    stems_of = attempt.statement.phrases.vocabulary.stems_of
    for param in attempt.unfilled("option", forms=("word", "after")):
        choices, picked = _choices(attempt, param), dict[int, str]()
        texts = {each.word: set(stems_of(each.note)) for each in choices}
        for at in attempt.free("word"):
            length, words = choice_at(attempt, at, param, choices)
            if len(words) == 1:
                picked[at] = words[0]
                attempt.take(*range(at, at + length))
                attempt.listed.update(range(at, at + length))
        # A word that is in the text of one picked option is no pick of another: the hold, in "take hold".
        for at, word in list(picked.items()):
            if any(attempt.words[at].means & texts[other] for other in picked.values() if other != word):
                raise DoesNotFit
        for at in attempt.free("word"):
            if any(attempt.words[at].means & texts[word] for word in picked.values()):
                attempt.take(at)
        for at in attempt.free("number") if param.many else ():
            if attempt.words[at].sign in ("", "face", "dash"):
                picked[at] = attempt.words[at].text
                attempt.take(at)
        if picked and (param.many or len(picked) == 1):
            attempt.take(attempt.lead(min(picked), {param.key, "to"}))
            words = [word + _about_whom(attempt, at) for at, word in sorted(picked.items())]
            attempt.values[param.name] = [keyed(param.form, param.key, " ".join(words))]
        elif picked:
            raise DoesNotFit


def _about_whom(attempt: Attempt, option: int) -> str:
    """The end of `protect:ama`, where a name follows an option."""
    at = attempt.beside(option, 1) if attempt.subjects else None  # Or the name is likelier whose pick it is.
    if at is None or len(people := attempt.words[at].people) != 1 or people == attempt.subjects:
        return ""
    attempt.take(at)
    return f":{attempt.statement.grammar.name(people[0])}"


def fill_keyed(attempt: Attempt) -> None:
    """Flags, and values on either side of their keyword: `failed`, `2-hold`, `picks 1`, `over sarl`."""
    vocabulary, found = attempt.statement.phrases.vocabulary, []
    small = vocabulary.doubts | vocabulary.before_dice | vocabulary.rolling
    params = [
        param for param in attempt.phrase.verb.params if param.key and param.name != attempt.phrase.other
    ]
    for param in params if next(attempt.free("word", "mark"), None) is not None else ():
        if attempt.unfilled("change") and attempt.phrase.beside.issuperset(vocabulary.stems_of(param.key)):
            continue  # In `tick it 2 segments`, the number is the change.
        run = attempt.find(vocabulary.stems_of(param.key))
        if param.form == "key" and param.kind.takes == "count" and not attempt.phrase.key:
            label = tuple(set(vocabulary.stems_of(param.label.split()[0])) - small)
            named = attempt.find(label) if all(label != vocabulary.stems_of(p.key) for p in params) else []
            found += [(named, param)] if named and named != run else []
        found += [(run, param)] if run else []
    for run, param in sorted(found, key=lambda each: each[0]):
        if attempt.used.intersection(run):
            continue
        if param.name in attempt.values:
            attempt.take(*run)
        elif param.form == "flag" and (param.key[0].isalpha() or attempt.lead(run[0], {param.key[0]})):
            attempt.values[param.name] = [param.key]
            attempt.take(*run)
        elif param.form != "flag" and param.kind.takes != "option":
            before = attempt.values_first and param.form == "key"
            steps = (-1, 1) if before else (1, -1) if param.form == "key" else (1,)
            for step in steps:
                if _value_beside(attempt, param, run, step):
                    break


def _value_beside(attempt: Attempt, param: Param, run: list[int], step: int) -> bool:
    at, link = attempt.beside(run[-1] if step > 0 else run[0], step), None
    if at is not None and step > 0 and attempt.words[at].means & (_LINKS | {"level", "rate"}):
        link, at = at, attempt.beside(at, step)
    if at is None:
        return False
    word, takes, length = attempt.words[at], param.kind.takes, 1
    pointed = step > 0 and any(each.text in ":=" for each in attempt.words[run[-1] + 1 : at])
    written: list[str] = []
    if word.sort == "number" and takes in ("count", "number"):
        # With a sign, a field that already has a value is being changed and not set.
        relative = word.signed and link is None and (param.current or takes == "count")
        fits = word.sign in ("", "=", "+", "-") and not relative and (step > 0 or word.sign != "=")
        written = [str(word.value)] if fits and param.name != "number" else []
    elif takes == "person" and word.people and step > 0 and param.many and param.form == "key":
        written = [quote(",".join(who.name for who in word.people))]
    elif takes == "person" and len(word.people) == 1 and step > 0:
        listed = param.kind.suggest is ANYONE.suggest or word.people[0].name in (
            each.word for each in param.kind.suggest(attempt.scope)
        )
        if listed and word.people[0] not in attempt.subjects:
            written = [attempt.statement.grammar.name(word.people[0])]
    elif takes == "word" and word.sort in ("word", "quoted"):
        length, written = choice_at(attempt, at, param, _choices(attempt, param))
    elif takes == "text" and step > 0 and (word.sort == "quoted" or (pointed and _is_one_word(attempt, at))):
        written = [quote(word.text if word.sort == "quoted" else attempt.typed(at, at))]
    if written:
        attempt.values[param.name] = [keyed(param.form, param.key, each) for each in written]
        attempt.take(*run, link, *range(at, at + length))
        attempt.take(attempt.lead(min(at, run[0]), {"with", "has", "use"}))
    return bool(written)


def _is_one_word(attempt: Attempt, at: int) -> bool:
    line, word = attempt.statement.line, attempt.words[at]
    return len(cut(line[word.start :].split()[0])) == 1 and line[word.start - 1] != " "
