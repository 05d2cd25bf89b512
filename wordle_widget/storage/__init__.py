"""Saved games and statistics, in SQLite."""
