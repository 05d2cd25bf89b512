"""The words that may be the answer, and the words that may be guessed.

A game *draws* its secret from the answers. A list never changes, so methods such as `without`
return a copy. Its words are kept normalised, as "arbol", and `spelling` gives back "árbol".
"""

import copy
import os
import zlib
from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, Self

from wordle_widget.display import html
from wordle_widget.display.messages import hiding_the_traceback
from wordle_widget.display.text import counted
from wordle_widget.support.internal_names import HasInternalNames
from wordle_widget.support.read_only import ReadOnlyDict
from wordle_widget.support.seeds import in_seeded_order
from wordle_widget.tables.files import FilePath
from wordle_widget.words import bundled
from wordle_widget.words.account import Skipped
from wordle_widget.words.alphabet import (
    Alphabet,
    Language,
    alphabet_from,
    alphabet_of,
    spellings_among,
    with_final_form,
    with_rest_of_script,
)
from wordle_widget.words.bundled import word_classes
from wordle_widget.words.given_words import as_words
from wordle_widget.words.letters import split_letters
from wordle_widget.words.limits import LENGTHS, SPELLING_LENGTHS, require_length
from wordle_widget.words.list_checks import checked_words
from wordle_widget.words.list_rules import ListRules
from wordle_widget.words.weights import as_chances, checked_weights

_LONGEST_QUOTE = 40  # characters of a word, in an error


