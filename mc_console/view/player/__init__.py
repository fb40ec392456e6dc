"""What a player sees and does on their own phone. Nothing here is imported until phones are used."""
