"""Answers from the rules: a move's card, a tag or a ruling."""

import re

from mc_console.commands.answers.question import Question, alike
from mc_console.line.kinds import Scope
from mc_console.view.moves import reference
from mc_rules.core.entities import Character
from mc_rules.core.pack_format import Move

_MOST_LINES = 3
_ABOUT_A_MOVE = frozenset(
    {"move", "rule", "roll", "option", "stat", "happen", "miss", "hit", "7-9", "10+", "odd"}
)
_ABOUT_A_TERM = ("rule", "tag", "happen")
_DEFINING = re.compile(r"(?i)\s*(what(['’]?s| is| are| happens)|how (do|does))\s(?!(the|our|my|there|we)\b)")


def _move_named(question: Question) -> Move | None:
    """Finds the move whose longest phrase the question has, if that leaves no word of it unexplained."""
    telling, stats = question.telling, question.table.world.game.stats
    best: tuple[int, Move | None] = 0, None
    for phrase in question.phrases.among(question.words):
        if (
            phrase.move
            and phrase.move.id not in stats
            and not (phrase.offered or phrase.is_part)
            and len(phrase.needs) > best[0]
        ):
            own = phrase.beside.union(_ABOUT_A_MOVE, *(part.stems for part in phrase.parts))
            if telling and all(word.means & own or word.stem in own for word in telling):
                best = len(phrase.needs), phrase.move
    return best[1]


def choices(question: Question) -> str:
    """Answers "what playbooks are there?" from whatever a new PC's line can be given."""
    if question.people or not (question.says("there") or "avail" in question.stems):
        return ""
    stems_of, scope = question.phrases.vocabulary.stems_of, Scope(question.table.world)
    for param in (param for verb in question.phrases.verbs("pc") for param in verb.params[1:]):
        if question.stems - {"avail"} == set(stems_of(param.label)):
            return ", ".join(each.word for each in param.kind.suggest(scope))
    return ""


def is_a_moves_name(question: Question) -> bool:
    """Whether its words are those of a move's own name, and not just one of the ways to say the move."""
    move, stems_of = _move_named(question), question.phrases.vocabulary.stems_of
    return bool(move and {word.stem for word in question.telling} <= set(stems_of(move.name)))


def definition(question: Question) -> str:
    """Answers "what is harm?" and "how do injuries heal?" from the terms and rulings named for its words."""
    if question.people or not _DEFINING.match(question.text) or is_a_moves_name(question):
        return ""
    if said := _entry_named(question):
        return said
    stems_of = question.phrases.vocabulary.stems_of
    asked = [stem for stem in question.plain_stems if stem not in _ABOUT_A_TERM]
    entries = [entry for sort, entry in reference.entries(question.view) if sort != "gear"]
    entries.sort(key=lambda entry: len(entry.name))
    for wanted in ([{stem} for stem in asked], [{stem, *alike(stem)} for stem in asked]):
        found = [
            f"{entry.name}: {entry.text}"
            for entry in entries
            if any(each.intersection(stems_of(entry.name)) for each in wanted)
            and all(each.intersection(stems_of(f"{entry.name} {entry.text}")) for each in wanted)
        ]
        if found:
            return "\n".join(found[:_MOST_LINES])
    return ""


def card(question: Question, move: Move, who: Character | None = None) -> str:
    return "\n".join(row.text.rstrip() for row in reference.move_detail(question.view, move, who))


def _move_asked(question: Question) -> str:
    is_past = question.says("did", "was", "who", "when") and not question.says("happen")
    who = next((each for each in question.people if isinstance(each, Character)), None)
    if is_past or (question.people and not who) or not (move := _move_named(question)):
        return ""
    return card(question, move, who)


def _entry_named(question: Question) -> str:
    stems_of, stems = question.phrases.vocabulary.stems_of, {word.stem for word in question.telling}
    if question.people or question.says("who") or not stems:
        return ""
    for _, entry in reference.entries(question.view):
        if stems - {"rule", "tag"} == set(stems_of(entry.name)):
            return f"{entry.name}: {entry.text}"
    return ""


def answer(question: Question) -> str:
    return _move_asked(question) or _entry_named(question)
