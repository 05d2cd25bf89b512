import { button, type Child, element } from "../shared/dom";
import { icon } from "../shared/icons";
import { BACKSPACE, ENTER } from "../shared/input";
import type { Mark } from "../shared/tile";
import type { Key } from "./alphabet";

/** The on-screen keyboard. */
export class Keyboard {
  readonly root = element("div", { class: "ww-keyboard", role: "group", "aria-label": "Keyboard" });

  constructor(private readonly onKey: (key: string) => void) {}

  clear(layout: Key[][]): void {
    const rows = layout.map((row) => row.map(({ letter, label }) => this.key(letter, label)));
    rows.at(-1)?.unshift(this.key(ENTER, "Enter"));
    rows.at(-1)?.push(this.key(BACKSPACE, icon("backspace"), "Backspace"));
    // Enter and Backspace are each one and a half keys wide.
    const widths = layout.map((row, index) => row.length + (index === layout.length - 1 ? 3 : 0));
    this.root.style.setProperty("--ww-keys", `${Math.max(10, ...widths)}`);
    this.root.replaceChildren(...rows.map((keys) => element("div", { class: "ww-keys" }, ...keys)));
  }

  colour(marks: Record<string, Mark>): void {
    for (const key of this.root.querySelectorAll("button")) {
      const mark = marks[key.dataset.key ?? ""];
      if (!mark) continue;
      key.dataset.state = mark;
      key.ariaLabel = `${key.textContent}, ${mark}`;
    }
  }

  private key(name: string, face: Child, spoken?: string): HTMLButtonElement {
    // Out of the tab order: someone with a Tab key can type.
    const attributes = {
      "data-key": name,
      tabindex: "-1",
      ...(spoken && { "aria-label": spoken }),
    };
    return button(attributes, () => this.onKey(name), face);
  }
}
