import { button, type Child, element } from "./dom";
import { CLOSE, iconButton } from "./icons";
import type { Translator } from "./translator";

/** A panel over the widget alone. A modal <dialog> would lock the whole notebook. */
export class Dialog {
  readonly root = element("div", { class: "ww-backdrop", hidden: "" });
  private panel: HTMLElement | undefined;

  constructor(
    private readonly t: Translator,
    private readonly behind: HTMLElement,
    private readonly returnFocus: () => void,
  ) {
    this.root.addEventListener("click", (event) => {
      // The second half of a double click on the opening button lands here.
      if (event.target === this.root && event.detail < 2) this.close();
    });
    this.root.addEventListener("mousedown", (event) => {
      if (event.target === this.root) event.preventDefault(); // the panel keeps the focus
    });
    this.root.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      this.close();
    });
  }

  get isOpen(): boolean {
    return this.panel !== undefined;
  }

  /** Returns a way to close this panel, which leaves any later one open. */
  open(title: string, ...content: Child[]): () => void {
    const panel = element(
      "div",
      { class: "ww-dialog", role: "dialog", "aria-label": title, tabindex: "-1" },
      element(
        "div",
        { class: "ww-dialog-head" },
        element("div", { class: "ww-title" }, title),
        iconButton(CLOSE, this.t.phrase("Close"), () => this.close()),
      ),
      ...content,
    );
    this.root.replaceChildren(panel);
    this.root.hidden = false;
    panel.focus({ preventScroll: true });
    this.behind.inert = true;
    this.panel = panel;
    return () => this.panel === panel && this.close();
  }

  /** Ask before what cannot be undone. No button has the focus, so a stray Enter does nothing. */
  confirm(action: string, cost: string, onYes: () => void): () => void {
    const yes = button(
      { class: "ww-button" },
      () => {
        this.close();
        onYes();
      },
      action,
    );
    const no = button(
      { class: "ww-button ww-primary" },
      () => this.close(),
      this.t.phrase("Cancel"),
    );
    return this.open(
      // Translators: {action} is the label of a button, such as "Give up".
      this.t.phrase("{action}?", { action }),
      element("p", {}, cost),
      element("div", { class: "ww-actions" }, no, yes),
    );
  }

  close(): void {
    this.behind.inert = false;
    // The focus must move before the panel goes, or the notebook would get the keys.
    if (this.root.matches(":focus-within")) this.returnFocus();
    this.root.hidden = true;
    this.root.replaceChildren();
    this.panel = undefined;
  }
}

/** A panel's body, until Python's reply replaces it. */
export function waitingBody(meanwhile: string): HTMLElement {
  return element("div", { "aria-live": "polite" }, meanwhile);
}
