"""docs/lines.md, from the verbs and keys themselves."""

import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from mc_console.commands.opening import create_table
from mc_console.display import help, panes
from mc_console.line.verbs import Verb
from mc_console.table import Table
from mc_console.transfer import markdown
from mc_console.tui import keys
from mc_console.view.common.context import View
from mc_content import GAMES
from scripts.manual import pages as manual


def _code(text: str) -> str:
    return f"`{text}`" if text else ""


def _verbs(verbs: Iterable[Verb]) -> list[str]:
    blocks = []
    for group, some in help.by_group(verbs).items():
        rows = (
            (_code(help.usage(verb)), verb.help, ", then ".join(map(_code, verb.example.splitlines())))
            for verb in some
        )
        blocks += [markdown.heading(3, group), manual.table(("Line", "What it does", "Example"), rows)]
    return blocks


def _game(table: Table, shared: set[tuple[str, str]]) -> list[str]:
    moves = [move for move in table.world.content.moves.values() if move.common]
    words = ((_code(table.grammar.move_verb(move).word), move.name, move.stat) for move in moves)
    own = ((each.key.upper(), each.label, _code(each.line)) for each in table.views.shortcuts)
    return [
        markdown.heading(2, table.game.name),
        manual.table(("Key", "Opens", "Or type"), own),
        *_verbs(verb for verb in table.grammar.verbs if (verb.usage, verb.help) not in shared),
        markdown.heading(3, "Moves that anyone has"),
        manual.table(("Word", "Move", "Rolls"), words),
    ]


def _keys(table: Table) -> list[str]:
    own = {each.key for each in table.views.shortcuts}
    shortcuts = [
        each._replace(label="A page of the game's own: see below") if each.key in own else each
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
        manual.table(("Where", "Key", "What it does"), (key[:3] for key in listed if not key.name)),
    ]


def _page(tables: Sequence[Table]) -> str:
    shared = set.intersection(*({(v.usage, v.help) for v in table.grammar.verbs} for table in tables))
    return markdown.document(
        [
            "# Lines and keys",
            "<!-- `make docs` writes this page from the verbs. -->",
            "The same lines work on screen and in `mc-console run`. Every one is also in a menu, which shows "
            "the line that it issues. F1 holds this page, and searches it.",
            help.WORDS,
            "Square brackets mark what may be left out. Each example works in its game's demo.",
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
