"""What every pane and page is made of: rows, actions, and the context that they read."""
