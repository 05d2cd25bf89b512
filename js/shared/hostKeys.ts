const SUPPRESS = "data-lm-suppress-shortcuts";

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
      const isChord =
        event.ctrlKey ||
        event.metaKey ||
        (event.key === "Enter" && (event.shiftKey || event.altKey));
      target.toggleAttribute(SUPPRESS, !isChord);
    },
    { capture: true, signal },
  );

  root.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    (event.target as HTMLElement).blur();
    root.closest<HTMLElement>(".jp-Cell")?.focus({ preventScroll: true });
  });
}
