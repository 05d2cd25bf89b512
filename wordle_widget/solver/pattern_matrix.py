"""The table of patterns, for people's own studies."""

import numpy as np

from wordle_widget.engine.lexicon import Array, lexicon_of
from wordle_widget.rules.errors import Refusal
from wordle_widget.rules.rules import Rules
from wordle_widget.words.word_list import WordList

MAX_BYTES = 2_000_000_000
_BLOCK_CELLS = 1 << 22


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
    shape, kind = (len(words.guesses), len(words.answers)), np.min_scalar_type(3**words.length)
    if shape[0] * shape[1] * kind.itemsize > MAX_BYTES:
        raise Refusal(
            f"{shape[0]:,} guesses by {shape[1]:,} answers is too large a matrix: "
            f"the limit is {MAX_BYTES // 10**6:,} MB"
        )
    lexicon, matrix = lexicon_of(words), np.empty(shape, kind)
    answers, height = lexicon.ids(words.answers), max(_BLOCK_CELLS // shape[1], 256)
    for top in range(0, shape[0], height):
        guesses = np.arange(top, min(top + height, shape[0]))
        matrix[top : top + height] = lexicon.patterns(answers, guesses).T
    return matrix
