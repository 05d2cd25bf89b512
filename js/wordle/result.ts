import type { ListProgress, Snapshot } from "../host/protocol";
import { button, element } from "../ui/dom";

const PRAISE = ["First try!", "Brilliant!", "Well played!", "Nicely done!", "Solved!"];

function headline({ status, rows, max_guesses }: Snapshot, isReplay: boolean): string {
  if (status === "lost") return "Not this time";
  if (isReplay) return "Solved on a replay";
  const wasLastChance = rows.length === max_guesses && rows.length > 1;
  return wasLastChance ? "Just in time!" : (PRAISE[rows.length - 1] ?? "Solved!");
}

function summaryOf({ caption, results }: ListProgress): HTMLElement[] {
  const items = results.map(([word, how]) =>
    element("li", {}, element("bdi", {}, word), ` ${how}`),
  );
  return [
    element("div", { class: "ww-title" }, caption),
    element("ul", { tabindex: "0", "aria-label": "Your words" }, ...items),
  ];
}

/** The win or loss panel. It covers the keyboard, which has no more use, and not the board. */
export class Result {
  readonly root = element("div", {
    class: "ww-result",
    role: "group",
    "aria-label": "Result",
    tabindex: "-1",
    hidden: "",
  });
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
  show(snapshot: Snapshot, list: ListProgress, isReplay: boolean): string {
    const count = snapshot.rows.length;
    const word = element("b", { class: "ww-answer" }, snapshot.answer_label);
    const detail =
      snapshot.status === "won"
        ? element("div", {}, "You found ", word, ` in ${count} guess${count === 1 ? "" : "es"}.`)
        : element("div", {}, "The answer was ", word, ".");
    this.text.replaceChildren(
      element("div", { class: "ww-title" }, headline(snapshot, isReplay)),
      detail,
    );
    if (list.caption) this.text.append(...summaryOf(list));
    const onAList = list.caption ? "Start again" : list.count && "Next word";
    this.playAgain.textContent =
      onAList || (snapshot.number === null ? "Play again" : "Random word");
    this.playAgain.title =
      snapshot.number === null ? "" : "Play a random word. The next daily comes tomorrow.";
    this.review.hidden = count === 0;
    this.root.hidden = false;
    this.isShown = true;
    return `${headline(snapshot, isReplay)} ${detail.textContent} ${list.caption}`;
  }

  /** Not on a button, where one Enter too many would clear the result. */
  focus(): void {
    this.root.focus({ preventScroll: true });
  }

  hide(): void {
    this.root.hidden = true;
    this.isShown = false;
    this.text.replaceChildren();
  }
}
