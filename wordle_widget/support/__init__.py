"""What any program might need. It knows nothing about Wordle."""
