"""A file in, rows of text out. Nothing here knows of Wordle. Start with reading.py."""
