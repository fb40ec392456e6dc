"""Turning rows into lines of coloured text."""
