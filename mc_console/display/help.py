"""F1: the pane in focus, the keys, and every line with its example. The manual uses the same lists."""

from collections.abc import Iterable

from mc_console.line.verbs import Verb
from mc_console.view.common.context import View
from mc_console.view.common.rows import BLANK, NEWLINE, Row, Span, Type, fit, heading, hint, row
from mc_rules.core.entities import Character, Threat
from mc_rules.core.words import fold

FN_KEY = "On a Mac or a laptop, F1 to F10 may need fn held down: fn+F9."
_KEY_SETTINGS = 'To change a key, write [keys] and then menu = "f12" in settings.toml, beside the campaigns.'
ROLLS = {
    "PC MOVE": "The program rolls. On screen it first shows the modifier and the odds, and waits for Enter",
    "PC MOVE 4 5": "The two faces. The program adds the stat and everything else",
    "PC MOVE d9": "d and the sum of the dice alone. The program adds the rest",
    "PC MOVE 9": "The total that the player called. Only help and a typed modifier are added",
    "PC MOVE 7-9": "Only the result: miss, 7-9, 10+ or 12+. Help that might change it asks for the total",
    "PC MOVE TARGET 4 5 +1": "A target goes before the dice, and a further modifier after them",
    "PC STAT": "Rolls a bare stat. stat=STAT rolls a move with another one",
}
TALK = {
    "Any order": "rue +1 xp · xp rue ama · end session · Rue marks experience.",
    "Dice": "5+3 · [3,5] · 2d6+1 = 7 · a two and a four · boxcars · miss · weak hit",
    "Several people": "rue and ama +1 xp · everyone but rue +1 forward",
    "Several statements": "rue +1 xp; ama -1 ongoing · A comma or “and” will do, and it is one undo step",
    "Picks": "After the dice on the same line, or alone while one roll is open: 1 3",
    "he, she, they": "Whoever the statement or the line before was about",
    "Read as": "The strict form is shown before Enter, and the log keeps it",
    "In doubt": "Several readings are listed to choose from. A question, an “if” or a “not” is never played",
    "Your own words": "alias ding = xp +1 · aliases · unalias ding",
}
WORDS = (
    "Case and accents never matter, and any word can be cut to a unique start. Quotes hold a name with "
    "spaces. A line is one undo step, and takes effect whole or not at all."
)


def by_group(verbs: Iterable[Verb]) -> dict[str, list[Verb]]:
    groups: dict[str, list[Verb]] = {}
    for verb in verbs:
        groups.setdefault(verb.group, []).append(verb)
    return groups


def whom(verb: Verb) -> str:
    """Says whose name must come before this verb in a line."""
    if verb.subject and issubclass(verb.subject, Character):
        return "PC"
    if verb.subject and issubclass(verb.subject, Threat):
        return "THREAT"
    return "WHO"


def usage(verb: Verb) -> str:
    return whom(verb) + verb.usage.removeprefix("WHO") if verb.subject else verb.usage


def _verb(verb: Verb) -> Row:
    lines = verb.example.splitlines()
    example = [span for line in lines for span in (NEWLINE, Span("   > ", "dim"), Span(line, "accent"))]
    return row(
        " ", Span(usage(verb), "bold"), NEWLINE, "   ", verb.plain_help, *example,
        action=Type(lines[-1]) if lines else None, hang=3,
    )  # fmt: skip


def _table(pairs: dict[str, str]) -> list[Row]:
    column = max(map(len, pairs)) + 2
    return [row(" ", Span(fit(key, column), "bold"), text, hang=column + 1) for key, text in pairs.items()]


def _keys(view: View) -> dict[str, list[Row]]:
    places: dict[str, dict[str, str]] = {}
    for key in view.keys:
        typed = f" (or type {key.line})" if key.line else ""
        places.setdefault(f"Keys {key.where.lower()}", {})[key.keys] = key.does + typed
    sections = {title: _table(pairs) for title, pairs in places.items()}
    if sections:
        sections["Keys anywhere"].insert(0, hint(f" {FN_KEY}"))
    return sections


def _sections(view: View, pane: str) -> dict[str, list[Row]]:
    world = view.world
    grammar = view.table.grammar
    moves = [move for move in world.content.moves.values() if move.common]
    names = ", ".join(key.name for key in view.keys if key.name)
    return {
        "Here": [row(" ", pane, hang=1)] if pane else [],
        **_keys(view),
        "Changing keys": [row(" ", _KEY_SETTINGS, hang=1), hint(f" Names: {names}")],
        "Lines": [row(" ", WORDS, hang=1), hint(" Type here to search. Enter puts an example on the line.")],
        "Table talk": _table(TALK),
        "Dice": _table(ROLLS),
        **{group: [_verb(verb) for verb in verbs] for group, verbs in by_group(grammar.verbs).items()},
        "Moves that anyone has": _table({grammar.move_verb(move).word: move.name for move in moves}),
    }


def rows(view: View, pane: str) -> list[Row]:
    """Returns the help that has every word of the query. `pane` is the help for the pane in focus."""
    words = fold(view.query).split()
    found: list[Row] = []
    for title, section in _sections(view, pane).items():
        if kept := [each for each in section if all(word in fold(f"{title} {each.text}") for word in words)]:
            if found:
                found.append(BLANK)
            found += [heading(title), *kept]
    return found or [hint(f"Nothing here mentions “{view.query}”.")]
