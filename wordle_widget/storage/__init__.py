"""What is kept on disk: games and their statistics in SQLite, exports, and settings."""
