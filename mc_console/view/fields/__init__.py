"""The fields of a sheet on screen and in exports, in any game."""
