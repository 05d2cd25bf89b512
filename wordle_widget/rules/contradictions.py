"""Explaining to a player why no answer fits the clues that they entered.

Either the clues contradict each other, so that no word at all could fit, or a word fits but is not
among the list's answers. `contradiction` looks for the first, and `advice_on` covers both.
"""

from collections.abc import Sequence

from wordle_widget.display.text import capitalised, counted, ordinal, some_of, spelt_out
from wordle_widget.rules.feedback import Feedback, Mark
from wordle_widget.rules.modes import revealed_copies
from wordle_widget.rules.rules import Rules


def contradiction(rows: Sequence[Feedback]) -> str | None:
    """A sentence on how the last row contradicts itself or an earlier row, or None.

    >>> contradiction([Feedback("crane", "-----"), Feedback("cloud", "Y----")])
    'Row 1 says that the word has no C, but row 2 shows one.'
    """
    *earlier, last = rows
    if sentence := _impossible_yellow(last):
        return sentence
    last_name = f"row {len(rows)}"
    for number, row in enumerate(earlier, 1):
        name = f"row {number}"
        sentence = (
            _clash_over_a_green(row, last, name, last_name)
            or _clash_over_copies(row, last, name, last_name)
            or _clash_over_a_green(last, row, last_name, name)
            or _clash_over_copies(last, row, last_name, name)
        )
        if sentence:
            return capitalised(sentence)
    return None


def _impossible_yellow(row: Feedback) -> str | None:
    """A sentence on the first yellow tile that no answer could give this row, or None."""
    tiles = list(zip(row.letters, row.marks, strict=True))
    not_green = [letter for letter, mark in tiles if mark is not Mark.CORRECT]
    for place, (letter, mark) in enumerate(tiles):
        name = row.alphabet.capital(letter)
        if mark is Mark.PRESENT and (letter, Mark.ABSENT) in tiles[:place]:
            return f"A yellow {name} cannot follow a grey one, since yellows go from the left."
        # Each yellow copy needs a place that is not green, and where this letter was not tried.
        free_places = len(not_green) - not_green.count(letter)
        if tiles.count((letter, Mark.PRESENT)) > free_places:
            return f"The yellow {name} has no other place to go."
    return None


def _clash_over_a_green(
    one: Feedback, other: Feedback, one_name: str, other_name: str
) -> str | None:
    """A sentence on the first green tile of `one` that `other` disagrees with, or None."""
    capital = one.alphabet.capital
    for place in one.positions(Mark.CORRECT):
        letter, other_letter = one.letters[place], other.letters[place]
        is_same_letter = other_letter == letter
        is_also_green = other.marks[place] is Mark.CORRECT
        if is_same_letter != is_also_green:  # the same letter must be green, and no other can be
            claim = "it is not" if is_same_letter else f"it is {capital(other_letter)}"
            known = f"the {ordinal(place + 1)} letter is {capital(letter)}"
            return f"{one_name} says that {known}, but {other_name} says that {claim}."
    return None


def _clash_over_copies(
    one: Feedback, other: Feedback, one_name: str, other_name: str
) -> str | None:
    """A sentence on the first letter of which `other` shows more than `one` allows, or None."""
    shown_by_other = revealed_copies(other)
    for letter, copies in revealed_copies(one).items():
        has_a_grey_copy = copies < one.letters.count(letter)  # so the answer has no more of it
        if has_a_grey_copy and copies < shown_by_other.get(letter, 0):
            most = f"only {spelt_out(copies)}" if copies else "no"
            return (
                f"{one_name} says that the word has {most} {one.alphabet.capital(letter)}, "
                f"but {other_name} shows {spelt_out(shown_by_other[letter])}."
            )
    return None


def advice_on(rows: Sequence[Feedback], rules: Rules, fitting_guesses: Sequence[str]) -> str:
    """What to tell a player whose rows leave no answer: to check for a slip, or to widen the list.

    `fitting_guesses` are the list's other words that do fit the rows.
    """
    if not fitting_guesses:
        slip = "No other word in the list fits either, so check the clues for a slip."
        return " ".join(filter(None, [slip, contradiction(rows)]))
    others = f"{counted(len(fitting_guesses), 'word')} outside the answers would fit"
    return f"{others} ({some_of(fitting_guesses)}). {_how_to_allow_other_words(rows, rules)}"


def _how_to_allow_other_words(rows: Sequence[Feedback], rules: Rules) -> str:
    """A sentence on how to count other words as answers, with the code to run where it can."""
    words = rules.words
    usual = Rules()
    arguments = [repr(", ".join(f"{row.word} {row.pattern}" for row in rows))]
    if words != usual.words:
        if not words.is_builtin:
            return "To count such a word, add it to the list's answers."
        bundled = f"ww.WordList.builtin({words.language!r}, {words.length})"
        arguments.append(f"words=ww.WordList({bundled}.guesses, language={words.language!r})")
    if rules.mode != usual.mode:
        arguments.append(f"mode={rules.mode!r}")
    if rules.max_guesses != usual.max_guesses:
        arguments.append(f"max_guesses={rules.max_guesses!r}")
    return f"For a Wordle played elsewhere, use ww.Position.from_text({', '.join(arguments)})"
