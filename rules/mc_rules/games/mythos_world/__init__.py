"""The rules of Mythos World."""
