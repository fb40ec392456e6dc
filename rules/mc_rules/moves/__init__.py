"""Making a move in any game: the roll, its picks, its hold and its bonuses."""
