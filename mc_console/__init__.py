"""The terminal app. Its commands and table lines are public; its Python names are not."""
