import type { AnyModel } from "@anywidget/types";
import { lookSettings, modeSetting } from "../board/settings";
import type { Kernel } from "../host/kernel";
import { onChange } from "../host/model";
import type { HelperRequests, HelperTraits } from "../host/protocol";
import { toggle } from "../ui/controls";
import type { Dialog } from "../ui/dialog";
import { element, isComposing } from "../ui/dom";
import { AGAIN, GEAR, HELP, iconButton } from "../ui/icons";
import { ENGLISH } from "../ui/translator";

const INSTRUCTIONS = [
  "Type each word that you played in another Wordle. Then click its tiles until they have the colours that you got.",
  "The keys 1, 2, 3 and so on change the tiles of the row that you typed last. Or Tab to the tiles, move with the arrow keys, and press Space.",
  "Click a word in the advice to put it in the next row. The pencil types a row again, and the cross removes it.",
  "You can also paste a game, such as “crane ---G-, moist GG---”, or just the words of one that you won. A shared grid colours the words that you type.",
  "Press Escape to give the keys back to the notebook.",
];

/** Build the helper's header, with its buttons for help, a new game and the settings. */
export function createHeader(
  model: AnyModel<HelperTraits>,
  kernel: Kernel<HelperRequests>,
  dialog: Dialog,
  newGame: () => void,
  signal: AbortSignal,
): HTMLElement {
  const advice = toggle("Show advice", "Otherwise it waits until you ask.", (isOn) =>
    kernel.choose("show_advice", isOn, draw),
  );
  const look = lookSettings(ENGLISH, model, kernel, signal);
  const modes = modeSetting(ENGLISH, (mode) => kernel.move("mode", { mode }, { onRefused: draw }));
  const badge = element("span", { class: "ww-badge" });
  function draw(): void {
    modes.show(model.get("mode"));
    advice.show(model.get("show_advice"));
    badge.textContent = model.get("mode") === "normal" ? "" : model.get("mode");
  }
  onChange(model, ["show_advice", "mode"], draw, signal);
  draw();
  const help = (): unknown =>
    dialog.open("How to use it", ...INSTRUCTIONS.map((text) => element("p", {}, text)));
  return element(
    "div",
    { class: "ww-header" },
    element("div", {}, iconButton(HELP, "Help", help), iconButton(AGAIN, "New game", newGame)),
    element("div", { class: "ww-title" }, "Wordle helper", badge),
    element(
      "div",
      {},
      iconButton(GEAR, "Settings", () => dialog.open("Settings", ...look, modes.root, advice.root)),
    ),
  );
}

/** Build a box to paste a game into, for those with no keyboard. Enter sends its text. */
export function createPasteBox(onText: (text: string) => void): HTMLInputElement {
  const label = "Or paste a game here";
  const box = element("input", {
    class: "ww-paste",
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    spellcheck: "false",
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey && !isComposing(event) && box.value)
      onText(box.value);
  });
  return box;
}
