import type { AnyModel } from "@anywidget/types";
import { boardSettings } from "../board/settings";
import { onChange } from "../host/model";
import type { Mode, WordleTraits } from "../host/protocol";
import { button, element } from "../ui/dom";

type Actions = {
  chooseMode: (mode: Mode, undo: () => void) => void;
  giveUp: () => void;
  startOver: () => void;
};

/** The panel behind the gear. */
export function createSettings(
  model: AnyModel<WordleTraits>,
  actions: Actions,
  signal: AbortSignal,
): HTMLElement {
  const giveUp = button({ class: "ww-button" }, actions.giveUp, "Give up");
  const startOver = button({ class: "ww-button" }, actions.startOver, "Start over");
  function refresh(): void {
    const { status, number, rows } = model.get("board");
    giveUp.hidden = status !== "playing";
    startOver.hidden = number === null || (status === "playing" && rows.length === 0);
  }
  onChange(model, ["board"], refresh, signal);
  refresh();
  const buttons = element("div", { class: "ww-actions" }, giveUp, startOver);
  return element("div", {}, ...boardSettings(model, actions.chooseMode, signal), buttons);
}
