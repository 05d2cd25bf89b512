import type { AnyModel } from "@anywidget/types";
import { onChange, save } from "../host/model";
import type { Mode } from "../host/protocol";
import type { Look } from "../host/theme";
import { choice, toggle } from "../ui/controls";

type Modes = { current: () => Mode; choose: (mode: Mode, undo: () => void) => void };

/** The settings that every board has. Call `refresh` when the mode changes. */
export function boardSettings(
  model: AnyModel<Look>,
  modes: Modes,
  signal: AbortSignal,
): { rows: HTMLElement[]; refresh: () => void } {
  const theme = choice<Look["theme"]>(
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
    (value) => modes.choose(value, refresh),
  );
  function refresh(): void {
    theme.show(model.get("theme"));
    contrast.show(model.get("high_contrast"));
    mode.show(modes.current());
  }
  onChange(model, ["theme", "high_contrast"], refresh, signal);
  refresh();
  return { rows: [theme.root, contrast.root, mode.root], refresh };
}
