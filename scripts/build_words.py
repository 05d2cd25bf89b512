"""Build the bundled word lists, and their notices, from open data.

Needs Debian's `scowl` and `wspanish`, and the npm packages that `npm ci` installs in js/.
"""

import argparse
import gzip
import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from scripts.build_likely import LOG_ODDS, likely_lines
from wordle_widget.words.alphabet import alphabet_of
from wordle_widget.words.letters import without_accents
from wordle_widget.words.limits import MAX_LENGTH, MIN_LENGTH

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "wordle_widget" / "words" / "data"
EXCLUSIONS = ROOT / "scripts" / "excluded_answers.txt"
OFFENSIVE = ROOT / "scripts" / "offensive_words.txt"
SPANISH_ANSWERS = ROOT / "scripts" / "spanish_answers.txt"
NPM_ENGLISH = ROOT / "js/node_modules/word-list"
NPM_SPANISH = ROOT / "js/node_modules/an-array-of-spanish-words"

# SCOWL ranks words by "size": the higher, the rarer.
FAMILIAR, IN_A_DICTIONARY = 50, 70
# Longer words are harder to call to mind, so their answers are commoner ones.
ANSWER_SIZE_BY_LENGTH = {4: 35, 5: 40, 6: 20, 7: 20, 8: 20}
# Other lengths have no answers, only guesses for users' lists. The long ones are kept few.
GUESS_SIZE_BY_LENGTH = {9: 50, 10: 50, 11: 50, 12: 50}
US_SPELLINGS = ("english", "american")
# What wspanish misspells, lacks, or hides behind a rare verb.
SPANISH_CORRECTIONS = {"segun": "según", "dolar": "dólar", "lider": "líder", "vacio": "vacío"}

# Each ending of a plural or a past tense, with what the stem has in its place.
INFLECTIONS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y"))


def read_scowl(folder: Path, max_size: int, spellings: tuple[str, ...] = ("*",)) -> set[str]:
    words: set[str] = set()
    for spelling in spellings:
        for path in folder.glob(f"{spelling}-words.*"):
            if int(path.suffix[1:]) <= max_size:
                words.update(path.read_text(encoding="utf-8").split())
    if not words:
        raise SystemExit(f"No SCOWL lists in {folder}: install Debian's scowl, or pass --scowl.")
    return words


def read_chosen(path: Path, groups: int | None = None) -> set[str]:
    """The words of the first few groups, or of all. A blank line ends a group."""
    _header, *paragraphs = path.read_text(encoding="utf-8").split("\n\n")
    lines = "\n".join(paragraphs[:groups]).splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def playable(words: Iterable[str], length: int, language: str = "en") -> set[str]:
    letters = alphabet_of(language).letters
    return {word for word in words if len(word) == length and set(word) <= letters}


def shuffled(words: Iterable[str]) -> list[str]:
    """Sorting by a hash shuffles the same way on every machine and Python version."""
    return sorted(words, key=lambda word: hashlib.sha256(word.encode()).digest())


def is_inflected(word: str, stems: set[str]) -> bool:
    return not word.endswith("ss") and any(
        word.endswith(ending) and word.removesuffix(ending) + stem_ending in stems
        for ending, stem_ending in INFLECTIONS
    )


def is_participle(word: str, stems: set[str]) -> bool:
    """Such as "taking" and "stopped", which would be a quarter of the long answers."""
    if word.endswith("ing"):
        return not stems.isdisjoint({word[:-3], word[:-3] + "e", word[:-4]})
    return word.endswith("ed") and word[-3] == word[-4]


def choose_answers(scowl: Path, length: int) -> list[str]:
    stems = read_scowl(scowl, FAMILIAR, US_SPELLINGS)
    common = read_scowl(scowl, ANSWER_SIZE_BY_LENGTH[length], US_SPELLINGS)
    return shuffled(
        word
        for word in playable(common, length) - read_chosen(EXCLUSIONS)
        if not is_inflected(word, stems) and not (length > 5 and is_participle(word, stems))
    )


def choose_guesses(scowl: Path, length: int) -> list[str]:
    words = read_scowl(scowl, GUESS_SIZE_BY_LENGTH.get(length, IN_A_DICTIONARY))
    if length not in GUESS_SIZE_BY_LENGTH:
        words.update((NPM_ENGLISH / "words.txt").read_text(encoding="utf-8").split())
    return sorted(playable(map(without_accents, words), length))


