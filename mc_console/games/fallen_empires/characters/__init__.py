"""Making a PC, and reading their sheet."""
