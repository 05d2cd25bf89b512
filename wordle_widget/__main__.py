"""`python -m wordle_widget` is the `wordle-widget` command."""

import sys

from wordle_widget.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