def choose_likely(scowl: Path) -> list[str]:
    words = choose_guesses(scowl, 5)
    sizes: dict[str, int] = {}
    for size in sorted(LOG_ODDS, reverse=True):
        sizes |= dict.fromkeys(map(without_accents, read_scowl(scowl, size, US_SPELLINGS)), size)
    stems = set(choose_guesses(scowl, 3) + choose_guesses(scowl, 4))
    # "Speed" is no past tense: a common word needs a stem that people know too.
    known = {stem for stem in stems if sizes.get(stem, 99) <= FAMILIAR}
    inflected = {
        word
        for word in words
        if is_inflected(word, known if sizes.get(word, 99) <= FAMILIAR else stems)
    }
    avoided = read_chosen(OFFENSIVE) | read_chosen(EXCLUSIONS, 3)
    return likely_lines(shuffled(words), sizes, inflected, read_chosen(OFFENSIVE, 1), avoided)


def choose_spanish(wspanish: Path) -> tuple[list[str], list[str]]:
    words = wspanish.read_text(encoding="utf-8").split()
    words += json.loads((NPM_SPANISH / "index.json").read_text(encoding="utf-8"))
    guesses = playable(map(alphabet_of("es").normalise, filter(str.islower, words)), 5, "es")
    answers = read_chosen(SPANISH_ANSWERS)
    if unknown := answers - guesses:
        raise SystemExit(f"Not in the Spanish dictionaries: {sorted(unknown)}")
    return shuffled(answers), sorted(guesses)


def choose_anagrams(scowl: Path) -> list[str]:
    """Words that share their letters with another, for the Jumble's "not the one"."""
    by_letters = defaultdict(list)
    for word in set(map(without_accents, read_scowl(scowl, IN_A_DICTIONARY))):
        if len(word) > 2 and word.isascii() and word.isalpha() and word.islower():
            by_letters["".join(sorted(word))].append(word)
    return sorted(word for words in by_letters.values() if len(words) > 1 for word in words)


def choose_spellings(wspanish: Path) -> list[str]:
    """The five-letter words that are written with an accent, and never without one."""
    words = set(filter(str.islower, wspanish.read_text(encoding="utf-8").split()))
    folded = {alphabet_of("es").normalise(word): word for word in sorted(words, reverse=True)}
    folded |= SPANISH_CORRECTIONS
    plain = words - SPANISH_CORRECTIONS.keys()
    return sorted(folded[word] for word in playable(folded, 5, "es") - plain)


def notices(scowl_readme: Path) -> list[str]:
    readme = gzip.decompress(scowl_readme.read_bytes()).decode()
    credits = readme[readme.index("\nCOPYRIGHT, SOURCES") : readme.index("\nFUTURE PLANS:")]
    return [
        "The English word lists in this folder are selected from SCOWL and from word-list,",
        "and the Spanish ones from an-array-of-spanish-words and from the public-domain list in",
        "Debian's wspanish. They are modified versions: filtered, merged and reordered.",
        "",
        "==== SCOWL (http://wordlist.aspell.net/) ====",
        credits,
        "==== word-list (https://github.com/sindresorhus/word-list) ====",
        "",
        (NPM_ENGLISH / "license").read_text(encoding="utf-8"),
        "==== an-array-of-spanish-words (https://github.com/words/an-array-of-spanish-words) ====",
        "",
        (NPM_SPANISH / "license").read_text(encoding="utf-8").rstrip(),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default="/usr/share/dict/scowl")
    parser.add_argument("--scowl-readme", type=Path, default="/usr/share/doc/scowl/README.gz")
    parser.add_argument("--wspanish", type=Path, default="/usr/share/dict/spanish")
    args = parser.parse_args()
    files = {
        "en-anagrams.txt": choose_anagrams(args.scowl),
        "en-5-likely.txt": choose_likely(args.scowl),
        "NOTICE.txt": notices(args.scowl_readme),
        "es-5-spellings.txt": choose_spellings(args.wspanish),
    }
    files["es-5-answers.txt"], files["es-5-guesses.txt"] = choose_spanish(args.wspanish)
    for length in ANSWER_SIZE_BY_LENGTH:
        files[f"en-{length}-answers.txt"] = choose_answers(args.scowl, length)
    for length in range(MIN_LENGTH, MAX_LENGTH + 1):
        files[f"en-{length}-guesses.txt"] = choose_guesses(args.scowl, length)
    for name, lines in files.items():
        (DATA / name).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
