"""The lines that change the fields of a sheet, in any game."""
