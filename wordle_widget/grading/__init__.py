"""Checking a whole class's files, each in a process of its own."""
