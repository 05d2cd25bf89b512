import type { AnyModel } from "@anywidget/types";
import { choice, toggle } from "../shared/controls";
import { button, element } from "../shared/dom";
import { onChange, save } from "../shared/model";
import type { Theme } from "../shared/theme";
import type { Mode, Traits } from "./snapshot";

type Actions = { chooseMode: (mode: Mode) => void; giveUp: () => void; startOver: () => void };

/** The panel behind the gear. */
export class Settings {
  readonly root: HTMLElement;
  readonly refresh: () => void;

  constructor(model: AnyModel<Traits>, actions: Actions, signal: AbortSignal) {
    const theme = choice<Theme>(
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
