import { element, stepAlong } from "../ui/dom";
import type { TileRow } from "./row";

/** A tooltip that says why a scored tile has its colour, on hover, tap or focus. */
export class Reasons {
  // Screen readers get the same words from the tile's description.
  readonly root = element("div", { class: "ww-reason", "aria-hidden": "true", hidden: "" });
  private readonly reasons = new Map<HTMLElement, string>();
  /** The tiles of each row that has been attached. */
  private rows: HTMLElement[][] = [];
  /** The one tile that Tab lands on. */
  private tabStop: HTMLElement | undefined;

  constructor(board: HTMLElement) {
    for (const type of ["pointermove", "click", "focusin"]) {
      board.addEventListener(type, (event) => this.show(event.target as HTMLElement));
    }
    board.addEventListener("pointerleave", (event) => {
      if (event.pointerType === "mouse") this.hide();
    });
    board.addEventListener("focusout", () => this.hide());
    board.addEventListener("keydown", (event) => this.moveFocus(event));
  }

  /**
   * Give the tiles of the row at index `place` their reasons, and let them take the focus. All the
   * scored tiles are one stop for Tab, and arrow keys move among them.
   */
  attach(place: number, row: TileRow, reasons: string[]): void {
    const tiles = row.tiles.map((tile) => tile.root);
    this.rows[place] = tiles;
    this.reword(place, reasons);
    for (const tile of tiles) tile.tabIndex = -1;
    if (tiles[0]) this.makeTabStop(tiles[0]);
  }

  /** Replace the reasons of the row at index `place`, if it has been attached. */
  reword(place: number, reasons: string[]): void {
    for (const [index, tile] of this.rows[place]?.entries() ?? []) {
      this.reasons.set(tile, reasons[index] ?? "");
      tile.setAttribute("aria-description", reasons[index] ?? "");
    }
  }

  /** Forget the rows from this one on. */
  detachFrom(place: number): void {
    for (const tile of this.rows.splice(place).flat()) {
      this.reasons.delete(tile);
      tile.removeAttribute("aria-description");
      tile.removeAttribute("tabindex");
      if (tile === this.tabStop) this.tabStop = undefined;
    }
    const last = this.rows.at(-1)?.[0];
    if (last) this.makeTabStop(last);
    this.hide();
  }

  hide(): void {
    this.root.hidden = true;
  }

  /**
   * Show a tile's reason above it, or below if there is no room. Hide the tooltip if it has none.
   */
  private show(tile: HTMLElement): void {
    const reason = this.reasons.get(tile);
    this.root.hidden = !reason;
    if (!reason) return;
    this.root.textContent = reason;
    const area = this.root.offsetParent?.getBoundingClientRect() ?? new DOMRect();
    const { left, top, bottom, width } = tile.getBoundingClientRect();
    const centred = left - area.left + (width - this.root.offsetWidth) / 2;
    const furthest = area.width - this.root.offsetWidth - 6;
    const above = top - area.top - 5 - this.root.offsetHeight;
    const down = above >= 0 ? above : bottom - area.top + 5;
    this.root.style.translate = `${Math.max(4, Math.min(centred, furthest))}px ${down}px`;
  }

  /** Move the focus to the neighbouring scored tile, if the key is an arrow. */
  private moveFocus(event: KeyboardEvent): void {
    const tile = event.target as HTMLElement;
    const length = this.rows[0]?.length ?? 0;
    const step = stepAlong(tile, event.key) ?? { ArrowUp: -length, ArrowDown: length }[event.key];
    if (!step) return;
    event.preventDefault();
    const tiles = this.rows.flat();
    const next = tiles[tiles.indexOf(tile) + step];
    if (!next) return;
    this.makeTabStop(next);
    next.focus();
  }

  /** Make this the one tile that Tab lands on. */
  private makeTabStop(tile: HTMLElement): void {
    this.tabStop?.setAttribute("tabindex", "-1");
    this.tabStop = tile;
    tile.tabIndex = 0;
  }
}
