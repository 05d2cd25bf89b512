import { element } from "../ui/dom";

/** One line that says how to give the widget the keys, or what has become of Python. */
export function createPrompt(invitation: string, status: HTMLElement): HTMLElement {
  const clickFirst = element("span", { class: "ww-click-first" }, invitation);
  return element("div", { class: "ww-prompt" }, status, clickFirst);
}
