"""The `wordle-widget` command."""
