"""Verbs and moves as questions, which the console and the phones both draw."""
