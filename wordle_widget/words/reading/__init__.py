"""Files, tables and books: text in, entries out.

A list or a file of puzzles goes one way through six rules, each in a file of its own:
formats, separators, headers, titles, columns and doubts.
"""
