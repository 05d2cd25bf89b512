import { element, stepAlong } from "../shared/dom";

const SCORED = ".ww-tile[aria-description]";

/** Says why a scored tile has its colour, on hover, tap or focus. */
export class Reasons {
  // Screen readers get the same words from the tile's description.
  readonly root = element("div", { class: "ww-reason", "aria-hidden": "true", hidden: "" });
  private tabStop: HTMLElement | undefined;

  constructor(private readonly board: HTMLElement) {
    for (const type of ["pointermove", "click", "focusin"]) {
      board.addEventListener(type, (event) => this.show(event.target as HTMLElement));
    }
    board.addEventListener("pointerleave", (event) => {
      if (event.pointerType === "mouse") this.hide();
    });
    board.addEventListener("focusout", () => this.hide());
    board.addEventListener("keydown", (event) => this.moveFocus(event));
  }

  /** The scored tiles are one stop for Tab, and arrow keys move among them. */
  attach(tiles: HTMLElement[], reasons: string[]): void {
    for (const [index, tile] of tiles.entries()) {
      tile.setAttribute("aria-description", reasons[index] ?? "");
      tile.tabIndex = -1;
    }
    if (tiles[0]) this.makeTabStop(tiles[0]);
  }

  hide(): void {
    this.root.hidden = true;
  }

  private show(tile: HTMLElement): void {
    this.root.hidden = !tile.matches(SCORED);
    if (this.root.hidden) return;
    this.root.textContent = tile.getAttribute("aria-description");
    const area = this.root.offsetParent?.getBoundingClientRect() ?? new DOMRect();
    const { left, top, width } = tile.getBoundingClientRect();
    const centred = left - area.left + (width - this.root.offsetWidth) / 2;
    const furthest = area.width - this.root.offsetWidth - 6;
    this.root.style.translate = `${Math.max(4, Math.min(centred, furthest))}px calc(${top - area.top - 5}px - 100%)`;
  }

  private moveFocus(event: KeyboardEvent): void {
    const tile = event.target as HTMLElement;
    const length = tile.parentElement?.querySelectorAll(SCORED).length ?? 0;
    const step = stepAlong(tile, event.key) ?? { ArrowUp: -length, ArrowDown: length }[event.key];
    if (!step) return;
    event.preventDefault();
    const tiles = [...this.board.querySelectorAll<HTMLElement>(SCORED)];
    const next = tiles[tiles.indexOf(tile) + step];
    if (!next) return;
    this.makeTabStop(next);
    next.focus();
  }

  private makeTabStop(tile: HTMLElement): void {
    this.tabStop?.setAttribute("tabindex", "-1");
    this.tabStop = tile;
    tile.tabIndex = 0;
  }
}
