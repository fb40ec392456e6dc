"""The rules of each shipped game. Only the game that is played is imported."""

from importlib import import_module

from mc_content import GAMES
from mc_rules.core.game import Game
from mc_rules.core.words import match


def load_game(name: str) -> Game:
    """The game with this id, such as `fallen-empires`. Raises `Unknown` if there is none."""
    package = match(name, {key: key.replace("-", "_") for key in GAMES}, "a game")
    game: Game = import_module(f"{__name__}.{package}.game").GAME
    return game
