"""The rows of the party, and of what waits, which the other pages share."""
