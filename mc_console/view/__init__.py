"""What the screen shows, as plain data: rows of styled text, and what choosing them does."""
