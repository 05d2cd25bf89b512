import type { Advice, Offer } from "../host/protocol";
import { button, type Child, element } from "../ui/dom";

type Actions = Record<"reveal" | "review" | "newGame", () => void> & {
  choose: (letters: string[]) => void;
};

/** The panel beside the rows, which shows advice, a button that asks for it, or the ending. */
export class AdvicePanel {
  readonly root = element("div", { class: "ww-advice", role: "group", "aria-label": "Advice" });

  constructor(
    private readonly actions: Actions,
    private readonly returnFocus: () => void,
  ) {}

  /**
   * Fade and disable the panel until new advice comes. The last advice stays, so that the panel
   * does not flicker at each click.
   */
  wait(): void {
    this.keepFocus();
    this.root.inert = true;
  }

  /** Show how many words still fit, the likeliest answers and the best guesses. */
  show({ count, answers, guesses }: Advice): void {
    this.fill(
      element("div", { class: "ww-count" }, count),
      this.list("Likeliest answers", answers),
      this.list("Best guesses", guesses),
    );
  }

  /** Show a sentence in place of advice. */
  say(text: string): void {
    this.fill(element("div", { class: "ww-aside" }, text));
  }

  /** Show a button that asks for the advice. */
  offerToReveal(): void {
    const reveal = button({ class: "ww-button" }, this.actions.reveal, "Show advice");
    this.fill(element("div", { class: "ww-aside" }, reveal));
  }

  /** Show how the game ended, with buttons to review it and to start another. */
  showEnding(headline: string): void {
    const review = button({ class: "ww-button ww-primary" }, this.actions.review, "Review");
    const again = button({ class: "ww-button" }, this.actions.newGame, "New game");
    const title = element("div", { class: "ww-title" }, headline);
    this.fill(element("div", { class: "ww-aside" }, title, review, again));
  }

  /** Build a titled list of words, each a button that puts its word in the next row. */
  private list(title: string, offers: Offer[]): HTMLElement {
    const buttons = offers.map(({ letters, label, note }) => {
      const word = element("b", { dir: "auto" }, label);
      return button({}, () => this.actions.choose(letters), word, " ", element("span", {}, note));
    });
    const heading = element("small", { "aria-hidden": "true" }, title);
    return element(
      "div",
      { class: "ww-offers", role: "group", "aria-label": title },
      heading,
      ...buttons,
    );
  }

  /** Replace the panel's content, and enable it again. */
  private fill(...content: Child[]): void {
    this.keepFocus();
    this.root.inert = false;
    this.root.replaceChildren(...content);
  }

  /** Move the focus out of the panel, if it is there, so that the widget does not lose it. */
  private keepFocus(): void {
    if (this.root.matches(":focus-within")) this.returnFocus();
  }
}
