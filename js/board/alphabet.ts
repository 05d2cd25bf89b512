import type { Key, Keys } from "../host/protocol";

function findKey(alphabet: Keys, character: string): Key | undefined {
  return alphabet.rows.flat().find((key) => key.letter === character || key.label === character);
}

/** The tiles that a typed character fills, as `Alphabet.normalise` would spell it. */
export function lettersOf(alphabet: Keys, typed: string): string[] {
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

export function labelsOf(alphabet: Keys, letters: string[]): string[] {
  return letters.map((letter) => findKey(alphabet, letter)?.label ?? letter);
}
