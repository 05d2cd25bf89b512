import type { Mark } from "../host/protocol";
import { animate } from "./animate";
import { element } from "./dom";
import type { Translator } from "./translator";

/** How a tile looks: with no letter, with a letter that is not scored yet, or coloured. */
export type TileState = "empty" | "unchecked" | Mark;

/** What a screen reader says of a tile or a key. */
export function stateName(t: Translator, state: TileState): string {
  // Translators: this and the next four are spoken after a tile's letter.
  if (state === "correct") return t.phrase("correct");
  if (state === "present") return t.phrase("present");
  if (state === "absent") return t.phrase("absent");
  return state === "empty" ? t.phrase("empty") : t.phrase("unchecked");
}

/** One square that shows a letter and its colour. */
export class Tile {
  constructor(
    private readonly t: Translator,
    public label = "",
    public state: TileState = "empty",
    readonly root: HTMLElement = element("div", { class: "ww-tile", role: "img" }),
  ) {
    this.draw(label, state);
  }

  /** Set the letter and the colour at once, and the name that a screen reader says. */
  draw(label: string, state: TileState): void {
    this.root.textContent = this.label = label;
    this.root.dataset.state = this.state = state;
    const name = stateName(this.t, state);
    this.root.ariaLabel = label ? `${label}, ${name}` : name;
  }

  /** Turn the tile over. It takes its new letter and colour half way, while it is edge-on. */
  async flip(label: string, state: TileState, delayMs = 0): Promise<void> {
    await animate(this.root, "flip-in", delayMs);
    this.draw(label, state);
    await animate(this.root, "flip-out");
  }
}

/** Build the element of a tile that will not change. */
export function createTile(t: Translator, label?: string, state?: TileState): HTMLElement {
  return new Tile(t, label, state).root;
}
