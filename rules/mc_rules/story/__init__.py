"""The story: places, fronts, clues, notes and scenes, and whom the party has met."""
