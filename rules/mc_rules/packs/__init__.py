"""Game packs: their format, and how they are read and checked."""
