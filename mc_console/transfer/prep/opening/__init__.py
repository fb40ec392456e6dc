"""Files in, and a tree of their pieces out. Nothing here decides what is a thing."""
