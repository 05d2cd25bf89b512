"""What is true of any game: scoring, modes, and what a player knows. It keeps no secret."""
