"""What fills the terminal: the welcome, the table, or the view for the players."""
