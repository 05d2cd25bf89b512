import type { AnyModel } from "@anywidget/types";
import { element } from "../ui/dom";
import type { Translator } from "../ui/translator";
import { onChange } from "./model";

/** How long an updated copy is given to reach the page before it counts as out of date. */
const TIME_TO_ARRIVE_MS = 1500;

/**
 * Return a <style> that hides the widget's static copy, and warn in `root` when that copy is out of
 * date. Python puts the copy beside the live view, for exports of the notebook. After the page is
 * reloaded, Python's updates no longer reach it.
 */
export function coverStaticCopy(
  model: AnyModel,
  root: HTMLElement,
  t: Translator,
  signal: AbortSignal,
): HTMLElement {
  const copy = `.${CSS.escape(model.get("_static_copy_class"))}`;
  const warning = element(
    "div",
    { class: "ww-notice", role: "status" },
    t.phrase("Since the page was reloaded, an export will not have these moves."),
    " ",
    t.phrase("For one that does, show this widget again in a new cell."),
  );
  let timer: number | undefined;

  /** Show the warning if the page has a copy, but not its latest edition. */
  function check(): void {
    const current = `${copy}.ww-edition-${model.get("_static_copy_edition")}`;
    if (document.querySelector(copy) && !document.querySelector(current)) root.append(warning);
    else warning.remove();
  }
  function checkSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(check, TIME_TO_ARRIVE_MS);
  }
  onChange(model, ["_static_copy_edition"], checkSoon, signal);
  signal.addEventListener("abort", () => clearTimeout(timer));
  checkSoon();
  return element("style", {}, `${copy},.jp-OutputArea-child:has(${copy}){display:none!important}`);
}
