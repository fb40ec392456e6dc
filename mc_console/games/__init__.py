"""The games. Each part is imported when it is first wanted, so that launch pays for one game only."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from mc_console.line.grammar import Lines
    from mc_console.view.screens import Screens
    from mc_rules.game import Game

GAMES = {"fallen-empires": "Fallen Empires", "mythos-world": "Mythos World"}
DEFAULT = next(iter(GAMES))


def _package(game: str) -> str:
    return game.replace("-", "_")


def rules(game: str) -> Game:
    return cast("Game", import_module(f"mc_rules.{_package(game)}.game").GAME)


def lines(game: str) -> Lines:
    """Its `verbs` include the common lines of play, with examples from its own demo."""
    return cast("Lines", import_module(f"{__name__}.{_package(game)}.lines").LINES)


def screens(game: str) -> Screens:
    return cast("Screens", import_module(f"{__name__}.{_package(game)}.screens").SCREENS)


def demo_script(game: str) -> Path:
    return Path(__file__).parent / _package(game) / "demo.mc"
