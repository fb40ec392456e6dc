"""What each game adds to the line and the screen. Each part is imported when it is first wanted."""

from importlib import import_module
from pathlib import Path

from mc_console.line.grammar import Lines
from mc_console.view.common.game_views import GameViews
from mc_rules.core.game import Game


def _package(game: str) -> str:
    return game.replace("-", "_")


def lines(game: Game) -> Lines:
    """Its `verbs` include the common lines of play, with examples from its own demo."""
    module = import_module(f"{__name__}.{'generic.harm' if game.source else _package(game.id)}.lines")
    found: Lines = module.HarmLines(game) if game.source else module.LINES
    return found


def views(game: Game) -> GameViews:
    module = import_module(f"{__name__}.{'generic.harm' if game.source else _package(game.id)}.views")
    found: GameViews = module.views_of(game) if game.source else module.VIEWS
    return found


def demo_script(game: str) -> Path:
    return Path(__file__).parent / _package(game) / "demo.mc"
