"""Players at their own phones: who has a seat, and what they have sent for the MC to accept."""
