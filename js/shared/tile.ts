import { animate } from "./animate";
import { element } from "./dom";

export type Mark = "absent" | "present" | "correct";
export type TileState = "empty" | "unchecked" | Mark;

export function createTile(label = "", state: TileState = "empty"): HTMLElement {
  const tile = element("div", { class: "ww-tile", role: "img" });
  drawTile(tile, label, state);
  return tile;
}

export function drawTile(tile: HTMLElement, label: string, state: TileState): void {
  tile.textContent = label;
  tile.dataset.state = state;
  tile.ariaLabel = state === "empty" ? state : `${label}, ${state}`;
}

/** Turn the tile over. It takes its colour half way, while it is edge-on. */
export async function flipTile(
  tile: HTMLElement,
  label: string,
  state: TileState,
  delayMs = 0,
): Promise<void> {
  await animate(tile, "flip-in", delayMs);
  drawTile(tile, label, state);
  await animate(tile, "flip-out");
}
