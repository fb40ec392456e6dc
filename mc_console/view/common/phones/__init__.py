"""What views and games know of the players' phones."""
