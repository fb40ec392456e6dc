"""Looking back: the recap, the search of everything, what is remembered of each, and loose ends."""
