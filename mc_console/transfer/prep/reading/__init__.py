"""Pieces in, and a list of the things found in them out. Nothing here knows a campaign."""
