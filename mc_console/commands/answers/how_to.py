"""Answers to "how do I…?": the lines that do it, or else the help page."""

from mc_console.commands.answers import rules
from mc_console.commands.answers.question import Question, alike, words_under
from mc_console.display import pages
from mc_console.line.verbs import Verb
from mc_console.talk.lexicon.words import stem_of
from mc_console.view.common.replies import Reply

_MOST_LINES, _TOO_MANY = 3, 4
_IN_ITS_NAME, _LIKE_ITS_NAME, _IN_ITS_HELP, _LIKE_ITS_HELP = 4, 3, 2, 1


def _weight(stem: str, name: set[str], help_: set[str]) -> int:
    if stem in name:
        return _IN_ITS_NAME
    if alike(stem) & name:
        return _LIKE_ITS_NAME
    if stem in help_:
        return _IN_ITS_HELP
    return _LIKE_ITS_HELP if alike(stem) & help_ else 0


def _fit(question: Question, verb: Verb, asked: list[str]) -> tuple[int, int]:
    """Returns how many telling words a line explains, and then how well it fits all the words."""
    stems_of = question.phrases.vocabulary.stems_of
    name = set(stems_of(" ".join((verb.word, verb.label, *verb.aliases, *verb.also))))
    help_ = set(stems_of(f"{verb.help} {verb.example}"))
    weights = [(stem, _weight(stem, name, help_)) for stem in asked]
    explained = sum(1 for stem, weight in weights if weight and _is_telling(stem))
    return explained, sum(weight for _, weight in weights)


def _is_telling(stem: str) -> bool:
    return stem not in words_under("idle") | words_under("lists", "vague")


def _is_for(verb: Verb, question: Question) -> bool:
    return not (verb.subject and question.named) or any(isinstance(w, verb.subject) for w in question.named)


def _explained(verb: Verb) -> str:
    example = verb.example.rpartition("\n")[2] or verb.word
    return f"{verb.label}: {verb.plain_help} For example: {example}"


def _lines(question: Question) -> str:
    """Explains the lines that fit best, or says nothing if none fits or too many do."""
    asked = [*question.plain_stems, *(word for word in ("give", "show") if question.says(word))]
    verbs = [verb for verb in question.table.grammar.verbs if _is_for(verb, question)]
    # A line about nobody comes last if someone is named.
    verbs.sort(key=lambda verb: (bool(question.named and not verb.subject), len(verb.label)))
    fits = [(_fit(question, verb, asked), verb) for verb in verbs]
    explained, weight = best = max(fit for fit, _ in fits)
    fitting = [verb for fit, verb in fits if fit == best]
    if len(fitting) > _TOO_MANY:
        fitting = [verb for verb in fitting if stem_of(verb.word) in filter(_is_telling, asked)]
    if not (weight and fitting):
        return ""
    lines = list(dict.fromkeys(map(_explained, fitting)))
    said = "\n".join(lines[:_MOST_LINES])
    if explained == sum(map(_is_telling, asked)):
        return said
    is_near = explained and weight >= _LIKE_ITS_NAME
    return f"No line has all those words, and F1 lists every line. The nearest:\n{said}" if is_near else ""


def _basic_move(question: Question) -> str:
    """Gives the card of the one move that anyone has, and whose name has all the words."""
    asked, stems_of = set(filter(_is_telling, question.plain_stems)), question.phrases.vocabulary.stems_of
    common = (move for move in question.table.world.content.moves.values() if move.common)
    moves = [move for move in common if asked and asked.issubset(stems_of(move.name))]
    return rules.card(question, moves[0]) if len(moves) == 1 else ""


def _page(question: Question) -> str:
    if not question.says("see", "view", "open"):
        return ""
    asked = set(filter(_is_telling, question.plain_stems)) - {"see", "view", "open"}
    stems_of = question.phrases.vocabulary.stems_of
    keys = (key for key in pages.keys(question.table) if asked == set(stems_of(key.replace("-", " "))))
    return next((f"Type: show {key}" for key in keys), "")


def of_a_rule(question: Question) -> str:
    """Answers "how do injuries heal?" with the line that does it, where no rule has that name."""
    is_asked = [word.text for word in question.typed[:2]] in (["how", "do"], ["how", "does"])
    return _lines(question) if is_asked and not question.people and not question.says("we", "they") else ""


def answer(question: Question) -> Reply | None:
    """A move's own name is left to its card."""
    if not question.is_how_to or rules.is_a_moves_name(question):
        return None
    said = _page(question) or _basic_move(question) or _lines(question) or rules.answer(question)
    return Reply(message=said) if said else Reply(show="help")
