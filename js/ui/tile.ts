import type { Mark } from "../host/protocol";
import { animate } from "./animate";
import { element } from "./dom";

export type TileState = "empty" | "unchecked" | Mark;

export class Tile {
  constructor(
    public label = "",
    public state: TileState = "empty",
    readonly root: HTMLElement = element("div", { class: "ww-tile", role: "img" }),
  ) {
    this.draw(label, state);
  }

  draw(label: string, state: TileState): void {
    this.root.textContent = this.label = label;
    this.root.dataset.state = this.state = state;
    this.root.ariaLabel = label ? `${label}, ${state}` : state;
  }

  /** Turn over. It takes its colour half way, while it is edge-on. */
  async flip(label: string, state: TileState, delayMs = 0): Promise<void> {
    await animate(this.root, "flip-in", delayMs);
    this.draw(label, state);
    await animate(this.root, "flip-out");
  }
}

/** A tile that will not change. */
export function createTile(label?: string, state?: TileState): HTMLElement {
  return new Tile(label, state).root;
}
