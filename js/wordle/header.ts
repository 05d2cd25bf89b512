import type { AnyModel } from "@anywidget/types";
import { onChange } from "../host/model";
import type { WordleTraits } from "../host/protocol";
import { element } from "../ui/dom";
import { BULB, CHART, GEAR, HELP, iconButton } from "../ui/icons";

type Actions = Record<"help" | "stats" | "hint" | "settings", () => void>;

export function createHeader(
  model: AnyModel<WordleTraits>,
  actions: Actions,
  signal: AbortSignal,
): HTMLElement {
  const title = element("span");
  const badge = element("span", { class: "ww-badge" });
  const hint = iconButton(BULB, "Hint", actions.hint);
  const stats = iconButton(CHART, "Statistics", actions.stats);
  const header = element(
    "div",
    { class: "ww-header" },
    element("div", {}, iconButton(HELP, "Help", actions.help), stats),
    element("div", { class: "ww-title" }, title, badge),
    element("div", {}, hint, iconButton(GEAR, "Settings", actions.settings)),
  );
  function draw(): void {
    const mode = model.get("_modes").played;
    const number = model.get("board").number?.toLocaleString("en");
    const labels = [number && `#${number}`, model.get("_list").count, mode !== "normal" && mode];
    title.textContent = model.get("board").is_adversarial ? "Absurdle" : "Wordle";
    badge.textContent = labels.filter(Boolean).join(" ");
    stats.hidden = !model.get("_saving").is_on;
    hint.hidden = !model.get("coach") || model.get("board").status !== "playing";
    header.toggleAttribute("data-coach", model.get("coach"));
  }
  onChange(model, ["_modes", "coach", "board", "_saving", "_list"], draw, signal);
  draw();
  return header;
}
