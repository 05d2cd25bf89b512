import type { Mark, Snapshot } from "../host/protocol";
import { element } from "../ui/dom";
import { createTile } from "../ui/tile";

function example(word: string, marks: Record<number, Mark>, meaning: string): HTMLElement {
  const tiles = [...word].map((letter, index) => createTile(letter, marks[index] ?? "unchecked"));
  return element(
    "div",
    { class: "ww-example" },
    element("div", { class: "ww-row" }, ...tiles),
    meaning,
  );
}

export function helpContent({ length, max_guesses, is_adversarial }: Snapshot): HTMLElement[] {
  const limit = max_guesses ? ` in ${max_guesses} ${max_guesses === 1 ? "try" : "tries"}` : "";
  const dodge = is_adversarial ? " It changes to dodge you, but always fits every clue." : "";
  return [
    element(
      "p",
      {},
      `Find the ${length}-letter word${limit}.${dodge} Type a word and press Enter.`,
    ),
    example("PLUMS", { 0: "correct" }, "P is in the word, in this place."),
    example("KITES", { 1: "present" }, "I is in the word, in another place."),
    example("FROGS", { 3: "absent" }, "G is not in the word."),
    example(
      "BEETS",
      { 1: "present", 2: "absent" },
      "The word has just one E, so only one is coloured.",
    ),
    element(
      "p",
      {},
      "Stuck? Turn on the coach in Settings, for hints and a count of the words left.",
    ),
    element("p", {}, "Press Escape to give the keys back to the notebook."),
  ];
}
