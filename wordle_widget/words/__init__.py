"""Alphabets, word lists, the bundled data, and reading words from files and books."""
