import type { AnyModel } from "@anywidget/types";
import type { Kernel } from "../host/kernel";
import { onChange, save } from "../host/model";
import type { BoardWidgetRequests, BoardWidgetTraits, Outline } from "../host/protocol";
import { toggle } from "../ui/controls";
import type { Dialog } from "../ui/dialog";
import { button, element } from "../ui/dom";

export function isUnderWay({ status, guess_count }: Outline): boolean {
  return status === "playing" && guess_count > 0;
}

/** The coach, and the ways to end a game. What cannot be undone asks first, and says its cost. */
export function gameSettings(
  model: AnyModel<BoardWidgetTraits>,
  kernel: Kernel<BoardWidgetRequests>,
  dialog: Dialog,
  signal: AbortSignal,
): HTMLElement[] {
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
        isUnderWay(model.get("board"))
          ? `This abandons your attempt.${loss()} A replay is not counted.`
          : undefined,
      ),
    "Start over",
  );
  const coach = toggle("Coach", "Counts the words left, and gives hints.", (isOn) =>
    save(model, "coach", isOn),
  );

  function refresh(): void {
    const board = model.get("board");
    giveUp.hidden = board.status !== "playing";
    startOver.hidden = board.number == null || (board.status === "playing" && !board.guess_count);
    coach.show(model.get("coach"));
  }
  onChange(model, ["board", "coach"], refresh, signal);
  refresh();
  return [coach.root, element("div", { class: "ww-actions" }, giveUp, startOver)];
}
