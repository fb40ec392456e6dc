"""Campaign files: one SQLite database each."""