class WordList(HasInternalNames):
    """The words that may be the answer, and further words that may be guessed.

    All have one length, from 3 to 12 letters. Order is kept, repeats count once, and a set is
    sorted. `word in words` says whether a word may be guessed.

    Parameters
    ----------
    answers : list of str
        Up to 500,000.
    guesses : list of str
        Up to 500,000 further words.
    language : str or Alphabet, optional
        "en", "es", "fr", "de", "tr", "el" or "he". By default the alphabet is the letters that the
        words use.
    bundled_guesses : bool
        Any bundled word of that length and language may be guessed too.
    any_letters : bool
        Any letters may be guessed. Advice still chooses among the listed words.
    weights : dict, optional
        How likely each answer is, on any scale. They count in advice, and in the drawing of an
        answer.

    Raises
    ------
    ValueError
        If a word or a weight cannot be used. It names the word.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> words = ww.WordList(["Otter", "heron"], guesses=["stoat"])
    >>> words.answers, "STOAT" in words
    (('otter', 'heron'), True)
    """

    _internal = (
        *("alphabet", "as_shown", "avoided", "avoiding"),
        *("drawable", "extras", "is_builtin", "is_weighted"),
        *("spellings", "spelt_as", "widened", "with_answer"),
        "with_guesses",
    )

    _lengths = LENGTHS  # that its words may have

    def __init__(
        self,
        answers: Iterable[str],
        guesses: Iterable[str] = (),
        *,
        language: Language = None,
        bundled_guesses: bool = False,
        any_letters: bool = False,
        weights: Mapping[str, float] | None = None,
    ) -> None:
        alphabet = alphabet_of(language)
        self._language = language
        self._any_letters = bool(any_letters)
        self._skipped = Skipped()
        written_answers, written_guesses, characters = checked_words(
            answers, guesses, language, self._lengths
        )
        self._answers = tuple(written_answers)
        self._length = len(split_letters(self._answers[0]))
        self._spellings = spellings_among(written_guesses | written_answers, alphabet)
        self._avoided: frozenset[str] = frozenset()
        checked = None if weights is None else checked_weights(weights, self._answers, alphabet)
        self._set_weights(checked)

        listed = (*written_guesses, *written_answers)
        if bundled_guesses:
            listed = bundled.required_dictionary(language, self._length) + listed
            characters |= alphabet_of("en").letters
        self._guesses = tuple(dict.fromkeys(listed))
        self._answer_set = frozenset(self._answers)
        self._guess_set = frozenset(self._guesses)
        if any_letters:
            characters = with_rest_of_script(characters)
        self._alphabet = alphabet if alphabet.letters else alphabet_from(characters)

    @staticmethod
    def builtin(language: str = "en", length: int = 5) -> "WordList":
        """A list that ships with the package.

        Parameters
        ----------
        language : {"en", "es"}
            English or Spanish.
        length : int
            From 4 to 8 letters in English, and 5 in Spanish.

        Returns
        -------
        WordList
            Its words and their order never change.

        Raises
        ------
        ValueError
            If there is no such list.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.WordList.builtin("es")
        <WordList: 836 answers and 11,080 guesses of 5 letters>
        """
        return _builtin(language, length)

    @staticmethod
    @cache
    def likely() -> "WordList":
        """For a Wordle played elsewhere: any five-letter English word may be the answer.

        A word's weight comes from its class alone: how common it is, and whether it is a plural, a
        past tense or ends in s. Offensive words are never drawn, and are advised only as the
        likeliest answer.

        Returns
        -------
        WordList
            All the bundled guesses, with weights.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> weights = ww.WordList.likely().weights
        >>> weights["guano"] > weights["tried"]
        True
        """
        classes = word_classes()
        avoided = (word for word, kind in classes.items() if kind.is_avoided)
        words: WordList = WordList.builtin().avoiding(avoided)
        words._answers = tuple(classes)
        words._answer_set = words._guess_set
        words._set_weights({word: kind.weight for word, kind in classes.items()})
        return words

    @classmethod
    @hiding_the_traceback()
    def from_file(
        cls,
        answers_path: FilePath,
        guesses_path: FilePath | None = None,
        *,
        length: int | None = None,
        language: Language = None,
        encoding: str | None = None,
        column: str | int | None = None,
        weights: str | int | None = None,
        header: bool | None = None,
        sheet: str | int | None = None,
        bundled_guesses: bool = False,
        any_letters: bool = False,
    ) -> Self:
        r"""Read a typed list, JSON, a spreadsheet's CSV or .xlsx, or a pandas table.

        Parameters
        ----------
        answers_path : path or DataFrame
            Up to 50 MB.
        guesses_path : path, optional
            Further words that may be guessed.
        length : int, optional
            Picks the words of this length out of a mixed file.
        language : str or Alphabet, optional
            "en", "es", "fr", "de", "tr", "el" or "he". It decides which letters count as the same.
        encoding : str, optional
            Such as "windows-1252". By default a file is UTF-8, or UTF-16 with a byte-order mark.
        column : str or int, optional
            The words' column, by its heading or its number from 0.
        weights : str or int, optional
            The column of weights, such as 0.5, 0,5, 12% or 1,234,567. A word that is listed twice
            has its weights added.
        header : bool, optional
            Whether the file has a header, where the rules would take it the wrong way.
        sheet : str or int, optional
            The answers' sheet, by its name or number from 0. By default, the first filled one.
        bundled_guesses : bool
            Any bundled word of that length and language may be guessed too.
        any_letters : bool
            Any letters may be guessed. Advice still chooses among the listed words.

        Returns
        -------
        WordList
            Its `skipped` says which sheet and column were read, and what was left out.

        Raises
        ------
        ValueError
            If the file cannot be read or, without `length`, an entry does not fit. It names the
            line.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> import pathlib, tempfile
        >>> path = pathlib.Path(tempfile.mkdtemp(), "animals.csv")
        >>> _ = path.write_text("Word,Kind\nOtter,mammal\nBeaver,mammal\nHeron,bird")
        >>> ww.WordList.from_file(path, length=5).answers
        ('otter', 'heron')
        """
        # The readers load on first use, which keeps a short script quick to start.
        from wordle_widget.words.from_table import require_column_argument, require_header_argument
        from wordle_widget.words.layout import Wanted
        from wordle_widget.words.list_files import ListReader

        if length is not None:
            require_length(length)
        require_column_argument("column", column)
        require_column_argument("weights", weights)
        require_header_argument(header)
        wanted = Wanted(column, weights, header, is_word_list=True, length=length)
        reader = ListReader(wanted, language, any_letters, encoding)
        answers, guesses = reader.read(answers_path, guesses_path, sheet)
        words = cls(
            answers,
            guesses,
            language=reader.language,
            bundled_guesses=bundled_guesses,
            any_letters=reader.any_letters,
            weights=reader.weights,
        )
        words._skipped = reader.account.skipped()
        return words.avoiding(reader.avoided)

    @classmethod
    @hiding_the_traceback()
    def from_texts(
        cls,
        path_or_paths: FilePath | Iterable[FilePath],
        *,
        length: int = 5,
        language: Language = None,
        encoding: str | None = None,
        skip_names: bool | None = None,
        skip_roman_numerals: bool = True,
        skip_boilerplate: bool = True,
        skip_repeated_letters: bool = False,
        min_count: int = 1,
        dictionary: "WordList | FilePath | Iterable[str] | None" = None,
        bundled_guesses: bool = False,
        any_letters: bool = False,
    ) -> Self:
        """The words of books, the commonest first.

        Parameters
        ----------
        path_or_paths : path or list of paths
            Files of up to 2,000 MB, or folders of .txt and .md files.
        length : int
            The letters in each word.
        language : str or Alphabet, optional
            "en", "es", "fr", "de", "tr", "el" or "he". It decides which letters count as the same.
        encoding : str, optional
            Such as "windows-1252". By default a file is UTF-8, or UTF-16 with a byte-order mark.
        skip_names : bool, optional
            Leaves out a word that is never in lower case. By default it does, except in German.
        skip_roman_numerals : bool
            Leaves out XVIII and xviii, but not "mix".
        skip_boilerplate : bool
            Leaves out what lies outside Project Gutenberg's START and END lines.
        skip_repeated_letters : bool
            Leaves out such words as "geese".
        min_count : int
            Leaves out words that are seen fewer times.
        dictionary : WordList, path or list of str, optional
            Leaves out words that are not in it, such as an author's own coinages.
        bundled_guesses : bool
            Any bundled word of that length and language may be guessed too.
        any_letters : bool
            Any letters may be guessed. Advice still chooses among the listed words.

        Returns
        -------
        WordList
            Its `skipped` has what was left out.

        Raises
        ------
        ValueError
            If a file cannot be read, or no word is left.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> import pathlib, tempfile
        >>> path = pathlib.Path(tempfile.mkdtemp(), "book.txt")
        >>> _ = path.write_text("The queen told Alice to paint, and to paint well.")
        >>> ww.WordList.from_texts(path).answers
        ('paint', 'queen')
        """
        from wordle_widget.words.from_books import WordFilter, words_from_books

        require_length(length)
        if isinstance(dictionary, str | os.PathLike):
            dictionary = cls.from_file(
                dictionary, length=length, language=language, encoding=encoding
            )
        listed = dictionary.guesses if isinstance(dictionary, WordList) else dictionary
        word_filter = WordFilter.from_arguments(
            language,
            length,
            min_count,
            listed,
            skip_names=skip_names,
            skip_roman_numerals=skip_roman_numerals,
            skip_repeated_letters=skip_repeated_letters,
        )
        found, skipped = words_from_books(
            path_or_paths, length, word_filter, skip_boilerplate=skip_boilerplate, encoding=encoding
        )
        words = cls(
            found, language=language, bundled_guesses=bundled_guesses, any_letters=any_letters
        )
        words._skipped = skipped
        return words

    def shuffled(self, seed: int | str) -> Self:
        """The same list with its answers in another order, as for a daily game.

        Parameters
        ----------
        seed : int or str
            It fixes the order for good.

        Returns
        -------
        WordList
            A new list.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> words = ww.WordList(["bat", "cat", "hat"])
        >>> words.shuffled(7).answers == words.shuffled(7).answers
        True
        """
        mixed: Self = copy.copy(self)
        mixed._answers = in_seeded_order(self._answers, seed)
        mixed._set_weights(self._weights_of(mixed.answers))
        return mixed

    def without(self, answers: "WordList | Iterable[str]") -> Self:
        """The same list, in which some words may still be guessed but cannot be the answer.

        Parameters
        ----------
        answers : list of str or WordList
            Such as past answers. A word that is no answer already is passed over.

        Returns
        -------
        WordList
            The other answers keep their weights, and offensive words are still avoided.

        Raises
        ------
        ValueError
            If a word has another length, or no answer would be left.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.WordList(["bat", "cat", "hat"]).without(["cat"]).answers
        ('bat', 'hat')
        """
        given = answers.answers if isinstance(answers, WordList) else as_words(answers, "answers")
        past = set(filter(None, map(self._alphabet.normalise, given)))
        if misfits := sorted(word for word in past if len(split_letters(word)) != self._length):
            raise ValueError(
                f"{misfits[0][:_LONGEST_QUOTE]!r} does not have {self._length} letters"
            )
        rest: Self = copy.copy(self)
        rest._answers = tuple(word for word in self._answers if word not in past)
        rest._answer_set = frozenset(rest.answers)
        rest._set_weights(self._weights_of(rest.answers))
        if not (rest.answers and rest.drawable):
            raise ValueError("No word would be left that could be the answer")
        return rest

    def save(self, path: FilePath) -> None:
        """Write a file from which `from_file` reads an equal list.

        Parameters
        ----------
        path : path
            An old file is replaced only once the new one is whole.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> import pathlib, tempfile
        >>> path = pathlib.Path(tempfile.mkdtemp(), "animals.txt")
        >>> ww.WordList(["otter", "heron"]).save(path)
        >>> ww.WordList.from_file(path).answers
        ('otter', 'heron')
        """
        from wordle_widget.words.saved_lists import write_list

        answers = [self._spellings.get(word, word) for word in self._answers]
        guesses = [self._spellings.get(word, word) for word in self._guesses]
        write_list(path, answers, guesses, self.extras())

    def spelling(self, word: str) -> str:
        """A word as it is written, with the accents and final forms that matching folds.

        Parameters
        ----------
        word : str
            As a game gives it.

        Returns
        -------
        str
            As the list spelt it.

        Examples
        --------
        >>> import wordle_widget as ww
        >>> ww.WordList.builtin("es").spelling("arbol")
        'árbol'
        """
        word = self._alphabet.normalise(word)
        spelt = self._spellings.get(word) or bundled.spellings(self._language).get(word)
        if spelt:
            return spelt
        return word if word in self._guess_set else with_final_form(word, self._alphabet)

    def as_shown(self, word: str) -> str:
        """A word as a player sees it: spelt as it is written, and in capitals."""
        return self._alphabet.in_capitals(self.spelling(word))

    @property
    def answers(self) -> tuple[str, ...]:
        """The words that may be the answer."""
        return self._answers

    @property
    def guesses(self) -> tuple[str, ...]:
        """Every word that may be guessed, the answers included."""
        return self._guesses

    @property
    def weights(self) -> dict[str, float] | None:
        """Each answer's probability, or None if the list was given no weights."""
        return self._chances

    @property
    def is_weighted(self) -> bool:
        return self._weights is not None

    @property
    def avoided(self) -> frozenset[str]:
        """Offensive words, which advice suggests only when one is the likeliest answer.

        If the list has weights, a game never chooses one as its secret.
        """
        return self._avoided

    @property
    def drawable(self) -> Sequence[str]:
        """The answers that a game may choose. With weights, none that is avoided or weighs 0."""
        if self._weights is None:
            return self._answers
        return [x for x, weight in self._weights.items() if weight and x not in self._avoided]

    @property
    def length(self) -> int:
        """The number of letters in each word."""
        return self._length

    @property
    def language(self) -> Language:
        """The code or the `Alphabet` that was given, if any."""
        return self._language

    @property
    def skipped(self) -> Skipped:
        """What `from_file` or `from_texts` left out: from each reason to its entries."""
        return self._skipped

    @property
    def alphabet(self) -> Alphabet:
        """The language's alphabet, or else one of the letters that the words use."""
        return self._alphabet

    @property
    def is_builtin(self) -> bool:
        """Whether this list equals one that ships with the package."""
        language, length = self._language, self._length
        return bundled.has_list(language, length) and self == _builtin(language, length)

    @property
    def spellings(self) -> list[str]:
        """The words that were written with an accent or a final form, which matching folds."""
        return list(self._spellings.values())

    def extras(self) -> dict[str, Any]:
        """The list's language, `any_letters`, weights and avoided words, if set, as plain data."""
        extras = {"weights": self._weights, "avoided": sorted(self._avoided)}
        rules = ListRules(self._language, self._any_letters).as_data()
        return rules | {name: value for name, value in extras.items() if value}

    def spelt_as(self, spellings: Iterable[str]) -> Self:
        """A copy of this list that has these spellings in place of its own."""
        changed: Self = copy.copy(self)
        changed._spellings = {self._alphabet.normalise(word): word for word in spellings}
        return changed

    def avoiding(self, words: Iterable[str]) -> Self:
        """A copy of this list in which these are the `avoided` words."""
        changed: Self = copy.copy(self)
        changed._avoided = frozenset(words)
        return changed

    def widened(self) -> "WordList":
        """A list in which every guess is an answer too, for when no answer of this one fits.

        The default English list becomes `likely()`. Any other that gains answers loses its weights.
        """
        if self.is_builtin and (self._language, self._length) == ("en", 5):
            return WordList.likely()
        if self._answer_set == self._guess_set:
            return self
        wide: WordList = copy.copy(self)
        wide._answers = self._guesses
        wide._answer_set = self._guess_set
        wide._set_weights(None)
        return wide

    def with_answer(self, word: str) -> "WordList":
        """This list with a word among its answers. In a weighted list, a new one gets the mean.

        The word is not checked: it must be normalised, and have the list's length.
        """
        if word in self._answer_set:
            return self
        extended: WordList = copy.copy(self.with_guesses([word]))
        extended._answers = _with_word_hidden(word, self._answers)
        extended._answer_set = self._answer_set | {word}
        if weights := self._weights:
            mean = sum(weight / len(weights) for weight in weights.values())
            extended._set_weights(
                {answer: weights.get(answer, mean) for answer in extended.answers}
            )
        return extended

    def with_guesses(self, words: Iterable[str]) -> "WordList":
        """This list with these words among its guesses. With no language, their letters gain keys.

        The words are not checked: they must be normalised, and have the list's length.
        """
        unlisted = [word for word in dict.fromkeys(words) if word not in self._guess_set]
        if not unlisted:
            return self
        extended: WordList = copy.copy(self)
        for word in unlisted:
            extended._guesses = _with_word_hidden(word, extended._guesses)
        extended._guess_set = self._guess_set.union(unlisted)
        letters = self._alphabet.letters.union(*map(split_letters, unlisted))
        if self._language is None and letters != self._alphabet.letters:
            extended._alphabet = alphabet_from(letters)
        return extended

    def _set_weights(self, weights: dict[str, float] | None) -> None:
        """Keep the weights as they were given, and also scaled to add up to 1."""
        self._weights = weights
        self._chances = ReadOnlyDict(as_chances(weights)) if weights else None

    def _weights_of(self, answers: Iterable[str]) -> dict[str, float] | None:
        """The weights of these answers, in their order, or None if the list has no weights."""
        if self._weights is None:
            return None
        return {word: self._weights[word] for word in answers}

    def _identity(self) -> tuple[object, ...]:
        """All that two lists must share to be equal."""
        return (
            self._answers,
            self._guesses,
            self._language,
            self._any_letters,
            self._chances,
            self._avoided,
        )

    def __contains__(self, word: object) -> bool:
        """Whether the word may be guessed."""
        if not isinstance(word, str):
            return False
        word = self._alphabet.normalise(word)
        if not self._any_letters:
            return word in self._guess_set
        letters = split_letters(word)
        return len(letters) == self._length and not self._alphabet.objection(letters)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, WordList):
            return NotImplemented
        return self is other or self._identity() == other._identity()

    def __hash__(self) -> int:
        # Unlike tuples, frozen sets remember their hashes.
        return hash((self._answer_set, self._guess_set))

    def __repr__(self) -> str:
        answers = counted(len(self._answers), "weighted answer" if self._weights else "answer")
        guesses = counted(len(self._guesses), "guess", "guesses")
        allowed = "any guess" if self._any_letters else guesses
        account = f"; skipped: {self._skipped.summary()}" if self._skipped else ""
        reading = f". {self._skipped.reading}" if self._skipped.reading else ""
        return f"<WordList: {answers} and {allowed} of {self._length} letters{account}{reading}>"

    def _repr_html_(self) -> str:
        # No sample of words: the list may belong to a game in progress.
        guesses = "any letters" if self._any_letters else f"{len(self._guesses):,}"
        letters = " ".join(sorted(self._alphabet.letters))
        row = [f"{len(self._answers):,}", guesses, self._length, letters]
        table = html.table(["Answers", "Guesses", "Length", "Letters"], [row])
        has_an_account = self._skipped or self._skipped.reading
        return html.stack(table, self._skipped._repr_html_() if has_an_account else "")


class SpellingWordList(WordList):
    """A spelling list's words of one length, which may be shorter or longer than a WordList's."""

    _lengths = SPELLING_LENGTHS


@cache
def _builtin(language: Language, length: int) -> WordList:
    return WordList(*bundled.read_list(language, length), language=language)


def _with_word_hidden(word: str, words: tuple[str, ...]) -> tuple[str, ...]:
    """The words with one more, placed where it does not stand out, since it may be a secret.

    That is its place in order if they are sorted, or else a place that its checksum picks.
    """
    is_sorted = words == tuple(sorted(words))
    place = bisect(words, word) if is_sorted else zlib.crc32(word.encode()) % (len(words) + 1)
    return (*words[:place], word, *words[place:])
