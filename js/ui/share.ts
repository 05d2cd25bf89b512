import type { Dialog } from "./dialog";
import { element } from "./dom";
import type { Toasts } from "./toast";

/** Copies a result, or shows it to be copied by hand. Then it returns the way to close that. */
export async function share(
  text: string,
  toasts: Toasts,
  dialog: Dialog,
): Promise<(() => void) | undefined> {
  try {
    await navigator.clipboard.writeText(text);
    toasts.show("Copied to the clipboard");
    return undefined;
  } catch {
    const rows = `${text.split("\n").length}`;
    const attributes = { class: "ww-share", readonly: "", rows, "aria-label": "Your result" };
    const box = element("textarea", attributes, text);
    const close = dialog.open("Share", element("p", {}, "Copy this text:"), box);
    box.focus();
    box.select();
    return close;
  }
}
