"""The packs' vocabulary in docs/packs.md, and the JSON Schemas."""

import json
from pathlib import Path

from mc_content import GAMES
from mc_rules.core.game import Game
from mc_rules.games import load_game
from mc_rules.packs.schema import json_schema
from scripts.manual.pages import DOCS, table

PAGE = DOCS / "packs.md"
_MARK = "<!-- `make docs` writes the rest of this page. -->\n"

Words = dict[str, dict[str, str]]


def _words(game: Game) -> Words:
    at_once = {"grant": " (*at once*)"}
    effects = {word: rule.text + at_once.get(rule.timing, "") for word, rule in game.effects.items()}
    return {"Effect": effects, "Trait": dict(game.traits), "Tag": dict(game.tags)}


def _vocabulary() -> str:
    own = {name: _words(load_game(game)) for game, name in GAMES.items()}

    def section(title: str, words: Words, shared: bool) -> list[str]:
        blocks = [f"### {title}"]
        for sort, each in words.items():
            rows = [
                (f"`{w}`", t)
                for w, t in each.items()
                if all(o[sort].get(w) == t for o in own.values()) == shared
            ]
            blocks += [table((sort, "Meaning"), rows)] if rows else []
        return blocks

    blocks = section("In both games", next(iter(own.values())), shared=True)
    blocks += [block for name, words in own.items() for block in section(name, words, shared=False)]
    return "\n" + "\n\n".join(blocks) + "\n"


def published() -> dict[Path, str]:
    files = {PAGE: PAGE.read_text(encoding="utf-8").partition(_MARK)[0] + _MARK + _vocabulary()}
    for game in GAMES:
        schema = json.dumps(json_schema(load_game(game)), indent=1, ensure_ascii=False)
        files[DOCS / "schema" / f"{game}.json"] = schema + "\n"
    return files
