"""Tools for working on the project. Run them as `python -m scripts.NAME`."""
