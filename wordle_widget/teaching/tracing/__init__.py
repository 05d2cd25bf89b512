"""Following a call line by line. Nothing here is about Wordle."""
