import type { Snapshot } from "../host/protocol";
import { button, element } from "../ui/dom";

const PRAISE = ["First try!", "Brilliant!", "Well played!", "Nicely done!", "Solved!"];

function headline({ status, rows, max_guesses }: Snapshot): string {
  if (status === "lost") return "Not this time";
  const wasLastChance = rows.length === max_guesses && rows.length > 1;
  return wasLastChance ? "Just in time!" : (PRAISE[rows.length - 1] ?? "Solved!");
}

/** The win or loss panel. It covers the keyboard, which has no more use, and not the board. */
export class Result {
  readonly root = element("div", { class: "ww-result", hidden: "" });
  isShown = false;
  private readonly text = element("div");
  private readonly playAgain: HTMLButtonElement;
  private readonly review: HTMLButtonElement;

  constructor(actions: Record<"playAgain" | "review" | "share", () => void>) {
    this.playAgain = button({ class: "ww-button ww-primary" }, actions.playAgain, "Play again");
    this.review = button({ class: "ww-button" }, actions.review, "Review");
    const share = button({ class: "ww-button" }, actions.share, "Share");
    this.root.append(
      this.text,
      element("div", { class: "ww-actions" }, this.playAgain, share, this.review),
    );
  }

  /** Returns what a screen reader should say. */
  show(snapshot: Snapshot, answer: string): string {
    const count = snapshot.rows.length;
    const word = element("b", { class: "ww-answer" }, answer);
    const detail =
      snapshot.status === "won"
        ? element("div", {}, "You found ", word, ` in ${count} guess${count === 1 ? "" : "es"}.`)
        : element("div", {}, "The answer was ", word, ".");
    this.text.replaceChildren(element("div", { class: "ww-title" }, headline(snapshot)), detail);
    this.review.hidden = count === 0;
    this.root.hidden = false;
    this.isShown = true;
    return `${headline(snapshot)} ${detail.textContent}`;
  }

  focus(): void {
    this.playAgain.focus({ preventScroll: true });
  }

  hide(): void {
    this.root.hidden = true;
    this.isShown = false;
    this.text.replaceChildren();
  }
}
