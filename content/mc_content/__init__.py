"""The shipped packs, one folder a game."""

GAMES = {"fallen-empires": "Fallen Empires", "mythos-world": "Mythos World"}
"""Each game's id, and its name."""
DEFAULT_GAME = next(iter(GAMES))
