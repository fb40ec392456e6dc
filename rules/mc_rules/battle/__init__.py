"""Battles in any game: who is in one, on which side, and facing whom. There are no turns."""
