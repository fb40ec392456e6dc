"""Battles: who faces whom, at what distance, and what each inflicts."""
