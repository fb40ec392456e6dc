"""Offering to amend the last entry, for a line such as `no wait, that was an 8` or `sorry, I meant Ama`."""

import re
from collections.abc import Callable, Iterator

from mc_console.line.draft import JOINER
from mc_console.line.kinds import Scope
from mc_console.line.statements import statements
from mc_console.line.tokens import Token, tokenize
from mc_console.line.verbs import Call
from mc_console.talk.lexicon.words import Word
from mc_console.talk.matching.matcher import is_story
from mc_console.talk.refusals import Readings
from mc_console.talk.search import Search
from mc_console.talk.verdict import MOST_READINGS, Judged
from mc_rules.core.entities import Character, Named
from mc_rules.core.refusals import Refusal

_NUMBER = re.compile(r"([-+=d]?)\d+")
_CORRECTING = re.compile(
    r"""^\W*(no\W*([,\d]|wait|sorry) | wait\b | make\ (it|that)\b | (that|it)\ (should|was\ .*\ not)\b)
    | instead\W*$""",
    re.IGNORECASE | re.VERBOSE,
)
_A_LEAD_IN = 3
"""A word such as "sorry" marks a correction only among this many at the start of a line."""


def is_a_correction(search: Search) -> bool:
    opening = [search.phrases.vocabulary.exactly(word) for word in search.words[:_A_LEAD_IN]]
    if any(word.is_in("correcting") for word in opening):
        return True
    return bool(_CORRECTING.search(search.line))


def _right_and_wrong(search: Search) -> tuple[list[Word], list[Word]]:
    """Parts `that was Ama, not Rue` into what is right and what was wrong."""
    words = [word for word in search.tagged if word.sort != "mark"]
    wrong = [word for at, word in enumerate(words) if at and words[at - 1].text == "not"]
    return [word for word in words if word not in wrong], wrong


def _replaced(line: str, tokens: list[Token], text: str) -> str:
    return line[: tokens[0].start] + text + line[tokens[-1].end :]


def _with_numbers(line: str, numbers: list[Word]) -> str:
    """Puts new numbers in place of a line's first run of them. An amount keeps its direction."""
    run: list[Token] = []
    for token in tokenize(line):
        found = _NUMBER.fullmatch(token.bare)
        if found and not (run and found[1]):
            run.append(token)
        elif run:
            break
    if not (run and numbers):
        return line
    sign = numbers[0].sign if numbers[0].signed else run[0].bare.rstrip("0123456789")
    return _replaced(line, run, sign + " ".join(word.text for word in numbers))


def _with_someone(search: Search, line: str, call: Call, who: Named, wrong: list[Word]) -> Iterator[str]:
    """Yields the line with someone in place of whoever was wrong, or else of each whom it names."""
    named = [each for each in call.arguments.values() if isinstance(each, Named)]
    for each in [each for each in named if any(each in word.people for word in wrong)] or named:
        spellings = (each.name.lower(), search.grammar.name(each).strip('"').lower())
        tokens = [token for token in tokenize(line) if token.text.lower() in spellings]
        if tokens:
            yield _replaced(line, tokens[:1], search.grammar.name(who))


def _with_a_listed_word(search: Search, line: str, call: Call, words: list[Word]) -> tuple[str, list[Word]]:
    """Puts a word in place of another from the same list, as "serious" for "minor". Returns the rest too."""
    scope = Scope(search.world, call.arguments.get("who"))
    for param in (each for each in call.verb.params if each.kind.takes == "word"):
        listed = {each.word for each in param.kind.suggest(scope)}
        tokens = [token for token in tokenize(line) if token.bare in listed]
        said = [word for word in words if word.text in listed]
        if tokens and said:
            return _replaced(line, tokens[:1], said[0].text), [word for word in words if word is not said[0]]
    return line, words


def _with_another_move(search: Search, call: Call) -> list[str]:
    """Lists the last roll as each other move that is named, in `no, that was Read a Person`."""
    who, tokens = call.arguments.get("who"), tokenize(call.line)
    verb = [token for token in tokens if token.text == call.verb.word.strip('"')]
    if not (call.verb.fixed.get("move") and isinstance(who, Character) and verb):
        return []
    said = f" {' '.join(search.phrases.vocabulary.stems_of(search.line.partition(' not ')[0]))} "
    moves = (move for move in search.world.moves_of(who) if move.stat)
    named = (move for move in moves if f" {' '.join(search.phrases.vocabulary.stems_of(move.name))} " in said)
    words = (search.grammar.move_verb(move).word for move in named)
    return [_replaced(call.line, verb[:1], word) for word in words if word != call.verb.word]


def _with_parts_changed(search: Search, call: Call) -> list[str]:
    """Lists the last line as it would be with what is said, if that is only numbers, names and levels."""
    right, wrong = _right_and_wrong(search)
    line, right = _with_a_listed_word(search, call.line, call, right)
    own = search.phrases.beside(call.verb).union(search.phrases.vocabulary.stems_of(call.verb.word))
    others = (word for word in right if word.sort == "word" and is_story(word) and not word.means & own)
    if not all(any(map(word.is_in, ("correcting", "restating", "violence"))) for word in others):
        return []
    line = _with_numbers(line, [word for word in right if word.sort == "number"])
    new = [who for word in right for who in word.people if who not in call.arguments.values()]
    return list(_with_someone(search, line, call, new[0], wrong)) if new else [line]


def _takes_it_back(search: Search, call: Call) -> bool:
    """Whether a correction that changes no part of a line is about one of its people all the same."""
    return any(who in call.arguments.values() for word in search.tagged for who in word.people)


def _parsed(search: Search, line: str) -> Call | None:
    try:
        return search.grammar.parse(search.world, line)
    except Refusal:
        return None


def _corrected(search: Search, call: Call) -> list[str]:
    changed = _with_parts_changed(search, call) or _with_another_move(search, call)
    return [line for line in changed if _parsed(search, line)]


def _amendments(search: Search, lines: list[str], later: list[str]) -> list[str]:
    """Writes each line as an amendment of the last entry, which keeps its later statements but no story."""
    kept = [each for each in later if not each.startswith("note ")]
    return [f"amend {search.world.state.latest} {JOINER.join((line, *kept))}" for line in lines]


def offer(search: Search, judged: list[Judged], last_line: Callable[[], str]) -> None:
    """Raises `Readings` if a line may be a correction of the last entry."""
    if not is_a_correction(search) or not (last := last_line()):
        return
    first, *later = statements(search.grammar, search.world, last)
    call = _parsed(search, first)
    plans = [each.plan for each in judged if not each.plan.refusal]
    if call is None or call.verb.takes_the_rest or any(plan.draft.calls[-1].verb.at_table for plan in plans):
        return
    again = [plan.draft.line for plan in plans[:1] if plan.draft.calls[0].verb.word == call.verb.word]
    lines = _corrected(search, call) or again
    amendments = _amendments(search, [line for line in lines if line != call.line], later)
    if not (amendments or plans) and _takes_it_back(search, call):
        raise Readings(["undo"], f"Does that take back “{call.line}”?", f"note {search.line}")
    if amendments:
        readings = [*amendments, *again][:MOST_READINGS]
        raise Readings(readings, f"Is that a correction of “{call.line}”?", f"note {search.line}")
