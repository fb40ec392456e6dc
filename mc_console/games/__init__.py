"""What each game adds to the line and the screen. Each part is imported when it is first wanted."""

from importlib import import_module
from pathlib import Path

from mc_console.line.grammar import Lines
from mc_console.view.common.game_views import GameViews


def _package(game: str) -> str:
    return game.replace("-", "_")


def lines(game: str) -> Lines:
    """Its `verbs` include the common lines of play, with examples from its own demo."""
    found: Lines = import_module(f"{__name__}.{_package(game)}.lines").LINES
    return found


def views(game: str) -> GameViews:
    found: GameViews = import_module(f"{__name__}.{_package(game)}.views").VIEWS
    return found


def demo_script(game: str) -> Path:
    return Path(__file__).parent / _package(game) / "demo.mc"
