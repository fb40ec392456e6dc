"""Writes the parts of the docs that come from the code. Run: python -m tests.packs.publish"""

import json
from pathlib import Path

from mc_console import games
from mc_rules.packs.checking import json_schema

DOCS = Path(__file__).parents[2] / "docs"
PAGE = DOCS / "packs.md"
MARK = "<!-- The rest of this page is written by: python -m tests.packs.publish -->\n"


def _words(game):
    at_once = {"grant": " (*at once*)"}
    effects = {word: rule.text + at_once.get(rule.timing, "") for word, rule in game.effects.items()}
    return {"Effect": effects, "Trait": dict(game.traits), "Tag": dict(game.tags)}


def _tables(title, sorts):
    lines = ["", f"### {title}"]
    for sort, words in sorts.items():
        rows = [f"| `{word}` | {text} |" for word, text in words.items()]
        lines += ["", f"| {sort} | Meaning |", "|---|---|", *rows] if rows else []
    return lines


def vocabulary():
    own = {name: _words(games.rules(game)) for game, name in games.GAMES.items()}

    def part(words, shared):
        return {
            sort: {w: t for w, t in each.items() if all(o[sort].get(w) == t for o in own.values()) == shared}
            for sort, each in words.items()
        }

    lines = _tables("In both games", part(next(iter(own.values())), shared=True))
    for name, words in own.items():
        lines += _tables(name, part(words, shared=False))
    return "\n".join(lines) + "\n"


def published():
    """Each file, and what it should hold."""
    files = {PAGE: PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK + vocabulary()}
    for game in games.GAMES:
        schema = json.dumps(json_schema(games.rules(game)), indent=1, ensure_ascii=False)
        files[DOCS / "schema" / f"{game}.json"] = schema + "\n"
    return files


def examples(heading, language="toml"):
    """The code blocks under one of the page's headings, joined."""
    section = PAGE.read_text(encoding="utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return "".join(block.split("```")[0] for block in section.split(f"```{language}\n")[1:])


if __name__ == "__main__":
    for path, text in published().items():
        path.write_text(text, encoding="utf-8", newline="\n")
