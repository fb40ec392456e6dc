"""Mythos World on the command line and on screen."""
