"""What has happened: the log, last time, and what the players see of it."""
