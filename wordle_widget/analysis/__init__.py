"""Suggestions, optimal play, benchmarks and reviews: the results that users see."""
