import type { Mark } from "../host/protocol";
import { animate } from "./animate";
import { element } from "./dom";
import type { Translator } from "./translator";

export type TileState = "empty" | "unchecked" | Mark;

/** What a screen reader says of a tile or a key. */
export function stateName(t: Translator, state: TileState): string {
  // Translators: this and the next four are spoken after a tile's letter.
  if (state === "correct") return t.phrase("correct");
  if (state === "present") return t.phrase("present");
  if (state === "absent") return t.phrase("absent");
  return state === "empty" ? t.phrase("empty") : t.phrase("unchecked");
}

export class Tile {
  constructor(
    private readonly t: Translator,
    public label = "",
    public state: TileState = "empty",
    readonly root: HTMLElement = element("div", { class: "ww-tile", role: "img" }),
  ) {
    this.draw(label, state);
  }

  draw(label: string, state: TileState): void {
    this.root.textContent = this.label = label;
    this.root.dataset.state = this.state = state;
    const name = stateName(this.t, state);
    this.root.ariaLabel = label ? `${label}, ${name}` : name;
  }

  /** Turn over. It takes its colour half way, while it is edge-on. */
  async flip(label: string, state: TileState, delayMs = 0): Promise<void> {
    await animate(this.root, "flip-in", delayMs);
    this.draw(label, state);
    await animate(this.root, "flip-out");
  }
}

/** A tile that will not change. */
export function createTile(t: Translator, label?: string, state?: TileState): HTMLElement {
  return new Tile(t, label, state).root;
}
