"""The checklists that start and end a session."""
