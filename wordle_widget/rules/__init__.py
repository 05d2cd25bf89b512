"""The game in plain Python: no disk, no widgets and no NumPy."""
