"""What the MC's screen shows, put together from every feature: panes, pages, menus, help and replies."""
