"""Looking back: the search of everything, what is remembered of each, and loose ends."""
