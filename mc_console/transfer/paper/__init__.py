"""Pages to print. Each is one HTML file, with no script, that loads nothing."""
