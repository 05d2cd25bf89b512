"""Build the bundled English word list, and its notices, from open data.

Needs Debian's `scowl` package, and the npm package `word-list` that `npm ci` installs in js/.
"""

import argparse
import hashlib
import unicodedata
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "wordle_widget" / "words" / "data"
EXCLUSIONS = ROOT / "scripts" / "excluded_answers.txt"
LENGTH = 5

# SCOWL ranks words by "size": the higher, the rarer.
COMMON, FAMILIAR, IN_A_DICTIONARY = 40, 50, 70
US_SPELLINGS = ("english", "american")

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


def read_exclusions() -> set[str]:
    lines = EXCLUSIONS.read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def without_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def is_playable(word: str) -> bool:
    return len(word) == LENGTH and word.isascii() and word.isalpha() and word.islower()


def is_inflected(word: str, stems: set[str]) -> bool:
    return not word.endswith("ss") and any(
        word.endswith(ending) and word.removesuffix(ending) + stem_ending in stems
        for ending, stem_ending in INFLECTIONS
    )


def choose_answers(scowl: Path) -> list[str]:
    stems = read_scowl(scowl, FAMILIAR, US_SPELLINGS)
    common = filter(is_playable, read_scowl(scowl, COMMON, US_SPELLINGS) - read_exclusions())
    answers = [word for word in common if not is_inflected(word, stems)]
    # Sorting by a hash shuffles the same way on every machine and Python version.
    return sorted(answers, key=lambda word: hashlib.sha256(word.encode()).digest())


def choose_guesses(scowl: Path, word_list: Path) -> list[str]:
    words = read_scowl(scowl, IN_A_DICTIONARY)
    words.update((word_list / "words.txt").read_text(encoding="utf-8").split())
    return sorted(filter(is_playable, set(map(without_accents, words))))


def choose_anagrams(scowl: Path) -> list[str]:
    """Words that share their letters with another, for the Jumble's "not the one"."""
    by_letters = defaultdict(list)
    for word in set(map(without_accents, read_scowl(scowl, IN_A_DICTIONARY))):
        if len(word) > 2 and word.isascii() and word.isalpha() and word.islower():
            by_letters["".join(sorted(word))].append(word)
    return sorted(word for words in by_letters.values() if len(words) > 1 for word in words)


def notices(scowl_copyright: Path, word_list: Path) -> list[str]:
    return [
        "The English word lists in this folder are selected from SCOWL and from word-list,",
        "whose notices follow. They are modified versions: filtered, merged and reordered.",
        "",
        "==== SCOWL, as packaged by Debian ====",
        "",
        scowl_copyright.read_text(encoding="utf-8"),
        "==== word-list (https://github.com/sindresorhus/word-list) ====",
        "",
        (word_list / "license").read_text(encoding="utf-8").rstrip(),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default="/usr/share/dict/scowl")
    parser.add_argument("--scowl-copyright", type=Path, default="/usr/share/doc/scowl/copyright")
    parser.add_argument("--word-list", type=Path, default=ROOT / "js/node_modules/word-list")
    args = parser.parse_args()
    files = {
        f"en-{LENGTH}-answers.txt": choose_answers(args.scowl),
        f"en-{LENGTH}-guesses.txt": choose_guesses(args.scowl, args.word_list),
        "en-anagrams.txt": choose_anagrams(args.scowl),
        "NOTICE.txt": notices(args.scowl_copyright, args.word_list),
    }
    for name, lines in files.items():
        (DATA / name).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
