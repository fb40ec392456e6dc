"""The rules of a game that is declared in TOML. A game in Python extends them."""
