import type { AnyModel } from "@anywidget/types";
import type { Kernel } from "../host/kernel";
import { onChange } from "../host/model";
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
  showFirstAttempt: () => void,
  signal: AbortSignal,
): HTMLElement[] {
  const loss = (): string =>
    model.get("_saving").counts
      ? " It counts as a loss in your statistics, and ends your streak."
      : "";

  function end(type: "give_up" | "restart", action: string, cost: string): void {
    const { round } = model.get("board"); // the question is about this game, and no later one
    dialog.confirm(action, cost, () => kernel.move(type, { round }));
  }

  function costOfStartingOver(): string {
    if (isUnderWay(model.get("board"))) return `This abandons your attempt.${loss()}`;
    const kept = model.get("_saving").is_on ? " Your first attempt stays, behind the gear." : "";
    return `This clears the board.${kept}`;
  }

  const giveUp = button(
    { class: "ww-button" },
    () => end("give_up", "Give up", `This ends the game and shows the answer.${loss()}`),
    "Give up",
  );
  const startOver = button(
    { class: "ww-button" },
    () => end("restart", "Start over", `${costOfStartingOver()} A replay is not counted.`),
    "Start over",
  );
  const first = button({ class: "ww-button" }, showFirstAttempt, "First attempt");
  const coach = toggle("Coach", "Counts the words left, and gives hints.", (isOn) =>
    kernel.choose("coach", isOn, refresh),
  );

  function refresh(): void {
    const board = model.get("board");
    giveUp.hidden = board.status !== "playing";
    startOver.hidden = board.number == null || (board.status === "playing" && !board.guess_count);
    const { is_on, is_replay } = model.get("_saving");
    first.hidden = !(is_on && is_replay) || model.get("hide_letters");
    coach.show(model.get("coach"));
  }
  onChange(model, ["board", "coach", "hide_letters", "_saving"], refresh, signal);
  refresh();
  return [coach.root, element("div", { class: "ww-actions" }, giveUp, startOver, first)];
}
