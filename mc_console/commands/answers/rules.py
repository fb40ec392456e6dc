"""Answers from the rules: a move's card, a tag, a ruling, or the line that does something."""

from mc_console.commands.answers.question import Question, words_under
from mc_console.line.kinds import Scope
from mc_console.line.verbs import Verb
from mc_console.view.moves import reference
from mc_rules.core.entities import Character
from mc_rules.core.pack_format import Move

_MOST_LINES = 3
_ABOUT_A_MOVE = frozenset(
    {"move", "rule", "roll", "option", "stat", "happen", "miss", "hit", "7-9", "10+", "odd"}
)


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


def _called(verb: Verb) -> str:
    return " ".join((verb.word, verb.label, *verb.aliases, *verb.also))


def _explained(verb: Verb) -> str:
    example = verb.example.rpartition("\n")[2] or verb.word
    return f"{verb.label}: {verb.help} For example: {example}"


def how_to(question: Question) -> str:
    """Answers "how do I end the session?" with the lines whose names, or else whose help, have its words."""
    asked = {word.stem for word in question.telling} - words_under("idle")
    if not (asked and question.is_how_to) or _move_named(question):
        return ""
    stems_of = question.phrases.vocabulary.stems_of
    verbs = sorted(question.table.grammar.verbs, key=lambda verb: len(verb.label))
    fitting = [verb for verb in verbs if asked.issubset(stems_of(_called(verb)))]
    fitting = fitting or [verb for verb in verbs if asked.issubset(stems_of(f"{_called(verb)} {verb.help}"))]
    return "\n".join(map(_explained, fitting[:_MOST_LINES]))


def answer(question: Question) -> str:
    view = question.view
    is_past = question.says("did", "was", "who", "when") and not question.says("happen")
    if not is_past and (move := _move_named(question)):
        who = next((each for each in question.people if isinstance(each, Character)), None)
        if who or not question.people:
            return "\n".join(row.text.rstrip() for row in reference.move_detail(view, move, who))
    stems_of, stems = question.phrases.vocabulary.stems_of, {word.stem for word in question.telling}
    for _, entry in reference.entries(view) if not question.people else ():
        if stems and stems - {"rule", "tag"} == set(stems_of(entry.name)):
            return f"{entry.name}: {entry.text}"
    return ""
