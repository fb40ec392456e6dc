"""The vetoes on a whole sentence. `table.py` lists them."""
