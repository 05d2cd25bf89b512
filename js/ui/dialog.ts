import { button, type Child, element } from "./dom";
import { CLOSE, iconButton } from "./icons";
import type { Translator } from "./translator";

/**
 * Shows one panel at a time over the widget, and disables the `behind` element meanwhile. It is not
 * a modal <dialog>, which would lock the whole notebook.
 */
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

  /**
   * Show a panel in place of any that is open. Returns a function that closes this panel, but does
   * nothing once another has replaced it.
   */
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

  /**
   * Ask the player to confirm an action that cannot be undone. `cost` says what would be lost. No
   * button has the focus, so a stray Enter does nothing. Returns a function that closes the panel.
   */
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

  /** Close the panel, and give the focus back to the widget if the panel had it. */
  close(): void {
    this.behind.inert = false;
    // The focus must move before the panel goes, or the notebook would get the keys.
    if (this.root.matches(":focus-within")) this.returnFocus();
    this.root.hidden = true;
    this.root.replaceChildren();
    this.panel = undefined;
  }
}

/** Build a panel's body, which shows the text `meanwhile` until Python's reply replaces it. */
export function waitingBody(meanwhile: string): HTMLElement {
  return element("div", { "aria-live": "polite" }, meanwhile);
}
