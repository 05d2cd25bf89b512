import type { AnyModel } from "@anywidget/types";
import { onChange } from "./model";

export type Theme = "auto" | "light" | "dark";
export type Look = { theme: Theme; high_contrast: boolean };

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** Notebook hosts have themes of their own, which the system's preference knows nothing of. */
function hostIsDark(host: HTMLElement): boolean {
  const { body, documentElement } = document;
  if (body.dataset.jpThemeLight) return body.dataset.jpThemeLight === "false";
  if (body.dataset.vscodeThemeKind) return !body.dataset.vscodeThemeKind.includes("light");
  if (body.matches(".dark, .vscode-dark") || documentElement.matches("[theme=dark]")) return true;
  const scheme = getComputedStyle(host).colorScheme;
  return scheme === "light dark" ? systemIsDark.matches : scheme === "dark";
}

export function followTheme(root: HTMLElement, model: AnyModel<Look>, signal: AbortSignal): void {
  function apply(): void {
    const theme = model.get("theme");
    const isDark = theme === "auto" ? hostIsDark(root.parentElement ?? root) : theme === "dark";
    root.dataset.theme = isDark ? "dark" : "light";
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
