"""Keep and holdings on screen."""
