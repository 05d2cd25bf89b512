"""The Jumble with no widget: puzzles, rounds and the game."""
