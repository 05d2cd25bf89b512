"""Suggestions, optimal play, benchmarks and reviews. NumPy lives here."""
