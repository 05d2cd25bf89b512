import type { AnyModel } from "@anywidget/types";
import { onChange } from "../host/model";
import type { Mode } from "../host/protocol";
import type { Look } from "../host/theme";
import { type Control, choice, toggle } from "../ui/controls";

type Chooser = { choose(name: string, value: unknown, onRefused: () => void): void };

/** The theme and the contrast, which every board has. */
export function lookSettings(
  model: AnyModel<Look>,
  kernel: Chooser,
  signal: AbortSignal,
): HTMLElement[] {
  const theme = choice<Look["theme"]>(
    "Theme",
    "Auto follows the notebook.",
    { auto: "Auto", light: "Light", dark: "Dark" },
    (value) => kernel.choose("theme", value, refresh),
  );
  const contrast = toggle("High contrast", "Orange and blue, with shapes.", (isOn) =>
    kernel.choose("high_contrast", isOn, refresh),
  );
  function refresh(): void {
    theme.show(model.get("theme"));
    contrast.show(model.get("high_contrast"));
  }
  onChange(model, ["theme", "high_contrast"], refresh, signal);
  refresh();
  return [theme.root, contrast.root];
}

export function modeSetting(onChoose: (mode: Mode) => void): Control<Mode> {
  return choice<Mode>(
    "Mode",
    "Hard: reuse every letter you have found. Ultra: each guess must fit every clue.",
    { normal: "Normal", hard: "Hard", ultra: "Ultra" },
    onChoose,
  );
}
