"""docs/lines.md, from the verbs and keys themselves."""

import tempfile
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path

from mc_console.commands.opening import create_table
from mc_console.display import help, panes
from mc_console.line.verbs import Param, Verb
from mc_console.table import Table
from mc_console.transfer import markdown
from mc_console.tui import keys
from mc_console.view.common.context import View
from mc_content import GAMES
from scripts.manual import pages as manual

_FEWEST_IN_A_TABLE = 4
_PLAIN = ("N", "PC", "WHO", "by WHO")


def _code(text: str) -> str:
    return f"`{text}`" if text else ""


def _bracket(run: Sequence[Param]) -> str:
    """Writes optional keys that take one kind of value together, and a numbered series by its ends."""
    keys = [param.key for param in run]
    if len(keys) > 2 and all(key[-1].isdecimal() for key in keys):
        return run[-1].usage.replace("[", f"[{keys[0]}…", 1)
    return run[-1].usage.replace(keys[-1], ", ".join(keys), 1)


def _arguments(verb: Verb) -> list[str]:
    def value_of(param: Param) -> str:
        is_optional_key = param.form == "key" and not param.required
        return param.usage.partition("=")[2] if is_optional_key else ""

    written = []
    for value, params in groupby(verb.params, value_of):
        run = list(params)
        written += [_bracket(run)] if value else [param.usage for param in run]
    return written


def _twin(verb: Verb, verbs: Sequence[Verb]) -> Verb | None:
    """Finds the same line with a name in front, or without one, if its help adds nothing."""
    for other in verbs:
        if other.word == verb.word and bool(other.subject) != bool(verb.subject):
            nameless = other if verb.subject else verb
            says_the_same = other.help == verb.help or nameless.help.startswith(f"As `WHO {verb.word}`")
            if says_the_same and _arguments(other) == _arguments(verb):
                return other
    return None


def _example(verb: Verb) -> str:
    """A line that takes at most a number or a name is its own example."""
    is_plain = all(param.usage.strip("[]") in _PLAIN and not param.many for param in verb.params)
    if is_plain or not verb.example:
        return ""
    *lead_up, line = verb.example.splitlines()
    return f"… {_code(line)}" if lead_up else _code(line)


def _row(verb: Verb, has_twin: bool) -> tuple[str, str, str]:
    words = [verb.word, *_arguments(verb)]
    if verb.subject:
        words.insert(0, f"[{help.whom(verb)}]" if has_twin else help.whom(verb))
    return _code(" ".join(words)), verb.help, _example(verb)


def _groups(verbs: Iterable[Verb]) -> dict[str, list[Verb]]:
    """Those that are too small for a table of their own share the last one."""
    groups = help.by_group(verbs)
    small = [name for name, some in groups.items() if len(some) < _FEWEST_IN_A_TABLE]
    others = [verb for name in small for verb in groups.pop(name)]
    return groups | {"Other lines": others} if others else groups


def _verbs(verbs: Iterable[Verb]) -> list[str]:
    blocks = []
    for group, some in _groups(verbs).items():
        twinned = [(verb, _twin(verb, some) is not None) for verb in some]
        rows = (_row(verb, has_twin) for verb, has_twin in twinned if verb.subject or not has_twin)
        blocks += [markdown.heading(3, group), manual.table(("Line", "What it does", "Example"), rows)]
    return blocks


def _moves(table: Table) -> str:
    by_stat: dict[str, list[str]] = {}
    for move in table.world.content.moves.values():
        if move.common:
            word = table.grammar.move_verb(move).word
            named = _code(word) if word == move.name.lower() else f"{_code(word)} {move.name}"
            by_stat.setdefault(move.stat or "no dice", []).append(named)
    return manual.table(("Rolls", "Moves"), ((stat, " · ".join(moves)) for stat, moves in by_stat.items()))


def _game(table: Table, shared: set[tuple[str, str]]) -> list[str]:
    own = ((each.key.upper(), each.label, _code(each.line)) for each in table.views.shortcuts)
    return [
        markdown.heading(2, table.game.name),
        manual.table(("Key", "Opens", "Or type"), own),
        *_verbs(verb for verb in table.grammar.verbs if (verb.usage, verb.help) not in shared),
        markdown.heading(3, "Moves that anyone has"),
        _moves(table),
    ]


def _keys(table: Table) -> list[str]:
    own = {each.key for each in table.views.shortcuts}
    shortcuts = [
        each._replace(label="The game's own page") if each.key in own else each
        for each in panes.shortcuts(View(table))
    ]
    listed = keys.listed(shortcuts, {})
    anywhere = (
        (key.keys, key.does, "" if key.keys.lower() in own else _code(key.line), _code(key.name))
        for key in listed
        if key.name
    )
    return [
        manual.table(("Key", "What it does", "Or type", "Its name"), anywhere),
        "To change one of those, give its name other keys in `settings.toml`, in the folder that "
        "`mc-console list` names. A key is a function key, or `ctrl` or `alt` with a letter.",
        '```toml\n[keys]\nmenu = "f12, ctrl+l"\nhelp = "alt+h"\n```',
        *(
            manual.table((where, "What it does"), ((key.keys, key.does) for key in some))
            for where, some in groupby((key for key in listed if not key.name), lambda key: key.where)
        ),
    ]


def _page(tables: Sequence[Table]) -> str:
    shared = set.intersection(*({(v.usage, v.help) for v in table.grammar.verbs} for table in tables))
    return markdown.document(
        [
            "# Lines and keys",
            "<!-- `make docs` writes this page from the verbs. -->",
            "These lines work on screen, from the menus and in `mc-console run`. F1 searches them.",
            help.WORDS,
            "Square brackets mark what may be left out, and `[harm, armor=N]` is `[harm=N] [armor=N]`. "
            "Clocks and stakes with no `WHO` are the campaign's own, but a clock that exists is found by its "
            "name alone. Each example works in its game's demo. Where … marks lines that lead up to one, "
            "F1 has them.",
            "## Keys",
            *_keys(tables[0]),
            "## Table talk",
            "[Running an evening](evening.md#table-talk) has more.",
            manual.table(("What", "How"), help.TALK.items()),
            "## Dice",
            manual.table(
                ("Line", "What it does"), ((_code(line), text) for line, text in help.ROLLS.items())
            ),
            "## In both games",
            f"The examples here are from the {tables[0].game.name} demo.",
            *_verbs(verb for verb in tables[0].grammar.verbs if (verb.usage, verb.help) in shared),
            *(block for table in tables for block in _game(table, shared)),
        ]
    )


def published() -> dict[Path, str]:
    with tempfile.TemporaryDirectory() as folder:
        tables = [create_table(Path(folder) / f"{game}.db", game, game) for game in GAMES]
        try:
            return {manual.DOCS / "lines.md": _page(tables)}
        finally:
            for table in tables:
                table.close()
