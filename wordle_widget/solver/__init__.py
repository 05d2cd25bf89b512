"""Finding and proving the best strategy, ranking openers, and saving and reading strategies."""
