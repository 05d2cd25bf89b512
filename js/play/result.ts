import { button, type Child, element } from "../ui/dom";
import type { Translator } from "../ui/translator";

/** What the result panel shows when a game is over. */
export type Ending = {
  headline: string;
  detail: Child[];
  /** The label of the button that starts the next game, in place of the usual "Play again". */
  next?: string;
  /**
   * A warning of what the next game would wipe. With one, its button comes last, and asks first.
   */
  cost?: string;
  /** Opens the review. Without it there is no Review button. */
  review?: (() => void) | false;
  /** Buttons to show in place of those to play again and to share. */
  buttons?: HTMLElement[];
};

/** The win or loss panel. It covers the keyboard, which has no more use, and not the board. */
export class Result {
  readonly root = element("div", {
    class: "ww-result",
    role: "group",
    "aria-label": this.t.phrase("Result"),
    tabindex: "-1",
    hidden: "",
  });
  isShown = false;

  constructor(
    private readonly t: Translator,
    private readonly onPlayAgain: (label: string, cost?: string) => void,
    private readonly onShare: () => void,
  ) {}

  /** Fill the panel and show it. Returns what a screen reader should say. */
  show(ending: Ending, isDaily: boolean): string {
    const { headline, detail, review } = ending;
    const text = element("div", {}, ...detail);
    const others = review ? [button({ class: "ww-button" }, review, this.t.phrase("Review"))] : [];
    const buttons = ending.buttons
      ? [...ending.buttons, ...others]
      : this.withUsualButtons(others, ending, isDaily);
    buttons[0]?.classList.add("ww-primary");
    this.root.replaceChildren(
      element("div", { class: "ww-title" }, headline),
      text,
      element("div", { class: "ww-actions" }, ...buttons),
    );
    this.root.hidden = false;
    this.isShown = true;
    return `${headline} ${text.textContent}`;
  }

  /** Add the buttons to play again and to share to `others`, and return all in their order. */
  private withUsualButtons(
    others: HTMLElement[],
    { next, cost }: Ending,
    isDaily: boolean,
  ): HTMLElement[] {
    const title = isDaily ? this.t.phrase("The next daily comes tomorrow.") : "";
    const label = next || (isDaily ? this.t.phrase("Random word") : this.t.phrase("Play again"));
    const again = button({ class: "ww-button", title }, () => this.onPlayAgain(label, cost), label);
    const share = button({ class: "ww-button" }, this.onShare, this.t.phrase("Share"));
    return cost ? [share, ...others, again] : [again, share, ...others];
  }

  /** Focus the panel itself. On a button, one Enter too many would clear the result. */
  focus(): void {
    this.root.focus({ preventScroll: true });
  }

  hide(): void {
    this.root.hidden = true;
    this.isShown = false;
    this.root.replaceChildren();
  }
}
