"""Files, tables and books: text in, entries out.

A list or a file of puzzles goes one way through six rules, which `layout.py` applies in order:
formats, separators, headers, titles, columns and doubts.
"""
