"""The lines of prep and of the story, which every game has."""
