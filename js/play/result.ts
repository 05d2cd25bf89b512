import { button, type Child, element } from "../ui/dom";
import type { Translator } from "../ui/translator";

export type Ending = {
  headline: string;
  detail: Child[];
  /** For the first button, where it is not to say Play again. */
  next?: string;
  /** What going on would wipe. Its button then comes last, and asks first. */
  cost?: string;
  review?: (() => void) | false;
  /** In place of the buttons to play again and to share. */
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

  /** Returns what a screen reader should say. */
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

  /** Not on a button, where one Enter too many would clear the result. */
  focus(): void {
    this.root.focus({ preventScroll: true });
  }

  hide(): void {
    this.root.hidden = true;
    this.isShown = false;
    this.root.replaceChildren();
  }
}
