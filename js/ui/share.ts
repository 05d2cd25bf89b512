import type { Dialog } from "./dialog";
import { element } from "./dom";
import type { Toasts } from "./toast";
import type { Translator } from "./translator";

/** Copies a result, or shows it to be copied by hand. Then it returns the way to close that. */
export async function share(
  t: Translator,
  text: string,
  toasts: Toasts,
  dialog: Dialog,
): Promise<(() => void) | undefined> {
  try {
    await navigator.clipboard.writeText(text);
    toasts.show(t.phrase("Copied to the clipboard"));
    return undefined;
  } catch {
    const rows = `${text.split("\n").length}`;
    const attributes = {
      class: "ww-share",
      readonly: "",
      rows,
      "aria-label": t.phrase("Your result"),
    };
    const box = element("textarea", attributes, text);
    const close = dialog.open(
      t.phrase("Share"),
      element("p", {}, t.phrase("Copy this text:")),
      box,
    );
    box.focus();
    box.select();
    return close;
  }
}
