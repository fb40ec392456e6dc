"""The rules that every game shares for sessions, people and prep."""
