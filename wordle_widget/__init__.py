"""Wordle as a Jupyter widget: play it, script it, teach it."""

import lazy_loader

# __init__.pyi lists the names. Each loads on first use, so a game needs neither IPython nor NumPy.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
