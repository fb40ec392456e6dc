"""Prep and the story: their lines, their pages, the recap, and what the players' screen shows."""
