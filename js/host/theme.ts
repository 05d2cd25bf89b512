import type { AnyModel } from "@anywidget/types";
import { element } from "../ui/dom";
import { onChange } from "./model";
import type { WordleTraits } from "./protocol";

/** The traits that set a widget's colours. */
export type Look = Pick<WordleTraits, "theme" | "high_contrast">;

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** Whether the notebook is in a dark theme, which may differ from the system's preference. */
function hostIsDark(host: HTMLElement): boolean {
  const { body, documentElement } = document;
  if (body.dataset.jpThemeLight) return body.dataset.jpThemeLight === "false";
  if (body.dataset.vscodeThemeKind) return !body.dataset.vscodeThemeKind.includes("light");
  if (body.matches(".dark, .vscode-dark") || documentElement.matches("[theme=dark]")) return true;
  const scheme = getComputedStyle(host).colorScheme;
  return scheme === "light dark" ? systemIsDark.matches : scheme === "dark";
}

/** Whether a widget is to be drawn dark. The theme "auto" follows the notebook. */
export function isDark(root: HTMLElement, theme: Look["theme"]): boolean {
  return theme === "auto" ? hostIsDark(root.parentElement ?? root) : theme === "dark";
}

/**
 * Return a <style> that removes the white background that VS Code gives every widget, whatever its
 * theme. The white stays if the same output has ipywidgets' own controls, whose dark text needs it.
 */
export function clearHostBackground(): HTMLElement {
  const ours = ".cell-output-ipywidget-background:has(.ww)";
  const shared = ":has(.jupyter-widgets:not(.widget-box))";
  return element("style", {}, `${ours}:not(${shared}){background:none!important}`);
}

/** Keep the theme and contrast of `root` in step with the traits, the notebook and the system. */
export function followTheme(root: HTMLElement, model: AnyModel<Look>, signal: AbortSignal): void {
  function apply(): void {
    root.dataset.theme = isDark(root, model.get("theme")) ? "dark" : "light";
    root.toggleAttribute("data-high-contrast", model.get("high_contrast"));
  }
  const observer = new MutationObserver(apply);
  observer.observe(document.documentElement, { attributes: true });
  observer.observe(document.body, { attributes: true });
  signal.addEventListener("abort", () => observer.disconnect());
  systemIsDark.addEventListener("change", apply, { signal });
  onChange(model, ["theme", "high_contrast"], apply, signal);
  apply();
}
