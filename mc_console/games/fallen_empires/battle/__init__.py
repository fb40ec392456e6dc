"""The battle on screen."""
