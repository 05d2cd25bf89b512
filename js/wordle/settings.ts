import type { AnyModel } from "@anywidget/types";
import { onChange, save } from "../host/model";
import type { Mode, WordleTraits } from "../host/protocol";
import { choice, toggle } from "../ui/controls";
import { button, element } from "../ui/dom";

type Actions = { chooseMode: (mode: Mode) => void; giveUp: () => void; startOver: () => void };

/** The panel behind the gear. */
export class Settings {
  readonly root: HTMLElement;
  readonly refresh: () => void;

  constructor(model: AnyModel<WordleTraits>, actions: Actions, signal: AbortSignal) {
    const theme = choice<WordleTraits["theme"]>(
      "Theme",
      "Auto follows the notebook.",
      { auto: "Auto", light: "Light", dark: "Dark" },
      (value) => save(model, "theme", value),
    );
    const contrast = toggle("High contrast", "Orange and blue, with shapes.", (isOn) =>
      save(model, "high_contrast", isOn),
    );
    const mode = choice<Mode>(
      "Mode",
      "Hard: reuse every letter you have found. Ultra: each guess must fit every clue.",
      { normal: "Normal", hard: "Hard", ultra: "Ultra" },
      actions.chooseMode,
    );
    const giveUp = button({ class: "ww-button" }, actions.giveUp, "Give up");
    const startOver = button({ class: "ww-button" }, actions.startOver, "Start over");
    const buttons = element("div", { class: "ww-actions" }, giveUp, startOver);

    this.root = element("div", {}, theme.root, contrast.root, mode.root, buttons);
    this.refresh = () => {
      theme.show(model.get("theme"));
      contrast.show(model.get("high_contrast"));
      mode.show(model.get("mode"));
      const { status, number, rows } = model.get("board");
      giveUp.hidden = status !== "playing";
      startOver.hidden = number === null || (status === "playing" && rows.length === 0);
    };
    onChange(model, ["theme", "high_contrast", "mode", "board"], this.refresh, signal);
    this.refresh();
  }
}
