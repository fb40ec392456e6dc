"""The terminal front end. It draws rows and performs their actions, and knows no game."""
