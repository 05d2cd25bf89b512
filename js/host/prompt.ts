import { element } from "../ui/dom";

/** Build the line that says how to give the widget the keyboard, or that Python is slow or gone. */
export function createPrompt(invitation: string, status: HTMLElement): HTMLElement {
  const clickFirst = element("span", { class: "ww-click-first" }, invitation);
  return element("div", { class: "ww-prompt" }, status, clickFirst);
}
