"""The shipped game packs: TOML only, one folder a game."""
