import type { AnyModel } from "@anywidget/types";
import { onChange, save } from "../host/model";
import type { Mode } from "../host/protocol";
import type { Look } from "../host/theme";
import { choice, toggle } from "../ui/controls";

/** The settings that every board has. `chooseMode` gets a way to undo a choice that is refused. */
export function boardSettings(
  model: AnyModel<Look & { mode: Mode }>,
  chooseMode: (mode: Mode, undo: () => void) => void,
  signal: AbortSignal,
): HTMLElement[] {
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
    (value) => chooseMode(value, refresh),
  );
  function refresh(): void {
    theme.show(model.get("theme"));
    contrast.show(model.get("high_contrast"));
    mode.show(model.get("mode"));
  }
  onChange(model, ["theme", "high_contrast", "mode"], refresh, signal);
  refresh();
  return [theme.root, contrast.root, mode.root];
}
