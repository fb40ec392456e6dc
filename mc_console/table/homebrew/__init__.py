"""Finding and loading the packs and the game file that a campaign plays with."""
