import type { Mark } from "../host/protocol";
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

/** `goal` is what to find, and `remark` a sentence about it. */
export function helpContent(goal: string, tries: number | null, remark: string): HTMLElement[] {
  const limit = tries ? ` in ${tries} ${tries === 1 ? "try" : "tries"}` : "";
  return [
    element("p", {}, `Find ${goal}${limit}.${remark} Type a word and press Enter.`),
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
