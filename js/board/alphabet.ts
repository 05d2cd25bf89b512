import type { Key, Keys } from "../host/protocol";

/** The key that has this character as its letter or its label, if any. */
function findKey(alphabet: Keys, character: string): Key | undefined {
  return alphabet.rows.flat().find((key) => key.letter === character || key.label === character);
}

/**
 * The letters that a typed character stands for, as Python's `Alphabet.normalise` would spell it.
 * There may be several, or none if it is not in the alphabet.
 */
export function lettersOf(alphabet: Keys, typed: string): string[] {
  const small = typed.toLowerCase().normalize();
  // Without its accents: é is split into e and a combining mark, and the mark is dropped.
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

/** The text to show for each letter: its key's label, or the letter itself if it has no key. */
export function labelsOf(alphabet: Keys, letters: string[]): string[] {
  return letters.map((letter) => findKey(alphabet, letter)?.label ?? letter);
}
