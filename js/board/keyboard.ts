import type { Key, Mark } from "../host/protocol";
import { type Child, element, repeatingButton } from "../ui/dom";
import { ERASE, icon } from "../ui/icons";
import { stateName } from "../ui/tile";
import type { Translator } from "../ui/translator";
import { BACKSPACE, ENTER } from "./input";

/** The on-screen keyboard. */
export class Keyboard {
  readonly root = element("div", {
    class: "ww-keyboard",
    role: "group",
    "aria-label": this.t.phrase("Keyboard"),
  });
  /** Each letter's key, with its button. */
  letters: [Key, HTMLElement][] = [];

  private lastClickAt = -Infinity;

  constructor(
    private readonly t: Translator,
    private readonly onKey: (key: string) => void,
  ) {
    this.root.addEventListener("click", (event) => this.dropStrayClick(event), { capture: true });
  }

  /** Build uncoloured keys for this layout, with Enter and Backspace on the last row. */
  clear(layout: Key[][]): void {
    const pairs = layout.map((row) =>
      row.map((key): [Key, HTMLElement] => [key, this.key(key.letter, key.label)]),
    );
    this.letters = pairs.flat();
    this.lastClickAt = -Infinity;
    const rows = pairs.map((row) => row.map(([, key]) => key));
    // Translators: a key, with room for about six letters.
    rows.at(-1)?.unshift(this.key(ENTER, this.t.phrase("Enter")));
    rows.at(-1)?.push(this.key(BACKSPACE, icon(ERASE), this.t.phrase("Backspace")));
    // Enter and Backspace are each one and a half keys wide.
    const widths = layout.map((row, index) => row.length + (index === layout.length - 1 ? 3 : 0));
    this.root.style.setProperty("--ww-keys", `${Math.max(10, ...widths)}`);
    this.root.replaceChildren(...rows.map((keys) => element("div", { class: "ww-keys" }, ...keys)));
  }

  /** Colour each key by its letter's mark. A key that is not in `marks` loses its colour. */
  colour(marks: Record<string, Mark>): void {
    for (const [{ letter, label }, key] of this.letters) {
      const mark = marks[letter];
      if (mark) key.dataset.state = mark;
      else delete key.dataset.state;
      key.ariaLabel = mark ? `${label}, ${stateName(this.t, mark)}` : null;
    }
  }

  /**
   * Ignore the second half of a double click that began on a button that covered the keys. A double
   * click is the keyboard's own if the keyboard had a click within the last second.
   */
  private dropStrayClick(event: MouseEvent): void {
    if (event.detail > 1 && event.timeStamp - this.lastClickAt > 1000) event.stopPropagation();
    else this.lastClickAt = event.timeStamp;
  }

  /** Build one key, which shows `face` and sends `name`. `spoken` is for screen readers. */
  private key(name: string, face: Child, spoken?: string): HTMLButtonElement {
    // Out of the tab order: someone with a Tab key can type.
    const attributes = {
      "data-key": name,
      tabindex: "-1",
      ...(spoken && { "aria-label": spoken }),
    };
    return repeatingButton(attributes, () => this.onKey(name), face);
  }
}
