"""What a Fallen Empires campaign and pack are made of."""
