"""The lines that are about the table itself, and are no step of play."""
