"""The panes, wizards and phone pages that every game has. A game gives each only what is its own."""
