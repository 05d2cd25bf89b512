"""The word of the day, from a list or from a feed."""
