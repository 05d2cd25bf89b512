import { animate } from "../shared/animate";
import { type Direction, element } from "../shared/dom";
import { createTile, drawTile, flipTile, type Mark } from "../shared/tile";
import { Reasons } from "./reasons";

const FLIP_WAVE_MS = 1000;
const MOST_ROWS_IN_VIEW = 10;
const BOUNCE_WAVE_MS = 450;

/** The grid of tiles. */
export class Board {
  readonly root = element("div", { class: "ww-board", role: "group", "aria-label": "Board" });
  readonly reasons = new Reasons(this.root);
  private length = 0;

  /** New elements, so that animations still running on the old ones cannot touch them. */
  clear(length: number, direction: Direction): void {
    this.length = length;
    this.root.style.direction = direction;
    this.root.style.setProperty("--ww-length", `${length}`);
    this.root.replaceChildren();
    delete this.root.dataset.scrolls;
    this.reasons.hide();
  }

  growTo(height: number): void {
    const before = this.root.children.length;
    for (let row = before; row < height; row++) {
      const tiles = Array.from({ length: this.length }, () => createTile());
      const attributes = { class: "ww-row", role: "group", "aria-label": `Row ${row + 1}` };
      this.root.append(element("div", attributes, ...tiles));
    }
    if (height <= MOST_ROWS_IN_VIEW || height === before) return;
    this.root.dataset.scrolls = "";
    requestAnimationFrame(() => this.root.scrollTo(0, this.root.scrollHeight));
  }

  /** Show letters that are not scored yet. New ones pop. */
  type(row: number, labels: string[]): void {
    this.tiles(row).forEach((tile, index) => {
      const label = labels[index] ?? "";
      if (tile.textContent === label) return;
      drawTile(tile, label, label ? "unchecked" : "empty");
      if (label) void animate(tile, "pop");
    });
  }

  /** Mark the tile that the next letter will land on. */
  placeCursor(row: number, index: number): void {
    this.root.querySelector("[data-cursor]")?.removeAttribute("data-cursor");
    this.tiles(row)[index]?.setAttribute("data-cursor", "");
  }

  colour(row: number, labels: string[], marks: Mark[]): void {
    this.tiles(row).forEach((tile, index) => {
      drawTile(tile, labels[index] ?? "", marks[index] ?? "empty");
    });
  }

  /** Write the words left beside the first rows, and clear the note of the others. */
  showWordsLeft(counts: number[]): void {
    for (const [index, row] of [...this.root.children].entries()) {
      const count = counts[index]?.toLocaleString("en");
      const note = row.querySelector(".ww-words-left");
      if (count === undefined) note?.remove();
      else if (!note)
        row.append(element("div", { class: "ww-words-left" }, element("b", {}, count), " left"));
    }
  }

  explain(row: number, reasons: string[]): void {
    this.reasons.attach(this.tiles(row), reasons);
  }

  flip(row: number, labels: string[], marks: Mark[]): Promise<unknown> {
    return this.wave(row, FLIP_WAVE_MS, (tile, delay, index) =>
      flipTile(tile, labels[index] ?? "", marks[index] ?? "empty", delay),
    );
  }

  bounce(row: number): Promise<unknown> {
    return this.wave(row, BOUNCE_WAVE_MS, (tile, delay) => animate(tile, "bounce", delay));
  }

  shake(row: number): void {
    const target = this.root.children[row];
    if (target instanceof HTMLElement) void animate(target, "shake");
  }

  /** Start an effect on each tile in turn. The wave takes as long for any word length. */
  private wave(
    row: number,
    totalMs: number,
    effect: (tile: HTMLElement, delayMs: number, index: number) => Promise<void>,
  ): Promise<unknown> {
    const step = totalMs / this.length;
    return Promise.all(this.tiles(row).map((tile, index) => effect(tile, index * step, index)));
  }

  private tiles(row: number): HTMLElement[] {
    return [...(this.root.children[row]?.querySelectorAll<HTMLElement>(".ww-tile") ?? [])];
  }
}
