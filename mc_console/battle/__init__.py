"""Battles on the command line and on screen, for any game that has them."""
