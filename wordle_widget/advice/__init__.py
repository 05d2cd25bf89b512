"""What to play next, and how well a game was played."""
