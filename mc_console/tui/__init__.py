"""The screen. It draws rows and performs actions, and knows no game."""
