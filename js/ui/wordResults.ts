import { element } from "./dom";
import type { Translator } from "./translator";

/**
 * Build a caption and a list of how each word of a spelling list or a Jumble went. Each result is
 * the word, how it went, and its clue, which may be empty.
 */
export function wordResults(
  t: Translator,
  caption: string,
  results: [string, string, string][],
): HTMLElement[] {
  const items = results.map(([word, how, clue]) => {
    const item = element("li", {}, element("bdi", {}, word), ` ${how} `);
    if (clue) item.append(element("small", { dir: "auto" }, `${clue} `));
    return item;
  });
  return [
    element("div", { class: "ww-title" }, ` ${caption} `),
    element(
      "ul",
      { class: "ww-word-results", tabindex: "0", "aria-label": t.phrase("Your words") },
      ...items,
    ),
  ];
}
