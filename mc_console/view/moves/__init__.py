"""Moves on screen: the reference, and the rolls, offers and hold that wait."""
