"""The fields of a sheet, which any game or pack may declare: their format, values and changes."""
