import type { AnyModel } from "@anywidget/types";
import type { Kernel } from "../host/kernel";
import { onChange } from "../host/model";
import type { BoardWidgetRequests, BoardWidgetTraits, Outline } from "../host/protocol";
import { toggle } from "../ui/controls";
import type { Dialog } from "../ui/dialog";
import { button, element } from "../ui/dom";
import type { Translator } from "../ui/translator";

/** Whether a game has had a guess and is not over yet. */
export function isUnderWay({ status, guess_count }: Outline): boolean {
  return status === "playing" && guess_count > 0;
}

/**
 * Build the settings rows for a game: the coach's switch, and the buttons Give up, Start over and
 * First attempt. What cannot be undone asks first, and says its cost.
 */
export function gameSettings(
  t: Translator,
  model: AnyModel<BoardWidgetTraits>,
  kernel: Kernel<BoardWidgetRequests>,
  dialog: Dialog,
  showFirstAttempt: () => void,
  signal: AbortSignal,
): HTMLElement[] {
  /** The warning that this counts as a loss, or "" if the game is not counted. */
  function loss(): string {
    if (!model.get("_saving").counts) return "";
    return t.phrase("It counts as a loss in your statistics, and ends your streak.");
  }

  function costOfGivingUp(): string[] {
    return [t.phrase("This ends the game and shows the answer."), loss()];
  }

  function costOfStartingOver(): string[] {
    const kept = t.phrase("Your first attempt stays, and Settings can show it.");
    const cost = isUnderWay(model.get("board"))
      ? [t.phrase("This abandons your attempt."), loss()]
      : [t.phrase("This clears the board."), model.get("_saving").is_on ? kept : ""];
    return [...cost, t.phrase("A replay is not counted.")];
  }

  /** Build a button that ends the game, once the player has read its cost and confirmed. */
  function endButton(
    type: "give_up" | "restart",
    label: string,
    cost: () => string[],
  ): HTMLElement {
    function ask(): void {
      const { round } = model.get("board"); // the question is about this game, and no later one
      dialog.confirm(label, cost().filter(Boolean).join(" "), () => kernel.move(type, { round }));
    }
    return button({ class: "ww-button" }, ask, label);
  }

  const giveUp = endButton("give_up", t.phrase("Give up"), costOfGivingUp);
  const startOver = endButton("restart", t.phrase("Start over"), costOfStartingOver);
  const first = button({ class: "ww-button" }, showFirstAttempt, t.phrase("First attempt"));
  const coach = toggle(
    t.phrase("Coach"),
    t.phrase("Counts the words left, and gives hints."),
    (isOn) => kernel.choose("coach", isOn, refresh),
  );

  /** Show only the buttons that apply to this game, and set the coach's switch. */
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
