"""Fallen Empires on a player's phone."""
