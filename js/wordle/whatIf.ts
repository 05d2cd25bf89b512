import type { Snapshot, WhatIf } from "../host/protocol";
import type { Ending } from "../play/result";
import { button, element } from "../ui/dom";
import type { Translator } from "../ui/translator";

/**
 * A finished game, turned back to one of its moves so that another word can be tried there. `move`
 * counts from 0, and `outcome` is set once a word is judged. It lives in this view, and not in
 * Python.
 */
export type Branch = { move: number; outcome?: WhatIf };

/** The snapshot to draw for a branch: the rows before its move, then any word that was tried. */
export function snapshotOf({ move, outcome }: Branch, game: Snapshot): Snapshot {
  const rows = [...game.rows.slice(0, move), ...(outcome ? [outcome.row] : [])];
  const isFound = outcome?.row.marks.every((mark) => mark === "correct");
  const ending = isFound ? "won" : "lost"; // one word is tried at a time
  return {
    ...game,
    rows,
    guess_count: rows.length,
    words_left: game.words_left.slice(0, move),
    status: outcome ? ending : "playing",
    is_rushed: false,
  };
}

/** The result panel's content for a word that was tried, beside the player's own and the best. */
export function comparison(
  t: Translator,
  { headline, choices, note }: WhatIf,
  tryAnother: () => void,
): Ending {
  const lines = choices.map(({ title, word, cost, skill }) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, `${title} `),
      element("td", {}, element("bdi", {}, word), " "),
      element("td", {}, element("small", {}, `${t.phrase("cost")} `), `${cost} `),
      element("td", {}, element("small", {}, `${t.phrase("skill")} `), `${skill} `),
    ),
  );
  return {
    headline,
    detail: [
      element("table", { class: "ww-choices" }, ...lines),
      element("div", { class: "ww-note" }, note),
    ],
    buttons: [button({ class: "ww-button" }, tryAnother, t.phrase("Try another word"))],
  };
}

/** The "What if?" bar. It replaces the header, so that nobody takes a branch for the real game. */
export class BranchBar {
  readonly root = element("div", { class: "ww-branch", hidden: "" });
  private readonly task = element("span", { role: "status" });

  constructor(
    private readonly t: Translator,
    onBack: () => void,
  ) {
    this.root.append(
      this.task,
      button({ class: "ww-button" }, onBack, t.phrase("Back to the game")),
    );
  }

  /** Say which row is being tried, or hide the bar if there is no branch. */
  draw(branch: Branch | null): void {
    this.root.hidden = !branch;
    if (!branch) return;
    const row = branch.move + 1;
    const task = branch.outcome
      ? this.t.phrase("This is not your real row {row}.", { row })
      : this.t.phrase("Try another word in row {row}.", { row });
    this.task.replaceChildren(element("b", {}, this.t.phrase("What if?"), " "), task);
  }
}
