"""What a player sees and does on their own phone."""
