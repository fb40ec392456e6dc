"""Between sessions: time passing, and the page for next time."""
