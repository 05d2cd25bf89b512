import type { Direction } from "../shared/dom";

export type Key = { letter: string; label: string };

/** Built by wordle_widget/widgets/snapshot.py. */
export type Alphabet = {
  rows: Key[][];
  /** The letters that stand for a character with no key. */
  folds: Record<string, string[]>;
  ignore_accents: boolean;
  direction: Direction;
};

function findKey(alphabet: Alphabet, character: string): Key | undefined {
  return alphabet.rows.flat().find((key) => key.letter === character || key.label === character);
}

/** The tiles that a typed character fills, as `Alphabet.normalise` would spell it. */
export function lettersOf(alphabet: Alphabet, typed: string): string[] {
  const small = typed.toLowerCase().normalize();
  const bare = small
    .normalize("NFD")
    .replace(/\p{Mn}/gu, "")
    .normalize();
  for (const spelling of alphabet.ignore_accents ? [typed, small, bare] : [typed, small]) {
    const key = findKey(alphabet, spelling);
    const letters = key ? [key.letter] : alphabet.folds[spelling];
    if (letters) return letters;
  }
  return [];
}

export function labelsOf(alphabet: Alphabet, letters: string[]): string[] {
  return letters.map((letter) => findKey(alphabet, letter)?.label ?? letter);
}
