import { isComposing } from "../ui/dom";

/** Jupyter ignores its keyboard shortcuts while the focused element has this attribute. */
const SUPPRESS = "data-lm-suppress-shortcuts";

/**
 * Whether a key press is a notebook shortcut: Ctrl or Cmd with any key, Shift+Enter or Alt+Enter.
 */
function isChord({ ctrlKey, metaKey, shiftKey, altKey, key }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || (key === "Enter" && (shiftKey || altKey));
}

/**
 * Keep plain keys pressed inside `root` from the notebook, where "d d" deletes a cell, but let
 * chords such as Shift+Enter and Ctrl+S through. Escape hands the keys back.
 */
export function shieldFromNotebook(root: HTMLElement, signal: AbortSignal): void {
  // Jupyter reads the attribute off the focused element, and listens in the document's capture
  // phase. Only a listener on the window runs earlier.
  window.addEventListener(
    "keydown",
    (event) => {
      const [target] = event.composedPath();
      if (!(target instanceof HTMLElement && root.contains(target))) return;
      target.toggleAttribute(SUPPRESS, !isChord(event));
    },
    { capture: true, signal },
  );

  root.addEventListener("keydown", (event) => {
    // marimo has no such attribute, and listens further up.
    if (!isChord(event) && event.key !== "Escape") event.stopPropagation();
    if (event.key !== "Escape" || isComposing(event)) return;
    (event.target as HTMLElement).blur();
    const tree = root.getRootNode();
    const output = tree instanceof ShadowRoot ? tree.host : root; // marimo's is in a shadow DOM
    output.closest<HTMLElement>(".jp-Cell, .marimo-cell")?.focus({ preventScroll: true });
  });
}
