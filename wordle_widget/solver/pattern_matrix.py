"""The table of patterns, for people's own studies."""

import numpy as np

from wordle_widget.engine.lexicon import Array, lexicon_of
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.rules import Rules
from wordle_widget.words.word_list import WordList

MAX_BYTES = 2_000_000_000
_BLOCK_CELLS = 1 << 22  # how much of the matrix is worked out at once
_FEWEST_ROWS_IN_A_BLOCK = 256


def pattern_matrix(words: WordList | None = None) -> Array:
    """The colours of every guess against every answer, as numbers.

    Parameters
    ----------
    words : WordList, optional
        By default, the bundled English list of five letters.

    Returns
    -------
    ndarray
        A row for each guess, and a column for each answer. An entry is `Feedback.code`, as in
        3Blue1Brown's analysis. Its type is the smallest that fits, so widen it before you multiply.

    Raises
    ------
    ValueError
        If it would be over 2,000 MB.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> ww.pattern_matrix(ww.WordList(["cat", "cot"])).tolist()
    [[26, 20], [20, 26]]
    """
    words = Rules(words).words
    rows, columns = len(words.guesses), len(words.answers)
    cell_type = np.min_scalar_type(3**words.length)
    if rows * columns * cell_type.itemsize > MAX_BYTES:
        raise Refusal(
            f"{rows:,} guesses by {columns:,} answers is too large a matrix: "
            f"the limit is {MAX_BYTES // 10**6:,} MB"
        )
    lexicon = lexicon_of(words)
    answers = lexicon.ids(words.answers)
    matrix = np.empty((rows, columns), cell_type)
    height = max(_BLOCK_CELLS // columns, _FEWEST_ROWS_IN_A_BLOCK)
    for top in range(0, rows, height):
        guesses = np.arange(top, min(top + height, rows))
        matrix[top : top + height] = lexicon.patterns(answers, guesses).T
    return matrix
