import { element } from "../ui/dom";
import { BULB, CHART, GEAR, HELP, iconButton } from "../ui/icons";
import type { Translator } from "../ui/translator";

type Actions = Record<"help" | "stats" | "hint" | "settings", () => void>;
/** The header's title, and then the labels for its badge. A false or empty label is left out. */
export type Heading = [string, ...(string | false)[]];

/**
 * The bar above a game: its title and badge, and buttons for help, statistics, hint and settings.
 */
export class Header {
  readonly root: HTMLElement;
  private readonly title = element("span");
  private readonly badge = element("span", { class: "ww-badge" });
  private readonly hint: HTMLElement;
  private readonly stats: HTMLElement;

  constructor(
    private readonly t: Translator,
    actions: Actions,
  ) {
    this.hint = iconButton(BULB, t.phrase("Hint"), actions.hint);
    this.stats = iconButton(CHART, t.phrase("Statistics"), actions.stats);
    this.root = element(
      "div",
      { class: "ww-header" },
      element("div", {}, iconButton(HELP, t.phrase("Help"), actions.help), this.stats),
      element("div", { class: "ww-title" }, this.title, this.badge),
      element("div", {}, this.hint, iconButton(GEAR, t.phrase("Settings"), actions.settings)),
    );
  }

  /** Set the title and the badge, and show or hide two of the buttons. `number` is a daily's. */
  draw(
    [title, ...labels]: Heading,
    number: number | null,
    hasStats: boolean,
    hasHint: boolean,
  ): void {
    const daily = number != null && this.t.phrase("#{number}", { number });
    this.title.textContent = title;
    this.badge.textContent = [daily, ...labels].filter(Boolean).join(" ");
    this.stats.hidden = !hasStats;
    this.hint.hidden = !hasHint;
  }
}
