"""Sheets, and what changes them: Hx, gear, wounds and improvements."""
