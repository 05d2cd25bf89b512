import type { AnyModel } from "@anywidget/types";
import { element } from "../ui/dom";
import type { Translator } from "../ui/translator";
import { onChange } from "./model";

const TIME_TO_ARRIVE_MS = 1500;

/** For exports, Python puts a static copy beside this view. A reload stops it from following. */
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
