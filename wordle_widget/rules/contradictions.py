"""Saying why no answer fits some rows."""

from collections.abc import Iterator, Sequence

from wordle_widget.display.text import capitalised, counted, ordinal, some_of, spelt_out
from wordle_widget.rules.feedback import Feedback, Mark
from wordle_widget.rules.modes import revealed_copies
from wordle_widget.rules.rules import Rules


def contradiction(rows: Sequence[Feedback]) -> str | None:
    """What the last row says that no word at all could fit, given the rows above it."""
    *earlier, last = rows
    for sentence in _within(last):
        return sentence
    for number, row in enumerate(earlier, 1):
        names = f"row {number}", f"row {len(rows)}"
        for sentence in (*_between(row, last, *names), *_between(last, row, *names[::-1])):
            return capitalised(sentence)
    return None


def _within(row: Feedback) -> Iterator[str]:
    tiles = list(zip(row.letters, row.marks, strict=True))
    for place, (letter, mark) in enumerate(tiles):
        name = row.alphabet.capital(letter)
        if mark is Mark.PRESENT and (letter, Mark.ABSENT) in tiles[:place]:
            yield f"A yellow {name} cannot follow a grey one, since yellows go from the left."
        room = sum(other != letter and its is not Mark.CORRECT for other, its in tiles)
        if tiles.count((letter, Mark.PRESENT)) > room:
            yield f"The yellow {name} has no other place to go."


def _between(one: Feedback, other: Feedback, one_name: str, other_name: str) -> Iterator[str]:
    capital = one.alphabet.capital
    for place in one.positions(Mark.CORRECT):
        letter, rival = one.letters[place], other.letters[place]
        if (letter == rival) != (other.marks[place] is Mark.CORRECT):
            claim = "it is not" if letter == rival else f"it is {capital(rival)}"
            known = f"the {ordinal(place + 1)} letter is {capital(letter)}"
            yield f"{one_name} says that {known}, but {other_name} says that {claim}."
    needed = revealed_copies(other)
    for letter, copies in revealed_copies(one).items():
        if copies < one.letters.count(letter) and copies < needed.get(letter, 0):
            most = f"only {spelt_out(copies)}" if copies else "no"
            yield (
                f"{one_name} says that the word has {most} {capital(letter)}, "
                f"but {other_name} shows {spelt_out(needed[letter])}."
            )


def advice_on(rows: Sequence[Feedback], rules: Rules, fitting_guesses: Sequence[str]) -> str:
    if not fitting_guesses:
        slip = "No other word in the list fits either, so check the clues for a slip."
        return " ".join(filter(None, [slip, contradiction(rows)]))
    others = f"{counted(len(fitting_guesses), 'word')} outside the answers would fit"
    return f"{others} ({some_of(fitting_guesses)}). {_remedy(rows, rules)}"


def _remedy(rows: Sequence[Feedback], rules: Rules) -> str:
    words, usual = rules.words, Rules()
    arguments = [repr(", ".join(f"{row.word} {row.pattern}" for row in rows))]
    if words != usual.words:
        if not words.is_builtin:
            return "To count such a word, add it to the list's answers."
        bundled = f"ww.WordList.builtin({words.language!r}, {words.length})"
        arguments.append(f"words=ww.WordList({bundled}.guesses, language={words.language!r})")
    changed = (name for name in ("mode", "max_guesses") if vars(rules)[name] != vars(usual)[name])
    arguments += [f"{name}={vars(rules)[name]!r}" for name in changed]
    return f"For a Wordle played elsewhere, use ww.Position.from_text({', '.join(arguments)})"
