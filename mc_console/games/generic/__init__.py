"""The lines and screens of a game that is declared in TOML. A game in Python extends them."""
