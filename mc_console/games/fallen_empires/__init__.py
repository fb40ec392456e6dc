"""Fallen Empires on the command line and on screen."""
