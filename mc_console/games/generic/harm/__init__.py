"""Harm and battles in a game in TOML: their lines, their panes, and their part of a phone."""
