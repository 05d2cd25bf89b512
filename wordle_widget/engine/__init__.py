"""The pattern table and the search, on arrays and integers. It draws nothing.

Start with `lexicon.py`, then `space.py` and `search.py`. The code is tuned for speed.
"""
