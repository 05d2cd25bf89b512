import type { Dialog } from "./dialog";
import { element } from "./dom";
import type { Toasts } from "./toast";
import type { Translator } from "./translator";

/**
 * Copy a result to the clipboard or, if the browser refuses, show it in a dialog to be copied by
 * hand. Returns a function that closes the dialog, if one was opened.
 */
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
