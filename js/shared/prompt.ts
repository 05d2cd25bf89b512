import { element } from "./dom";
import type { Kernel } from "./kernel";

/** One line that says how to give the widget the keys, or what has become of Python. */
export function createPrompt(invitation: string, kernel: Kernel): HTMLElement {
  const clickFirst = element("span", { class: "ww-click-first" }, invitation);
  return element("div", { class: "ww-prompt" }, kernel.status, clickFirst);
}
