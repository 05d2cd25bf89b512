"""The game in plain Python: no widgets and no NumPy."""
