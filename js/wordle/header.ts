import type { AnyModel } from "@anywidget/types";
import { element } from "../shared/dom";
import { iconButton } from "../shared/icons";
import { onChange } from "../shared/kernel";
import type { Traits } from "./snapshot";

type Actions = Record<"help" | "hint" | "settings", () => void>;

export function createHeader(
  model: AnyModel<Traits>,
  actions: Actions,
  signal: AbortSignal,
): HTMLElement {
  const badge = element("span", { class: "ww-badge" });
  const hint = iconButton("bulb", "Hint", actions.hint);
  const header = element(
    "div",
    { class: "ww-header" },
    element("div", {}, iconButton("help", "Help", actions.help)),
    element("div", { class: "ww-title" }, "Wordle", badge),
    element("div", {}, hint, iconButton("gear", "Settings", actions.settings)),
  );
  function draw(): void {
    const mode = model.get("mode");
    badge.textContent = mode === "normal" ? "" : mode;
    hint.hidden = !model.get("coach") || model.get("board").status !== "playing";
    header.toggleAttribute("data-coach", model.get("coach"));
  }
  onChange(model, ["mode", "coach", "board"], draw, signal);
  draw();
  return header;
}
