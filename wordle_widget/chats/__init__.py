"""The results that players share in a chat."""
