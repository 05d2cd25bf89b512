import type { Mark } from "../host/protocol";
import { element } from "../ui/dom";
import { createTile } from "../ui/tile";
import type { Translator } from "../ui/translator";

/**
 * Build the "How to play" panel's content. It begins with `goal`, the sentences on what to find.
 */
export function helpContent(t: Translator, goal: string[]): HTMLElement[] {
  /**
   * Build a row of tiles, coloured only at the indexes in `marks`, with what those colours mean.
   */
  function example(word: string, marks: Record<number, Mark>, meaning: string): HTMLElement {
    const tiles = [...word].map((letter, at) => createTile(t, letter, marks[at] ?? "unchecked"));
    const row = element("div", { class: "ww-row" }, ...tiles);
    return element("div", { class: "ww-example" }, row, meaning);
  }
  // Translators: this and the next three are any words of five letters, in capitals.
  const correct = t.phrase("PLUMS");
  const present = t.phrase("KITES");
  const absent = t.phrase("FROGS");
  // Translators: its second and third letters must be the same.
  const repeated = t.phrase("BEETS");
  const meanings = [
    t.phrase("{letter} is in the word, in this place.", { letter: correct.charAt(0) }),
    t.phrase("{letter} is in the word, in another place.", { letter: present.charAt(1) }),
    t.phrase("{letter} is not in the word.", { letter: absent.charAt(3) }),
    t.phrase("The word has just one {letter}, so only one is coloured.", {
      letter: repeated.charAt(1),
    }),
  ] as const;
  const coach = t.phrase(
    "Stuck? Turn on the coach in Settings, for hints and a count of the words left.",
  );
  return [
    element("p", {}, [...goal, t.phrase("Type a word and press Enter.")].join(" ")),
    example(correct, { 0: "correct" }, meanings[0]),
    example(present, { 1: "present" }, meanings[1]),
    example(absent, { 3: "absent" }, meanings[2]),
    example(repeated, { 1: "present", 2: "absent" }, meanings[3]),
    element("p", {}, coach),
    element("p", {}, t.phrase("Press Escape to give the keys back to the notebook.")),
  ];
}
