import type { AnyModel } from "@anywidget/types";
import { boardSettings } from "../board/settings";
import type { Kernel } from "../host/kernel";
import { onChange, save } from "../host/model";
import type { Mode, WordleRequests, WordleTraits } from "../host/protocol";
import { toggle } from "../ui/controls";
import type { Dialog } from "../ui/dialog";
import { button, element } from "../ui/dom";

const MODES: Mode[] = ["normal", "hard", "ultra"];

/** The panel behind the gear. Whatever cannot be undone asks first, and says what it costs. */
export function createSettings(
  model: AnyModel<WordleTraits>,
  kernel: Kernel<WordleRequests>,
  dialog: Dialog,
  signal: AbortSignal,
): HTMLElement {
  const isUnderWay = (): boolean =>
    model.get("board").status === "playing" && model.get("board").rows.length > 0;
  const loss = (): string =>
    model.get("_saving").counts
      ? " It counts as a loss in your statistics, and ends your streak."
      : "";

  function end(type: "give_up" | "restart", action: string, cost?: string): void {
    const { round } = model.get("board"); // the question is about this game, and no later one
    const move = (): void => kernel.move(type, { round });
    if (cost) dialog.confirm(action, cost, move);
    else {
      dialog.close();
      move();
    }
  }

  function choose(mode: Mode, undo: () => void): void {
    const move = (): void => kernel.move("mode", { mode }, { onRefused: undo });
    const { played } = model.get("_modes");
    if (isUnderWay() && MODES.indexOf(mode) < MODES.indexOf(played)) {
      undo();
      dialog.confirm(`Switch to ${mode}`, `This game cannot go back to ${played} mode.`, move);
    } else move();
  }

  const giveUp = button(
    { class: "ww-button" },
    () => end("give_up", "Give up", `This ends the game and shows the answer.${loss()}`),
    "Give up",
  );
  const startOver = button(
    { class: "ww-button" },
    () =>
      end(
        "restart",
        "Start over",
        isUnderWay() ? `This abandons your attempt.${loss()} A replay is not counted.` : undefined,
      ),
    "Start over",
  );
  const coach = toggle("Coach", "Counts the words left, and gives hints.", (isOn) =>
    save(model, "coach", isOn),
  );
  const common = boardSettings(
    model,
    { current: () => model.get("_modes").chosen, choose },
    signal,
  );

  function refresh(): void {
    const { status, number } = model.get("board");
    giveUp.hidden = status !== "playing";
    startOver.hidden = number === null || (status === "playing" && !isUnderWay());
    coach.show(model.get("coach"));
    common.refresh();
  }
  onChange(model, ["board", "coach", "_modes"], refresh, signal);
  refresh();
  return element(
    "div",
    {},
    ...common.rows,
    coach.root,
    element("div", { class: "ww-actions" }, giveUp, startOver),
  );
}
