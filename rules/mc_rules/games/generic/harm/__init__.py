"""Harm in a game in TOML: what takes it, what reduces it, and the blows that deal it."""
