"""The rules of Apocalypse World: Fallen Empires."""
