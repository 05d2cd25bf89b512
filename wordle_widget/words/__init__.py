"""Alphabets, word lists and the bundled data."""
